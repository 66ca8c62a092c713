if [ "$1" = test ]; then relay deno-test "$@"; fi
stay_for_scripts "$@"
