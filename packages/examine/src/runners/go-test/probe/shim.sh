case " $* " in *" test "*) relay go-test "$@" ;; esac
