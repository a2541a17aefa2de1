# shellcheck shell=sh disable=SC2154,SC2013
# A program that goes to the background at once would otherwise end with the job.
status=$?
mark=$SLIPWAY_APP
unset SLIPWAY_APP
in_background() {
  for file in $(grep -lszx "SLIPWAY_APP=$mark" /proc/[0-9]*/environ); do cat "${file%/*}/comm"; done 2>/dev/null |
    grep -vE '^(dbus|gvfs|at-spi|dconf|gconf|xdg-|ssh-agent|gpg-agent)' | head -n 1
}
if [ $status = 0 ] && [ $(($(date +%s) - ${mark#*-})) -lt 15 ] && command sleep 1 && [ "$(in_background)" ]; then
  echo "[$(in_background) went to the background]"
  while [ "$(in_background)" ]; do sleep 3; done
fi
exit $status
