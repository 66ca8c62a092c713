if [ "$1" = test ]; then relay bun-test "$@"; fi
stay_for_scripts "$@"
