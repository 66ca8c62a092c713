import { join } from "node:path";
import {
  compareRun,
  type Fingerprint,
  fingerprintTree,
  freshRecord,
  type GateReport,
  hasReached,
  type Project,
  type RunState,
  readRun,
  type TaskState,
  type TestRun,
  taskPaths,
  testCommandOf,
} from "@grimoire/standard/internal";
import { runAndRecord } from "../tests/record.ts";
import type { GateRequest } from "./gate.ts";

type Summary = NonNullable<GateReport["test_run"]>;

export interface SettledRun {
  runs: Map<string, RunState>;
  summary: Summary | null;
}

export const owesRun = (state: TaskState): boolean => hasReached(state, "in_progress");

/** The run that each task is judged on: the recorded one, or a new one where the options ask for it. */
export async function settleRun(
  project: Project,
  taskIds: readonly [string, ...string[]],
  owed: boolean,
  options: GateRequest,
): Promise<SettledRun> {
  const forced = options.base !== undefined;
  const mayRun = forced || (options.strict === true && options.run !== false);
  const command = testCommandOf(project);
  const summarise = (reason: Summary["reason"], record?: TestRun): Summary | null =>
    mayRun
      ? {
          ran: reason === "executed",
          reason,
          command: record?.command ?? null,
          ok: record?.ok ?? null,
          exit_code: record?.exit_code ?? null,
          collected: record?.collected ?? null,
          ...(record && !record.ok && { output_excerpt: record.output_excerpt ?? "" }),
          path: record ? join(project.root, taskPaths(taskIds[0]).test_run) : null,
        }
      : null;
  if (!owed) return { runs: new Map(), summary: summarise("state_owes_no_run") };

  if (!forced || command === undefined) {
    const runs = await recordedRuns(
      project,
      taskIds,
      async () => options.tree ?? fingerprintTree({ ...project, thorough: options.strict }),
    );
    if (!mayRun || command === undefined) return { runs, summary: summarise("no_test_command") };
    const run = runs.get(taskIds[0]);
    if (run?.trust === "trusted" && freshRecord(run)?.ok) return { runs, summary: summarise("fresh_run", run.record) };
  }

  const { record, fingerprint } = await runAndRecord(project, taskIds, command, options);
  return {
    runs: await recordedRuns(project, taskIds, async () => fingerprint),
    summary: summarise("executed", record),
  };
}

/** The tree is only fingerprinted when there is a run to compare with it. */
async function recordedRuns(project: Project, taskIds: readonly string[], tree: () => Promise<Fingerprint>) {
  const runs = new Map<string, RunState>();
  let fingerprint: Fingerprint | undefined;
  for (const id of taskIds) {
    const run = readRun(project, id);
    if (!run) continue;
    fingerprint ??= await tree();
    runs.set(id, compareRun(project, run, fingerprint));
  }
  return runs;
}
