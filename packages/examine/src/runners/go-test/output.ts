import { MESSAGE_LENGTH, type Reported, type RunnerEvent } from "../runner.ts";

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
  failed: string[];
}

const OUTCOMES: Record<string, Reported["outcome"]> = { pass: "passed", fail: "failed", skip: "skipped" };

export async function* readGoOutput(lines: AsyncIterable<string>): AsyncIterable<RunnerEvent> {
  const packages = new Map<string, PackageRun>();
  let buildOutput = "";

  for await (const line of lines) {
    const { Action = "", Package, Test, Output = "" } = parse(line);
    if (Action === "build-output") buildOutput = (buildOutput + Output).slice(0, MESSAGE_LENGTH);
    if (!Package) continue;
    const run = packages.get(Package) ?? { open: new Map<string, string>(), failed: [] };
    packages.set(Package, run);
    const outcome = OUTCOMES[Action];

    if (Test && outcome) {
      const message = run.open.get(Test);
      // A missing name fails the build, so one that fails without a word, and not by a subtest, has called `t.Fail()`.
      const isSilent = outcome === "failed" && !message && !run.failed.some((name) => name.startsWith(`${Test}/`));
      yield { type: "test", titles: [Package, Test], outcome, message, ...(isSilent && { kind: "assertion" }) };
      run.open.delete(Test);
      if (outcome === "failed") run.failed.push(Test);
    } else if (Test) {
      const said = /^\s*(===|---) [A-Z]+/.test(Output) ? "" : Output;
      run.open.set(Test, ((run.open.get(Test) ?? "") + said).slice(0, MESSAGE_LENGTH));
    } else if (outcome) {
      packages.delete(Package);
      if (outcome !== "failed") continue;
      for (const [test, message] of run.open) {
        const kind = message.includes("panic: test timed out") ? "hung" : "crash";
        yield { type: "test", titles: [Package, test], outcome, kind, message };
      }
      if (run.failed.length === 0 && run.open.size === 0) {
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
