import { failure, type OrOther } from "@grimoire/base";
import type { GateReport, TaskOptions } from "@grimoire/standard";
import { projectInventory } from "@grimoire/standard/internal/evidence";
import { BOOTSTRAP } from "@grimoire/standard/internal/files";
import { openRepository, type Project } from "@grimoire/standard/internal/project";
import { findTask, requiredText, stateNamed, type Task, type TaskState } from "@grimoire/standard/internal/tasks";
import { noteGate } from "../notes/last-gate.ts";
import { type RunOptions, runOptionsOf } from "../runners/options.ts";
import { withBindings } from "./binding.ts";
import { dueChecks } from "./checks.ts";
import { judgeGate, type PullRequest } from "./judge.ts";
import { gateReport, recordVerdicts } from "./report.ts";
import { owesRun, type RunRequest, settleRun } from "./run.ts";
import { baseOf, tasksToJudge } from "./scope.ts";

export interface GateOptions extends TaskOptions, RunOptions {
  /** The state to judge the task in. Default: the one that it is in. */
  targetState?: OrOther<TaskState> | undefined;
  /** Run the tests, unless a fresh green run with a trusted seal is on record. */
  strict?: boolean | undefined;
  /** False never runs the tests, even with `strict`. */
  run?: boolean | undefined;
  /** Gate a pull request against this git ref: every task that it touches, with the tests always run. */
  base?: string | undefined;
  /** With `base`: a change to the gate's own policy is a warning rather than an error. */
  allowPolicyChange?: boolean | undefined;
  /** With `base`: who has approved the change. Under `require_proof` a `review` needs that. It lifts no error. */
  approvedBy?: string | undefined;
  /** Gate the commit as `base` does, and write the verdict to this file as a signed in-toto statement. */
  attest?: string | undefined;
}

/** Judges the change in a git repository, with its tasks and the standard's checks where it has them. It moves no task. */
export async function checkGate(options: GateOptions = {}): Promise<GateReport> {
  const project = openRepository(options);
  const report =
    options.attest === undefined
      ? await gate(project, requestOf(project, options))
      : await (await import("./attest.ts")).gateAndAttest(project, options.attest, options);
  if (project.isEnrolled && options.targetState === undefined) noteGate(project, report);
  return report;
}

export function requestOf(project: Project, options: GateOptions): GateRequest {
  const { taskId, targetState, strict, run, base, allowPolicyChange = false } = options;
  if (base !== undefined && run === false) {
    throw failure("usage", "With --base the tests always run.", "Leave out --no-run.");
  }
  const approvedBy = options.approvedBy ? requiredText(project, options.approvedBy, "The approver's name") : undefined;
  return {
    ...runOptionsOf(options),
    strict,
    run,
    task: taskId === undefined ? undefined : findTask(project, taskId),
    state: targetState === undefined ? undefined : stateNamed(targetState),
    from: base,
    pullRequest: base === undefined ? undefined : { ref: base, allowPolicyChange, approvedBy },
  };
}

export interface GateRequest extends Pick<RunRequest, "strict" | "run" | "tree">, RunOptions {
  /** Default: the current one. */
  task?: Task | undefined;
  /** The state to judge it in. Default: its own. */
  state?: TaskState | undefined;
  /** The git ref that the change starts from. Default: where it does when nobody says. */
  from?: string | undefined;
  pullRequest?: PullRequest | undefined;
  /** For a move of the task, which the change's other tasks do not hold up. It says whether a run is owed. */
  move?: { owesRun: boolean };
  /** The caller has seen files change, which git may be unable to tell. */
  sawWork?: boolean;
  /** Write nothing. */
  isPreview?: boolean;
}

/** The one gate, behind `gate`, `status`, `excuse`, the task moves, the Stop hook and the MCP tool. */
export async function gate(given: Project, request: GateRequest): Promise<GateReport> {
  const { pullRequest, move, isPreview = false } = request;
  const opened = isPreview ? given : { ...given, loadChecks: given.loadChecks ?? true };
  const asked = request.task ?? findTask(opened, pullRequest && BOOTSTRAP);
  const stateOf = (task: Task): TaskState =>
    (pullRequest || task.id === asked.id ? request.state : undefined) ??
    // The standing task is the change itself, which no move of it sets aside.
    (task.id === BOOTSTRAP && !owesRun(task.state) ? "in_progress" : task.state);
  const owed = move?.owesRun ?? (pullRequest !== undefined || owesRun(stateOf(asked)));

  const base = owed || !move ? await baseOf(opened, asked, request.from, request.tree) : undefined;
  const isAlone = move || (!pullRequest && (!owed || request.state));
  const tasks = isAlone ? ([asked] as const) : tasksToJudge(opened, request.task, base, pullRequest !== undefined);
  const checks = new Map(tasks.flatMap((task) => dueChecks(opened, task, stateOf(task))).map((one) => [one.name, one]));
  const settled = await settleRun(opened, tasks, owed, {
    ...request,
    base,
    anew: pullRequest !== undefined,
    checks: [...checks.values()],
  });

  const isLocal = !isPreview && !pullRequest && opened.isEnrolled;
  for (const { id } of isLocal ? tasks : []) await projectInventory(opened, id);
  const project = await withBindings(opened, tasks, settled.run?.fresh, {
    writes: isLocal && settled.summary !== null,
  });
  const hasWork = request.sawWork ?? base?.hasWork ?? settled.run?.stale !== undefined;
  const judging = { tasks, stateOf, owed, base, hasWork, run: settled.run, pullRequest, isPreview };
  const report = gateReport(project, judging, await judgeGate(project, judging), settled, request.strict ?? false);
  if (!isPreview) recordVerdicts(project, report);
  return report;
}
