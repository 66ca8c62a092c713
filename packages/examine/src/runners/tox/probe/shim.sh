# pipx starts its programs with `python -E`, which would hide our plugin.
script=$(command -v tox) && read -r first <"$script"
case $first in '#!'*python*' -E') first=${first#??} && exec "${first% -E}" "$script" "$@" ;; esac
