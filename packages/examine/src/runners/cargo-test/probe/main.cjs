// Stable Rust has no machine-readable test output, so the text is the report. Cargo names each test binary on stderr and
// the binary names its tests on stdout: one pipe keeps them in order, and they are parted again for the user.
const { stripVTControlCharacters } = require("node:util");
const relay = require("../../probe/relay.cjs");

const args = process.argv.slice(2);
const subcommand = args.find((arg, at) => !/^[-+]/.test(arg) && !/^(--color|--config|-C|-Z)$/.test(args[at - 1]));
const runsTests = /^(t|test)$/.test(subcommand) && !args.some((arg) => /^(--no-run|--list|--help|-h)$/.test(arg));
// Quiet output names no test. We ask for the full one, and leave out the lines that the user did not want.
const loud = args.filter((arg) => !/^(-q|--quiet|--format=terse)$/.test(arg));
const quiet = loud.length < args.length;
let inBinary = false;

function show(line) {
  const text = stripVTControlCharacters(line);
  const status = /^ +(Compiling|Finished|Running|Doc-tests) /.test(text);
  if (status) inBinary = /^ +(Running|Doc-tests) /.test(text);
  if (/^error: (doc)?test failed/.test(text)) inBinary = false;
  if (quiet && (status || /^test .* \.\.\. (ok|ignored.*)$/.test(text))) return;
  const isOutput = !status && (inBinary || text.startsWith("{"));
  (isOutput ? process.stdout : process.stderr).write(`${line}\n`);
}

if (runsTests) relay.watched("cargo-test", "cargo", ["/bin/sh", "-c", 'exec cargo "$@" 2>&1', "cargo", ...loud], show);
else relay.unwatched("cargo", args);
