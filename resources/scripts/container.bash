# shellcheck shell=bash disable=SC2154,SC2034
[ -z "$image_cache" ] || export APPTAINER_CACHEDIR=$image_cache SINGULARITY_CACHEDIR=$image_cache
image_flags=$("$runtime" exec --help 2>&1 || true)
offers() { grep -qE -e "^ +(-., )?$1 " <<<"$image_flags"; }
add_flag() { if offers "$1"; then image_options+=("$1"); fi; }
if [ -e /dev/nvidiactl ] || [ -d /proc/driver/nvidia ]; then add_flag --nv; elif [ -e /dev/kfd ]; then add_flag --rocm; fi
[ -z "$image_unpacks" ] || add_flag --unsquash
add_flag --no-eval
[[ $("$runtime" --version 2>&1) == *pptainer* ]] && image_prefix=APPTAINERENV_ || image_prefix=SINGULARITYENV_
# Versions that have --env and lack --no-eval would run what a value holds.
offers --env && ! offers --no-eval && image_escape='s/[\\$`]/\\&/g' || image_escape=''
pass_in() { export "$image_prefix$1=$(sed "$image_escape" <<<"$2")"; }
for pair in "${image_variables[@]}"; do pass_in "${pair%%=*}" "${pair#*=}"; done
pass_job_in() {
  local name given
  for name in $(compgen -e | grep -iE '^(@JOB@|.*_visible_devices|[a-z]*_num_threads|display|xauthority|port|token|socket)$'); do
    given=$image_prefix$name
    [ "${!given+set}" ] || pass_in "$name" "${!name}"
  done
}
container() { pass_job_in && "$runtime" "$1" "${image_options[@]}" "$image" "${@:2}"; }
in_image=("$runtime" exec "${image_options[@]}" "$image")
