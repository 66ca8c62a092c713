import { isShallow, type OrOther } from "@grimoire/base";
import { findStart, SHALLOW, usualStart } from "@grimoire/examine/internal";
import type { GateReport, TaskOptions } from "@grimoire/standard";
import { judgeAll } from "@grimoire/standard/internal/checks";
import { projectInventory } from "@grimoire/standard/internal/evidence";
import { taskPaths } from "@grimoire/standard/internal/files";
import { type Fault, fault } from "@grimoire/standard/internal/findings";
import type { TestRun } from "@grimoire/standard/internal/journals";
import { openProject, type Project } from "@grimoire/standard/internal/project";
import { findTask, stateNamed, type Task, type TaskState, tasksOf } from "@grimoire/standard/internal/tasks";
import type { Base } from "../change/base.ts";
import type { RunOptions } from "../runners/record.ts";
import { runOptionsOf } from "../runners/record.ts";
import { checkRunsOf } from "./check-runs.ts";
import { dueChecks } from "./checks.ts";
import { unprovenCriteria } from "./criteria.ts";
import { judgeTask } from "./judge.ts";
import { checkChange } from "./old-tests.ts";
import { judgeProofs } from "./proofs.ts";
import { examinationOf, gateReport, recordVerdict } from "./report.ts";
import type { RunRequest } from "./run.ts";
import { isUnderWay, owesRun, settleRun } from "./run.ts";

export interface GateOptions extends TaskOptions, RunOptions {
  /** The state to judge the task in. Default: the one that it is in. */
  targetState?: OrOther<TaskState> | undefined;
  /** Run the tests, unless a fresh green run with a trusted seal is on record. */
  strict?: boolean | undefined;
  /** False never runs the tests, even with `strict`. */
  run?: boolean | undefined;
  /** Gate a change against this git ref: every task that it touches, with the tests always run. */
  base?: string | undefined;
  /** With `base`: a change to the gate's own policy is a warning rather than an error. */
  allowPolicyChange?: boolean | undefined;
  /** Gate the commit as `base` does, and write the verdict to this file as a signed in-toto statement. */
  attest?: string | undefined;
}

export interface GateRequest extends RunRequest {
  /** Whether a test run is owed. Default: from `in_progress`. */
  owed?: boolean;
  /** Judge the other tasks that the change has under way too, as its pull request will. */
  withOthers?: boolean;
}

/** Whether a task has the evidence that a state requires. It never moves the task. */
export async function checkGate(options: GateOptions = {}): Promise<GateReport> {
  const project = openProject({ ...options, loadChecks: options.loadChecks ?? true });
  const state = options.targetState === undefined ? undefined : stateNamed(options.targetState);
  if (options.attest !== undefined) {
    const { gateAndAttest } = await import("./attest.ts");
    return gateAndAttest(project, options.attest, options);
  }
  if (options.base !== undefined) {
    const { gateChange } = await import("./change.ts");
    return gateChange(project, options.base, state, options);
  }
  const task = findTask(project, options.taskId);
  const request = {
    ...runOptionsOf(options),
    strict: options.strict,
    run: options.run,
    withOthers: options.taskId === undefined,
  };
  return gateTask(project, task, state ?? task.state, request);
}

/** The one gate, behind `gate check`, the task moves, the Stop hook and the MCP tool. */
export async function gateTask(
  opened: Project,
  task: Task,
  state: TaskState,
  options: GateRequest,
): Promise<GateReport> {
  const project = { ...opened, loadChecks: opened.loadChecks ?? true };
  const owed = options.owed ?? owesRun(state);
  const request = { ...options, checks: dueChecks(project, task, state) };
  const { runs, summary, base, checks: checkRuns } = await settleRun(project, [task], owed, request);
  await projectInventory(project, task.id);
  const run = runs.get(task.id);
  const others = options.withOthers && project.requireProof ? othersUnderWay(project, task, run?.fresh) : [];
  const ids = [task.id, ...others.map(({ id }) => id)] as const;
  const faults = [
    ...(run?.fresh ? checkChange(project, ids, run.fresh) : []),
    ...(run?.fresh ? await cutOffHistory(project, task) : []),
    ...(await foreseenRefusals(project, base, task)),
  ];
  const start = async () => run?.fresh?.examination?.base ?? usualStart(project, task.claim?.commit);
  const checks = (await judgeTask(project, task, state, { owed, run, faults, start })).filter(
    ({ id }) => id !== "gate.task_ambiguous" || others.length === 0,
  );
  for (const other of others) {
    const found = [...unprovenCriteria(project, other, run?.fresh), ...judgeProofs(project, other, run?.fresh).faults];
    checks.push(...judgeAll(project, other, found));
  }
  const report = {
    ...gateReport(project, task.id, state, checks, options.strict ?? false, summary),
    ...checkRunsOf(checkRuns),
    ...examinationOf(project, [task, ...others], run?.fresh),
  };
  recordVerdict(project, report);
  return report;
}

/** On the default branch a change also holds what was pulled meanwhile, and with that the tasks of other people. */
function othersUnderWay(project: Project, task: Task, run: TestRun | undefined): Task[] {
  const isOwn = ({ claim }: Task) => !claim || !task.claim || claim.actor === task.claim.actor;
  return (run?.examination?.tasks ?? [])
    .flatMap((id) => (id === task.id ? [] : (tasksOf(project).all.get(id) ?? [])))
    .filter((other) => isUnderWay(other.state) && isOwn(other));
}

/** The examination then sees less of the change than its pull request will. */
async function cutOffHistory(project: Project, task: Task): Promise<Fault[]> {
  if (!isShallow(project.root)) return [];
  const { isCutOff } = await findStart(project, isUnderWay(task.state) ? task.claim?.commit : undefined);
  const found = fault("git.unusable", taskPaths(task.id).test_run, SHALLOW);
  return isCutOff ? [{ ...found, remedy: SHALLOW.remedy }] : [];
}

/** A pull request refuses a weakened policy. Locally that only warns, since it may be a maintainer's own decision. */
async function foreseenRefusals(project: Project, base: Base | undefined, task: Task): Promise<Fault[]> {
  if (!base?.project?.requireProof) return [];
  const { weakenings } = await import("../change/weakening.ts");
  return (await weakenings(project, base, [task])).map((one) => ({ ...one, severity: "warning" }));
}
