import { join } from "node:path";
import { type Fingerprint, fingerprintRepository } from "@grimoire/base";
import type { GateReport } from "@grimoire/standard";
import type { TestRun } from "@grimoire/standard/internal/journals";
import type { Project } from "@grimoire/standard/internal/project";
import { type RunState, runPaths, runStateOf, testCommandOf } from "@grimoire/standard/internal/runs";
import type { Task } from "@grimoire/standard/internal/tasks";
import { hasReached, type TaskState } from "@grimoire/standard/internal/tasks";
import type { DeclaredCheck } from "../runners/checks.ts";
import { recordFor, recordNoTests, requireWritable, runAndRecord } from "../runners/record.ts";
import { recordedChecks, runChecks, type SettledCheck, sealChecks } from "./check-runs.ts";
import type { ExamineRequest } from "./examination.ts";
import type { GateOptions } from "./gate.ts";

type Summary = NonNullable<GateReport["test_run"]>;

export interface SettledRun {
  run: RunState | undefined;
  summary: Summary | null;
  checks: SettledCheck[];
}

export const isUnderWay = (state: TaskState): boolean => state === "in_progress" || state === "review";
export const owesRun = (state: TaskState): boolean => hasReached(state, "in_progress");

export interface RunRequest extends Omit<ExamineRequest, "last">, Pick<GateOptions, "strict" | "run"> {
  /** The tree's fingerprint, if the caller has just taken it. */
  tree?: Fingerprint | undefined;
  /** The checks that are due. */
  checks?: readonly DeclaredCheck[];
}

/** The run that the tasks are judged on: the recorded one or, where the options ask for it, a new and examined one. */
export async function settleRun(
  project: Project,
  tasks: readonly [Task, ...Task[]],
  owed: boolean,
  options: RunRequest,
): Promise<SettledRun> {
  const taskIds = tasks.map(({ id }) => id);
  const [{ id: first }] = tasks;
  const { checks: due = [], anew = false } = options;
  const mayRun = anew || (options.strict === true && options.run !== false);
  const command = testCommandOf(project);
  const summarise = (reason: Summary["reason"], record?: TestRun) =>
    mayRun ? summaryOf(reason, join(project.root, runPaths(project, first).test_run), record) : null;
  if (!owed) return { run: undefined, checks: [], summary: summarise("state_owes_no_run") };

  const look = () => fingerprintRepository({ ...project, thorough: mayRun || options.strict });
  if (!mayRun || (command === undefined && due.length === 0 && !options.base?.hasWork)) {
    const run = await runStateOf(project, first, async () => options.tree ?? look());
    return { run, checks: recordedChecks(due, run), summary: summarise("no_test_command") };
  }

  await requireWritable(project);
  const recorded = async () => (anew ? undefined : runStateOf(project, first, look));
  const before = await recorded();
  // Checks come first, since one may build what the tests need, or change what they would have to see.
  const checks = await runChecks(project, due, before, options);
  const known = checks.some(({ ran }) => ran) ? await recorded() : before;
  const isReusable = known?.trust === "trusted" && (command === undefined || known.fresh?.ok);
  const fresh = isReusable && known.fresh && { record: known.fresh, fingerprint: known.fingerprint };
  if (fresh && (fresh.record.task_id ?? first) !== first) await recordFor(project, taskIds, fresh.record);
  const { record, fingerprint } =
    fresh ||
    (await (command === undefined
      ? recordNoTests(project, taskIds)
      : runAndRecord(project, taskIds, command, options)));
  if (checks.length > 0) await sealChecks(project, taskIds, checks, fingerprint);

  const now = () => runStateOf(project, first, async () => fingerprint);
  const own = (await now())?.fresh;
  if (own && own.ok !== false) {
    const { examineAndRecord } = await import("./examination.ts");
    await examineAndRecord(project, tasks, { record: own, fingerprint }, { ...options, last: before?.record });
  }
  return {
    run: await now(),
    checks,
    summary: command === undefined ? summarise("no_test_command") : summarise(fresh ? "fresh_run" : "executed", record),
  };
}

const summaryOf = (reason: Summary["reason"], path: string, record: TestRun | undefined): Summary => ({
  ran: reason === "executed",
  reason,
  command: record?.command ?? null,
  ok: record?.ok ?? null,
  exit_code: record?.exit_code ?? null,
  collected: record?.collected ?? null,
  ...(record && !record.ok && { output_excerpt: record.output_excerpt ?? "" }),
  path: record ? path : null,
});
