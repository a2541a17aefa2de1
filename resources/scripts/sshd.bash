# shellcheck shell=bash
# An sshd of the user's own, inside a job. It listens nowhere, and is started for each connection.
# This file lies in a private folder, with what it makes.
#
#   prepare                 makes the keys, and `details` for the client
#   remember [PREFIX...]    keeps this environment and folder for sessions, whose shell runs after PREFIX
#   serve                   speaks SSH on its standard input and output
#   enter                   begins a session
here=${0%/*}
PATH_WITH_SBIN=$PATH:/usr/sbin:/sbin

case $1 in
  prepare)
    umask 077
    for key in host client; do ssh-keygen -q -t ecdsa -N '' -C '' -f "$here/$key" || exit; done
    printf '%s\n' "HostKey \"$here/host\"" "AuthorizedKeysFile \"$here/authorized\"" 'StrictModes no' 'UsePAM no' \
      'PasswordAuthentication no' 'ChallengeResponseAuthentication no' 'X11Forwarding yes' 'AddressFamily inet' \
      'PermitUserEnvironment yes' 'PrintLastLog no' 'PrintMotd no' 'LogLevel ERROR' 'Subsystem sftp sftp-server' \
      "ForceCommand bash '$0' enter" >"$here/config"
    printf '%s\n' "user $(id -un)" "folder $PWD" "host_key $(cut -d ' ' -f 1,2 "$here/host.pub")" \
      "client_key $(base64 -w 0 "$here/client")" >"$here/details"
    ;;
  remember)
    PATH=$PATH_WITH_SBIN command -v sshd >/dev/null || { echo "sshd: command not found" >&2 && exit 127; }
    prefix=("${@:2}") folder=$PWD
    # The shell's start-up files run before `enter`, and many keep quiet only in a job.
    options=$(for name in $(compgen -e | grep -E 'JOB_?ID$'); do printf 'environment="%s=%s",' "$name" "${!name}"; done)
    echo "${options}no-agent-forwarding $(<"$here/client.pub")" >"$here/authorized"
    (
      unset DISPLAY XAUTHORITY TERM SHELL SHLVL PWD OLDPWD PORT TOKEN SOCKET "${!SSH_@}"
      export -p && declare -fx && declare -p prefix folder
    ) >"$here/environment" && printf 'exec bash %q serve\n' "$0" >"$here/next" && mv "$here/next" "$here/serve"
    ;;
  serve) exec "$(PATH=$PATH_WITH_SBIN command -v sshd)" -i -e -f "$here/config" ;;
  enter)
    # shellcheck source=/dev/null
    source "$here/environment" 2>/dev/null
    if [[ $SSH_ORIGINAL_COMMAND == sftp-server* ]]; then
      PATH=/usr/libexec/openssh:/usr/lib/openssh:/usr/lib/ssh:/usr/libexec/ssh exec sftp-server
    fi
    [ "$SSH_ORIGINAL_COMMAND" ] || cd "$folder" || exit
    # An image may lack the user's shell.
    # shellcheck disable=SC2016
    exec "${prefix[@]}" /bin/sh -c 'exec "$(command -v "$0" || command -v bash || echo sh)" "$@"' "$SHELL" \
      ${SSH_ORIGINAL_COMMAND:+-c "$SSH_ORIGINAL_COMMAND"}
    ;;
esac
