# shellcheck shell=bash disable=SC2154
# The script starts again behind a gate, which lets in only you.
if [ -z "$SLIPWAY_PRIVATE" ]; then
  until PORT=$((20000 + RANDOM % 12000)) && ! grep -qs "$(printf ':%04X ' "$PORT")" /proc/net/tcp{,6}; do :; done
  TOKEN=$(od -An -N24 -tx1 /dev/urandom | tr -d ' \n')
  SLIPWAY_PRIVATE=$(mktemp -d /tmp/slipway-XXXXXXXX) && (umask 077 && mkdir -p ~/.slipway) || exit
  export PORT TOKEN SLIPWAY_PRIVATE
  : HELPERS
  if perl -MPOSIX -MSocket -e 1 2>/dev/null; then
    SOCKET=$SLIPWAY_PRIVATE/socket exec perl "$SLIPWAY_PRIVATE/gate.pl" "$protection" ~/.slipway/"$app" \
      "$SLIPWAY_PRIVATE" "$BASH" "$0"
  fi
  trap 'rm -rf ~/.slipway/"$app" "$SLIPWAY_PRIVATE"' EXIT
  [ "$protection" != own ] || { echo "perl: command not found" && exit 127; }
  [ "$protection" = none ] || { echo "Slipway cannot protect this program: the node has no Perl." && exit 1; }
  (umask 077 && echo "$(hostname) $PORT $TOKEN" >~/.slipway/"$app") || exit
fi
export -n SLIPWAY_PRIVATE # A job that the program submits makes its own.
# Servers print the addresses that they are asked for, and others may be able to read the job's output.
exec > >(while IFS= read -r line; do printf '%s\n' "${line//$TOKEN/...}"; done) 2>&1
