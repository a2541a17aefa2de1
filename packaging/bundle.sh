# shellcheck shell=bash
# What the scripts that bundle Slipway with its libraries share. Sourced from the project's root.

# shellcheck disable=SC2034  # read by the scripts that source this file
version=$(sed -nE 's/^project\(Slipway VERSION ([0-9.]+).*/\1/p' CMakeLists.txt)

# copy_libraries TARGET_FOLDER SOURCE_FOLDERS FILE...: copies what the files need from the folders, which are separated
# by colons, and what that needs in turn. A library that is in none of them is taken to be the system's.
copy_libraries() {
  local target=$1 folders file name folder
  IFS=: read -ra folders <<<"$2"
  for file in "${@:3}"; do
    for name in $("${OBJDUMP:-objdump}" -p "$file" | sed -nE 's/^\s*(NEEDED|DLL Name:)\s+(\S+)\s*$/\2/p'); do
      for folder in "${folders[@]}"; do
        [[ -f $folder/$name && ! -e $target/$name ]] || continue
        cp --dereference "$folder/$name" "$target"
        copy_libraries "$target" "$2" "$target/$name"
      done
    done
  done
}
