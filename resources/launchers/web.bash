# shellcheck shell=bash disable=SC2154
# A free port and a new token, left where only you can read them.
until PORT=$((20000 + RANDOM % 12000)) && ! grep -qs "$(printf ':%04X ' "$PORT")" /proc/net/tcp{,6}; do :; done
TOKEN=$(od -An -N24 -tx1 /dev/urandom | tr -d ' \n')
export PORT TOKEN
(umask 077 && mkdir -p ~/.slipway && echo "$(hostname) $PORT $TOKEN" >~/.slipway/"$app") || exit
trap 'rm -f ~/.slipway/"$app"' EXIT
# Servers print the addresses that they are asked for, and others may be able to read the job's output.
exec > >(while IFS= read -r line; do printf '%s\n' "${line//$TOKEN/...}"; done) 2>&1
