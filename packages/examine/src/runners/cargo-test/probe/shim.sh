case " $* " in
  *" nextest "*) ;;
  *" test "* | *" t "*) relay cargo-test "$@" ;;
esac
