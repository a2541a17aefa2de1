# shellcheck shell=bash
# Completion for slipway and slipway-cli. Commands and options come from --help, so that they are never out of date.

_slipway() {
  local program=$1 word=$2 previous=$3 choices='' command=() given commands=''
  if [[ $program == *slipway-cli ]]; then
    commands=$("$program" --help 2>/dev/null | sed -nE 's/^  ([a-z][a-z-]+) .*/\1/p')
    for given in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
      if grep -qxF -- "$given" <<<"$commands"; then
        command=("$given")
        break
      fi
    done
  fi

  case $previous in
    --cluster | --profile) choices=$("${program%-cli}-cli" clusters --json 2>/dev/null | sed -nE 's/^ *"name": "(.*)",?$/\1/p') ;;
    --page) choices=$'cluster\njobs\nsubmit\nhistory\nplanner\napps\nfiles\nlimits' ;;
    --view) choices=$'nodes\ngpus\ntime\nabout' ;;
    --theme) choices=$'system\nlight\ndark' ;;
    --language) choices=$'system\nen\nfr\npl' ;;
    --to | --read-as) choices=$'slurm\npbspro\ntorque\ngridengine' ;;
    --policy) choices=$'fcfs\neasy\nconservative\nslurm' ;;
    --ssh | --identity | --known-hosts | --jump | --from | --poll) ;;
    *)
      if [[ $word == -* ]]; then
        choices=$("$program" "${command[@]}" --help 2>/dev/null | sed -nE 's/^  (-., )?(--[a-z-]+).*/\2/p')
      elif ((${#command[@]} == 0)); then
        choices=$commands
      fi
      ;;
  esac

  # Not compgen -W, which would expand what a cluster's name holds.
  COMPREPLY=()
  while IFS= read -r given; do
    [[ -z $given || $given != "$word"* ]] || COMPREPLY+=("$(printf %q "$given")")
  done <<<"$choices"
}
complete -o default -F _slipway slipway slipway-cli
