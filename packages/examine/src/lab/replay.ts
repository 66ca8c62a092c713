// The run of an earlier commit.
import type { Change } from "../change/change.ts";
import { layoutOf } from "../change/edits.ts";
import { runSuite, type SuiteOptions, type SuiteRun } from "../runners/suite.ts";
import type { Layout } from "../sandbox/sandbox.ts";
import type { Loan } from "./loan.ts";

/** Runs the test command on the change's commit, without today's builds. Only a red run gets the machine's network. */
export async function replay(change: Change, loan: Loan, suite: SuiteOptions): Promise<SuiteRun> {
  const { sandbox, builds } = await loan.take();
  const files = layoutOf(change, [], builds);
  async function runWith(network: Layout["network"]): Promise<SuiteRun> {
    const run = await sandbox.withTree({ files, network }, (place) => runSuite({ ...suite, place }));
    suite.signal?.throwIfAborted();
    return run;
  }
  const alone = await runWith("own");
  return alone.exitCode === 0 || alone.timedOut || sandbox.kind === "copy" ? alone : runWith("machine");
}
