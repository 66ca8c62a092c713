import { stripVTControlCharacters } from "node:util";
import { MESSAGE_LENGTH, type Outcome, type Runner, type RunnerEvent } from "../runner.ts";

/**
 * Stable Rust has no machine-readable test output, so the text is the report. Cargo names each test binary on stderr and
 * the binary names its tests on stdout: one pipe keeps them in order, and they are parted again for the user.
 */
const RELAY = String.raw`
const { stripVTControlCharacters } = require("util");
const relay = require("./relay.cjs");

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
  (isOutput ? process.stdout : process.stderr).write(line + "\n");
}

if (runsTests) relay.watched("cargo-test", "/bin/sh", ["-c", 'exec cargo "$@" 2>&1', "cargo", ...loud], show);
else relay.unwatched("cargo", args);
`;

const BINARY = /^ +Running (?:unittests )?(?:(.+) \()?.*[\\/]([\w-]+)-[0-9a-f]{16}\b/;
const DOC_TESTS = /^ +Doc-tests (\S+)/;
const TEST = /^test (.+?)(?: - (?:should panic|compile fail|compile))? \.\.\. ?(.*)$/;

/** The lines of one test binary, from `running N tests` to `test result:`. */
interface Block {
  tests: Map<string, { outcome?: Outcome; message: string }>;
  /** Past the results, where tests' own output is replayed and may look like anything. */
  inDetails: boolean;
  /** The test whose output is being replayed. */
  shown?: { message: string } | undefined;
  /** Blocks of runs that a test started with our output as its own. */
  nested: number;
}

async function* readOutput(lines: AsyncIterable<string>): AsyncIterable<RunnerEvent> {
  let binary: string[] = [];
  let block: Block | undefined;
  let buildError: string | undefined;

  for await (const raw of lines) {
    const line = stripVTControlCharacters(raw);
    const starts = /^running \d+ tests?$/.test(line);
    if (block) {
      if (starts) block.nested++;
      if (!/^test result: (ok|FAILED)\. \d+ passed/.test(line)) {
        if (block.nested === 0) readBlockLine(block, line);
      } else if (block.nested-- === 0) {
        yield* testsOf(block, binary, "passed");
        yield { type: "state", running: false };
        block = undefined;
      }
    } else if (starts) {
      block = { tests: new Map(), inDetails: false, nested: 0 };
      yield { type: "state", running: true };
    } else {
      const [, file, target] = BINARY.exec(line) ?? [];
      const [, crate] = DOC_TESTS.exec(line) ?? [];
      if (target) binary = file ? [target, file] : [target];
      if (crate) binary = [crate, "doc"];
      if (/^error(\[E\d+\])?: /.test(line)) buildError ??= line;
      if (line.startsWith("error: could not compile")) yield { type: "failure", message: buildError ?? line };
    }
  }
  if (block) yield* testsOf(block, binary, "failed");
}

function readBlockLine(block: Block, line: string): void {
  if (line === "failures:" || line === "successes:") {
    block.inDetails = true;
    block.shown = undefined;
  } else if (!block.inDetails) {
    const [, name, said = ""] = TEST.exec(line) ?? [];
    const outcome =
      said === "ok" ? "passed" : said === "FAILED" ? "failed" : /^ignored\b/.test(said) ? "skipped" : undefined;
    if (name) block.tests.set(name, { ...(outcome && { outcome }), message: "" });
  } else if (/^---- .+ stdout ----$/.test(line)) {
    block.shown = block.tests.get(line.slice("---- ".length, -" stdout ----".length));
  } else if (block.shown) {
    block.shown.message = `${block.shown.message}${line}\n`.slice(-MESSAGE_LENGTH);
  } else {
    // With --nocapture a test's own output stands where its result would. The closing list still names the failed.
    const listed = block.tests.get(line.trim());
    if (listed) listed.outcome ??= "failed";
  }
}

function* testsOf({ tests }: Block, binary: string[], otherwise: Outcome): Iterable<RunnerEvent> {
  // A doc test is named by its line, which any edit above it changes. Sorting keeps namesakes in the file's order.
  for (const [name, { outcome = otherwise, message }] of [...tests].sort(([a], [b]) =>
    a.localeCompare(b, "en", { numeric: true }),
  )) {
    yield { type: "test", titles: [...binary, name.replace(/ (- )?\(line \d+\)$/, "")], outcome, message };
  }
}

export const cargo: Runner = {
  name: "cargo test",
  files: { "cargo.cjs": RELAY },
  shims: { cargo: `case " $* " in *" test "* | *" t "*) exec "$our_node" "$probes/cargo.cjs" "$@" ;; esac` },
  readOutput,
};
