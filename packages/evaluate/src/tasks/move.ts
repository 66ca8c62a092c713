import { currentBranch, failure, gitText, type OrOther } from "@grimoire/base";
import type { Finding, ProjectOptions, TaskResult } from "@grimoire/standard";
import { checkOpenIncidents, checkRoomFor, judgeAll } from "@grimoire/standard/internal/checks";
import { acceptanceOf } from "@grimoire/standard/internal/evidence";
import { withLock } from "@grimoire/standard/internal/files";
import { openProject, type Project, soundData } from "@grimoire/standard/internal/project";
import type { Receipt } from "@grimoire/standard/internal/runs";
import { receiptOf } from "@grimoire/standard/internal/runs";
import {
  actorOf,
  changeTasks,
  findTask,
  hasReached,
  movesFrom,
  requiredText,
  stateNamed,
  type Task,
  type TaskState,
  tasksOf,
} from "@grimoire/standard/internal/tasks";
import { gate } from "../gate/gate.ts";
import type { RunOptions } from "../runners/options.ts";
import { runOptionsOf } from "../runners/options.ts";
import { amend } from "./edit-record.ts";
import { scaffold } from "./scaffold.ts";
import { taskResult } from "./view.ts";

export interface TaskCommandOptions extends ProjectOptions, RunOptions {
  taskId: string;
  /** Default: `GRIMOIRE_ACTOR`, else git's user. */
  actor?: string | undefined;
}

export interface MoveOptions extends TaskCommandOptions {
  to: OrOther<TaskState>;
  /** Required for `blocked`. */
  reason?: string | undefined;
}

/** Moves a task if the gate of the new state passes, running the tests as `--strict` does. Otherwise it stays. */
export async function moveTask(options: MoveOptions): Promise<TaskResult> {
  const project = openProject(options);
  const to = stateNamed(options.to);
  const reason = to === "blocked" || options.reason ? requiredText(project, options.reason, "The reason") : undefined;
  const task = findTask(project, options.taskId);
  const commit = isContradicted(project, task) ? () => settleDecision(project, task, to, options) : undefined;
  return move(project, task, { to, reason, commit }, options);
}

const isContradicted = (project: Project, task: Task): boolean =>
  tasksOf(project).ledger.histories.get(task.id)?.contradiction !== undefined;

/** A merge keeps the decisions of both branches. Whoever says where the task stands also says which of them holds. */
async function settleDecision(project: Project, task: Task, to: TaskState, options: TaskCommandOptions) {
  const { accepted, decisions } = acceptanceOf(project, task.id);
  const [by, on] = [actorOf(project, options.actor), project.now()];
  const wasAccepted = decisions.some(({ value, signed }) => value === "accepted" && signed);
  if (hasReached(to, "accepted")) {
    if (wasAccepted && !accepted) await amend(project, task, { acceptedBy: by, on });
  } else if (accepted && to !== "archived") await amend(project, task, { reopenedBy: by, on });
}

/** Takes a task: scaffolds what it lacks, and moves it to `in_progress` within the limits on work in progress. */
export async function claimTask(options: TaskCommandOptions): Promise<TaskResult> {
  const project = openProject(options);
  const task = findTask(project, options.taskId);
  if (task.state === "in_progress" || movesFrom(task).includes("in_progress"))
    await scaffold(project, { ...task, state: "in_progress" });
  return move(project.reopen(), task, { to: "in_progress" }, options);
}

export interface Move {
  to: TaskState;
  reason?: string | undefined;
  authorizedBy?: string | undefined;
  /** Take the task back to work from a state that has no such move. */
  reopens?: boolean | undefined;
  /** Runs under the lock once the move is sure, just before it is recorded. */
  commit?: (() => Promise<unknown>) | undefined;
}

