case " $* " in *" nextest run "* | *" nextest r "*) relay nextest "$@" ;; esac
