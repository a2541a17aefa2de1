# shellcheck shell=bash disable=SC2154,SC2016
image_commands=$(sed '1,/^fi # The image/d' "$0")
if [[ $image_commands != *in_image* ]]; then
  pass_job_in
  pass_in SLIPWAY_COMMANDS "unset SLIPWAY_COMMANDS; $(
    [[ $- != *e* ]] || echo 'set -e'
    for name in $(compgen -v | grep -vxF "$("$BASH" -c 'compgen -v')" | grep -vE '^(image_|BASH|PIPESTATUS)'); do
      printf '%s=%q\n' "$name" "${!name}"
    done
  )"$'\n'"$image_commands"
  exec "${in_image[@]}" /bin/sh -c 'exec "$(command -v bash || echo sh)" -c "eval \"\$SLIPWAY_COMMANDS\""'
fi # The image runs all that follows, or else only the programs that have "${in_image[@]}" before them.
