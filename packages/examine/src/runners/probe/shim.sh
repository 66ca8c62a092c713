#!/bin/sh
# Stands on the PATH as shims/<program>/<program>, and takes its folder off the PATH before it starts the real one,
# so that a version manager's shim cannot call it back.
# shellcheck disable=SC1090,SC1091
program=${0##*/} probes=${0%/shims/*}
own=":${0%/*}:" PATH=":$PATH:"
while case $PATH in *"$own"*) true ;; *) false ;; esac; do PATH="${PATH%%"$own"*}:${PATH#*"$own"}"; done
PATH=${PATH#:}
PATH=${PATH%:}

# `restore <variable> <separator> <text>`: a script such as "NODE_OPTIONS=… jest" drops what we added.
restore() {
  eval "value=\$$1"
  case ${value:=} in *"$3"*) ;; *) export "$1=${value:+$value$2}$3" ;; esac
}
. "$probes/restore.sh"

# `relay <runner> <argument>...` hands over to that runner's main.cjs.
relay() {
  script="$probes/$1/probe/main.cjs" && shift
  exec "$probes/node" "$script" "$@"
}

# A script or a task that the program runs may call it again, and then needs this shim. The same call again is a loop.
stay_for_scripts() {
  if [ "$GRIMOIRE_SHIMMED" != "$PWD $*" ]; then
    program=$(command -v "$program") PATH="${0%/*}:$PATH"
    export GRIMOIRE_SHIMMED="$PWD $*"
  fi
}

# The shim.sh of each runner that this program may start.
for part in "${0%/*}"/*.sh; do
  if [ -f "$part" ]; then . "$part"; fi
done
exec "$program" "$@"
