import { stripVTControlCharacters } from "node:util";
import { MESSAGE_LENGTH, type Reported, type RunnerEvent } from "../runner.ts";

const BINARY = /^ +Running (?:unittests )?(?:(.+) \()?.*[\\/]([\w-]+)-[0-9a-f]{16}\b/;
const DOC_TESTS = /^ +Doc-tests (\S+)/;
const TEST = /^test (.+?)(?: - (?:should panic|compile fail|compile))? \.\.\. ?(.*)$/;

/** The lines of one test binary, from `running N tests` to `test result:`. */
interface Block {
  tests: Map<string, { outcome?: Reported["outcome"]; message: string }>;
  /** Past the results, where tests' own output is replayed and may look like anything. */
  inDetails: boolean;
  /** The test whose output is being replayed. */
  shown?: { message: string } | undefined;
  /** Blocks of runs that a test started with our output as its own. */
  nested: number;
}

export async function* readCargoOutput(lines: AsyncIterable<string>): AsyncIterable<RunnerEvent> {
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
        yield* testsOf(block, binary, { outcome: "passed" });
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
  if (block) yield* testsOf(block, binary, { outcome: "failed", kind: "crash" });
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

/** `unsaid` is the result of a test whose line has none. */
function* testsOf(
  { tests }: Block,
  binary: string[],
  unsaid: Pick<Reported, "outcome" | "kind">,
): Iterable<RunnerEvent> {
  // A doc test is named by its line, which any edit above it changes. Sorting keeps namesakes in the file's order.
  for (const [name, { outcome, message }] of [...tests].sort(([a], [b]) =>
    a.localeCompare(b, "en", { numeric: true }),
  )) {
    yield {
      type: "test",
      titles: [...binary, name.replace(/ (- )?\(line \d+\)$/, "")],
      message,
      ...(outcome ? { outcome } : unsaid),
    };
  }
}
