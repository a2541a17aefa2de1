# shellcheck shell=bash disable=SC2154
runtime=$(command -v apptainer || command -v singularity) || { echo "apptainer: command not found"; exit 127; }
# Images are large, so what is downloaded is kept in scratch.
export APPTAINER_CACHEDIR=$cache SINGULARITY_CACHEDIR=$cache
container() {
  "$runtime" "$1" "${options[@]}" ${binds:+--bind "$binds"} ${variables:+--env "$variables"} "$image" "${@:2}"
}
