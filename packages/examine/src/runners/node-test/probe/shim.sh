# Newer versions of Node preload nothing in the --test process itself, which alone knows that it found no file.
takes_value=
for argument; do
  if [ -n "$takes_value" ]; then takes_value="" && continue; fi
  case $argument in
    --test)
      journal="${probes:?}/journals/node-test@shim-$$.jsonl"
      echo '{"type":"state","running":false}' >>"$journal"
      node "$@"
      code=$?
      echo "{\"type\":\"exit\",\"code\":$code}" >>"$journal"
      exit $code ;;
    -r | --require | --import | --loader | --experimental-loader | --env-file | --test-reporter) takes_value=yes ;;
    -*) ;;
    *) break ;;
  esac
done
