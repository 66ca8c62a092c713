relay ctest "$@"
