# These put Go's own folder first on the PATH, so a wrapper such as gotestsum passes us by. Its tests must still run.
case $1 in tool | run) GOFLAGS="-count=1 $(go env GOFLAGS)" && export GOFLAGS ;; esac
case " $* " in *" test "*) relay go-test "$@" ;; esac
