// The run of an earlier commit.
import type { Change } from "../change/change.ts";
import { layoutOf } from "../change/edits.ts";
import { runSuite, type SuiteOptions, type SuiteRun } from "../runners/suite.ts";
import type { Loan } from "./loan.ts";
import { modesFor } from "./modes.ts";

/**
 * Runs the test command on the change's commit. While it is red it gets more: today's builds, which may be all that one
 * package of a workspace has of another, then the machine's network. Of red runs, it gives the one that got furthest.
 */
export async function replay(change: Change, loan: Loan, suite: SuiteOptions): Promise<SuiteRun> {
  const { sandbox, builds } = await loan.take();
  const hasOwnNetwork = sandbox.kind === "overlay";
  const means = { hasLaunches: false, hasBuilds: builds.length > 0, hasOwnNetwork, mayBuild: true };
  const runs: SuiteRun[] = [];
  for (const mode of modesFor("suite", means)) {
    const layout = { files: layoutOf(change, [], mode.builds === "hidden" ? builds : []), network: mode.network };
    const run = await sandbox.withTree(layout, (place) => runSuite({ ...suite, place }));
    suite.signal?.throwIfAborted();
    if (run.exitCode === 0 || run.timedOut) return run;
    runs.push(run);
  }
  return runs.reduce((best, run) => (passedIn(run) > passedIn(best) ? run : best));
}

const passedIn = ({ tests }: SuiteRun): number => tests.filter(({ outcome }) => outcome.status === "passed").length;