export async function move(
  project: Project,
  task: Task,
  wanted: Move,
  options: TaskCommandOptions,
): Promise<TaskResult> {
  const { to, reason, authorizedBy, commit } = wanted;
  soundData(project.yaml("standard_profile"));
  const actor = actorOf(project, options.actor);
  const settles = task.state === to && isContradicted(project, task);
  // The other branch may be the one that was right.
  const goesBack = isContradicted(project, task) && ["in_progress", "blocked"].includes(to);
  if (!wanted.reopens && !settles && !goesBack) refuseImpossible(task, to, actor);
  const claim =
    to === "in_progress"
      ? {
          actor,
          branch: currentBranch(project),
          commit: task.claim?.commit ?? (await gitText(project, "rev-parse", "--verify", "--quiet", "HEAD")),
        }
      : undefined;
  const moved: Task = { ...task, claim: claim ?? task.claim, releasedBy: authorizedBy ?? task.releasedBy };
  const transition = `${task.state} -> ${to}`;
  if (task.state === to && !commit && !settles && (task.claim || !claim))
    return taskResult(task, [], [`${task.id} is already ${to}.`]);

  const { checks, receipt } = settles
    ? { checks: [] }
    : await gateBefore(project, wanted.reopens || goesBack ? { ...moved, state: "review" } : moved, to, options);
  if (checks.some(({ severity }) => severity === "error")) return taskResult(task, checks, [], transition);

  // The gate may have run tests for minutes, so what others can change is looked at again under the lock.
  return withLock(project.root, async () => {
    const now = project.reopen();
    const latest = findTask(now, task.id);
    if (latest.state !== task.state || latest.claim?.actor !== task.claim?.actor) {
      throw failure(
        "move_refused",
        `Another command moved ${task.id} to ${latest.state} meanwhile.`,
        `grimoire task show ${task.id}`,
      );
    }
    const excess = to === "in_progress" ? pastWipLimits(now, moved) : [];
    if (excess.length > 0) return taskResult(task, [...excess, ...checks], [], transition);

    await commit?.();
    const notices = await changeTasks(now, actor, () => [{ move: task, to, reason, claim, authorizedBy, receipt }]);

    return taskResult(findTask(now.reopen(), task.id), checks, notices, transition);
  });
}

function refuseImpossible(task: Task, to: TaskState, actor: string): void {
  if (task.state === to && to === "in_progress" && task.claim && task.claim.actor !== actor) {
    const remedy = "Take another task, or block this one with a reason and then claim it.";
    throw failure("move_refused", `${task.id} is already claimed by ${task.claim.actor}.`, remedy);
  }
  const possible = movesFrom(task);
  if (task.state === to || possible.includes(to)) return;
  const remedy = possible.length > 0 ? `It can move to: ${possible.join(", ")}.` : "Add a new task instead.";
  throw failure("move_refused", `${task.id} cannot move from ${task.state} to ${to}.`, remedy);
}

async function gateBefore(
  project: Project,
  task: Task,
  to: TaskState,
  options: RunOptions,
): Promise<{ checks: Finding[]; receipt?: Receipt }> {
  if (!hasReached(to, "ready")) return { checks: [] };
  // Going back to mend something must stay possible however red the gate is. Only an incident stops it.
  if (to === "in_progress" && hasReached(task.blocked?.from ?? task.state, "in_progress")) {
    return { checks: judgeAll(project, task, [...checkOpenIncidents(project)]) };
  }
  // Work starts because something is not done yet, so starting it owes no green run.
  const move = { owesRun: hasReached(to, "review") };
  const { checks, examination } = await gate(project, {
    ...runOptionsOf(options),
    task,
    state: to,
    strict: true,
    move,
  });
  return { checks, receipt: examination && receiptOf(project, task.id, examination.proofs) };
}

function pastWipLimits(project: Project, task: Task): Finding[] {
  const refusals = checkRoomFor(project, task).map((one) => ({ ...one, severity: "error" as const }));
  return judgeAll(project, { state: "in_progress" }, refusals).filter(({ severity }) => severity === "error");
}
