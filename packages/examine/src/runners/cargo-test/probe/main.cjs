// Stable Rust has no machine-readable test output, so the text is the report. Cargo names each test binary on stderr and
// the binary names its tests on stdout: one pipe keeps them in order, and they are parted again for the user.
const { stripVTControlCharacters } = require("node:util");
const relay = require("../../probe/relay.cjs");

const args = process.argv.slice(2);
const subcommand = args.find((arg, at) => !/^[-+]/.test(arg) && !/^(--color|--config|-C|-Z)$/.test(args[at - 1]));
const runsTests = /^(t|test)$/.test(subcommand) && !args.some((arg) => /^(--no-run|--list|--help|-h)$/.test(arg));
// Quiet output names no test. We ask for the full one, and leave out the lines that the user did not want.
const isTerse = (at) => args[at] === "--format" && args[at + 1] === "terse";
const loud = args.filter((arg, at) => !/^(-q|--quiet|--format=terse)$/.test(arg) && !isTerse(at) && !isTerse(at - 1));
const quiet = loud.length < args.length || process.env.CARGO_TERM_QUIET === "true";
// The variable also overrules `term.quiet` in Cargo's settings.
const LOUDLY = 'CARGO_TERM_QUIET=false exec cargo "$@" 2>&1';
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

if (runsTests) relay.watched("cargo-test", "cargo", ["/bin/sh", "-c", LOUDLY, "cargo", ...loud], show);
else relay.unwatched("cargo", args);
