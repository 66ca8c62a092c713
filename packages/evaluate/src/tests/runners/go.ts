import { MESSAGE_LENGTH, type Outcome, type Runner, type RunnerEvent } from "../runner.ts";

/** Adds `-json`, and turns the events back into the text that the user asked for. */
const RELAY = String.raw`
const relay = require("./relay.cjs");

const args = process.argv.slice(2);
const at = args[0] === "-C" ? 2 : /^-C=/.test(args[0]) ? 1 : 0;
const flags = args.concat((process.env.GOFLAGS || "").split(" "));
const has = (names) => flags.some((flag) => new RegExp("^--?(test\\.)?(" + names + ")(=(?!false).*)?$").test(flag));
const [json, verbose] = [has("json"), has("v|bench|fuzz")];
const held = new Map();

function show(line) {
  const event = !json && parse(line);
  if (!event) return process.stdout.write(line + "\n");
  const { Action, Package, Test, Output = "" } = event;
  if (Action === "build-output") return process.stderr.write(Output);
  if (verbose) return process.stdout.write(Output);

  // Without -v, a test's output shows only if it fails, or is still running when its package does.
  const key = Package + " " + (Test || "");
  if (Test && Action === "output" && !/^=== /.test(Output)) {
    const before = (held.get(key) || "").slice(-65536);
    held.set(key, /^\s*--- FAIL/.test(Output) ? Output + before : before + Output);
  } else if (Test && Action === "fail") release((other) => other === key);
  else if (Test && (Action === "pass" || Action === "skip")) held.delete(key);
  else if (!Test && Output !== "PASS\n") {
    if (/^FAIL/.test(Output)) release((other) => other.startsWith(key));
    process.stdout.write(Output);
  }
}

function release(wanted) {
  for (const [key, output] of held) if (wanted(key) && held.delete(key)) process.stdout.write(output);
}

function parse(line) {
  try {
    return line.startsWith("{") && JSON.parse(line);
  } catch {}
}

if (args[at] !== "test" || has("c|n|h|help|list")) relay.unwatched("go", args);
else relay.watched("go-test", "go", [...args.slice(0, at + 1), "-json", ...args.slice(at + 1)], show);
`;

/** See `go doc test2json`. */
interface GoEvent {
  Action?: string;
  Package?: string;
  Test?: string;
  Output?: string;
}

interface PackageRun {
  /** The output so far of each test that has not ended. */
  open: Map<string, string>;
  hasFailedTest: boolean;
}

const OUTCOMES: Record<string, Outcome> = { pass: "passed", fail: "failed", skip: "skipped" };

async function* readOutput(lines: AsyncIterable<string>): AsyncIterable<RunnerEvent> {
  const packages = new Map<string, PackageRun>();
  let buildOutput = "";

  for await (const line of lines) {
    const { Action = "", Package, Test, Output = "" } = parse(line);
    if (Action === "build-output") buildOutput = (buildOutput + Output).slice(0, MESSAGE_LENGTH);
    if (!Package) continue;
    const run = packages.get(Package) ?? { open: new Map<string, string>(), hasFailedTest: false };
    packages.set(Package, run);
    const outcome = OUTCOMES[Action];

    if (Test && outcome) {
      yield { type: "test", titles: [Package, Test], outcome, message: run.open.get(Test) };
      run.open.delete(Test);
      run.hasFailedTest ||= outcome === "failed";
    } else if (Test) {
      const said = /^\s*(===|---) [A-Z]+/.test(Output) ? "" : Output;
      run.open.set(Test, ((run.open.get(Test) ?? "") + said).slice(0, MESSAGE_LENGTH));
    } else if (outcome) {
      packages.delete(Package);
      if (outcome !== "failed") continue;
      for (const [test, message] of run.open) yield { type: "test", titles: [Package, test], outcome, message };
      if (!run.hasFailedTest && run.open.size === 0) {
        yield { type: "failure", message: `${Package} failed outside any test\n${buildOutput}` };
      }
    }
  }
  yield { type: "state", running: packages.size > 0 };
}

function parse(line: string): GoEvent {
  try {
    return line.startsWith("{") ? JSON.parse(line) : {};
  } catch {
    return {};
  }
}

export const go: Runner = {
  name: "go test",
  files: { "go.cjs": RELAY },
  shims: { go: `case " $* " in *" test "*) exec "$our_node" "$probes/go.cjs" "$@" ;; esac` },
  readOutput,
};
