# shellcheck shell=sh
# Starts a display that outlasts its viewer, if there is a server for one and none runs yet. It is sourced on the node,
# and again in the image if there is one, which may have no bash.
first_of() {
  for program; do PATH=$PATH:/opt/TurboVNC/bin command -v "$program" && return; done
}

start_vnc() {
  vnc=$(first_of Xtigervnc Xvnc) && encrypt=$(first_of tigervncpasswd vncpasswd) || return
  "$encrypt" -f <"$SLIPWAY_PRIVATE/password" >"$SLIPWAY_PRIVATE/password.vnc" || return
  set -- -localhost -rfbport "$PORT"
  if "$vnc" -help 2>&1 | grep -qi rfbunixpath; then set -- -rfbunixpath "$SOCKET" -rfbport -1; fi
  begin_display vnc
  "$vnc" "$DISPLAY" -auth "$XAUTHORITY" -nolisten tcp -geometry 1280x800 -depth 24 -desktop "${app:-}" \
    -SecurityTypes "$(case $vnc in *Turbo*) echo VNC ;; *) echo VncAuth ;; esac)" \
    -rfbauth "$SLIPWAY_PRIVATE/password.vnc" "$@" &
}

start_xpra() {
  xpra=$(first_of xpra) || return
  begin_display xpra
  XDG_RUNTIME_DIR=$SLIPWAY_PRIVATE "$xpra" start "$DISPLAY" --daemon=no --bind="$SOCKET" --socket-dirs="$SLIPWAY_PRIVATE" \
    --auth="file:filename=$SLIPWAY_PRIVATE/password" --mdns=no --pulseaudio=no --notifications=no --printing=no \
    --systemd-run=no --xvfb="Xvfb -screen 0 3840x2160x24 -nolisten tcp -noreset -auth $XAUTHORITY" &
}

begin_display() {
  number=$((PORT % 800 + 200))
  while [ -e "/tmp/.X$number-lock" ] || [ -e "/tmp/.X11-unix/X$number" ]; do number=$((number + 1)); done
  export DISPLAY=":$number" XAUTHORITY="$SLIPWAY_PRIVATE/Xauthority"
  # One entry, for any address and display. Written by hand, since nodes often have no xauth.
  { printf '\377\377\0\0\0\0\0\022MIT-MAGIC-COOKIE-1\0\020' && head -c 16 /dev/urandom; } >"$XAUTHORITY"
  printf 'viewer %s\npassword %s\n' "$1" "$(cat "$SLIPWAY_PRIVATE/password")" >"$SLIPWAY_PRIVATE/details"
}

if [ ! -e "$SLIPWAY_PRIVATE/details" ]; then
  printf %s "$(head -c 6 /dev/urandom | base64)" >"$SLIPWAY_PRIVATE/password" # VNC takes only 8 characters.
  if start_vnc || start_xpra; then
    until [ -S "/tmp/.X11-unix/X$number" ]; do
      kill -0 $! 2>/dev/null || exit
      command sleep 0.2
    done
  fi
fi

# Windows cannot be moved without one. Xpra is its own.
start_window_manager() {
  grep -qs '^viewer vnc' "$SLIPWAY_PRIVATE/details" && [ ! -e "$SLIPWAY_PRIVATE/managed" ] &&
    manager=$(first_of xfwm4 openbox fluxbox icewm marco metacity mwm twm) || return 0
  : >"$SLIPWAY_PRIVATE/managed"
  "$manager" &
}
