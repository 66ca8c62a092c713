import type { OrOther } from "@grimoire/base";
import type {
  Finding,
  ProjectOptions,
  TaskDetail,
  TaskList,
  TaskOptions,
  TaskResult,
  TaskState,
  TaskView,
} from "@grimoire/standard";
import { acceptanceOf, criteriaOf } from "@grimoire/standard/internal/evidence";
import { verdictOf } from "@grimoire/standard/internal/findings";
import { openProject, soundData } from "@grimoire/standard/internal/project";
import {
  findTask,
  movesFrom,
  stateNamed,
  type Task,
  tasksOf,
  verifiabilityOf,
} from "@grimoire/standard/internal/tasks";
import { requiredEvidence } from "../gate/evidence.ts";

export function taskView(task: Task): TaskView {
  return {
    id: task.id,
    title: task.title,
    description: task.description,
    status: task.state,
    board: task.state,
    owner: task.owner,
    agent_roles: task.roles,
    priority: task.priority,
    acceptance: task.criteria,
    expected_evidence: task.expectedEvidence,
    verifiability: verifiabilityOf(task),
    ...(task.claim && {
      claim: { actor_id: task.claim.actor, ...(task.claim.branch && { branch: task.claim.branch }) },
    }),
    ...(task.link && { link: task.link }),
    ...(task.blocked && { blocked_reason: task.blocked.reason }),
    ...(task.releasedBy && { released_by: task.releasedBy }),
  };
}

export function taskResult(task: Task, checks: Finding[], notices: string[], transition?: string): TaskResult {
  const refusals = checks
    .filter(({ severity }) => severity === "error")
    .map(({ id, message, remedy }) => ({ evidence: id, reason: message, remedy }));
  const { ok, verdict } = verdictOf(checks);
  return {
    ok,
    verdict,
    task_id: task.id,
    ...taskView(task),
    ...(transition && { transition }),
    blocked: !ok,
    refusals,
    checks,
    notices,
  };
}

/** The project's tasks in the order of their creation, or those in one state. */
export async function listTasks(
  options: ProjectOptions & { status?: OrOther<TaskState> | undefined } = {},
): Promise<TaskList> {
  const project = openProject(options);
  const state = options.status === undefined ? undefined : stateNamed(options.status);
  const { all, board, ledger } = tasksOf(project);
  if (board === "edited" && ledger.histories.size === 0) soundData(project.yaml("task_board"));
  const tasks = [...all.values()].filter((task) => state === undefined || task.state === state).map(taskView);
  const [torn] = ledger.invalid;
  const notices = torn
    ? [`${ledger.invalid.length} line(s) cannot be read, from ${torn.path}:${torn.line}. Tasks may be missing.`]
    : [];
  return { tasks, count: tasks.length, current: findTask(project).id, notices };
}

/** A task, each criterion with its proof, and the evidence that each possible move requires. */
export async function showTask(options: TaskOptions = {}): Promise<TaskDetail> {
  const project = openProject(options);
  const task = findTask(project, options.taskId);
  const acceptance = acceptanceOf(project, task.id);
  soundData(project.markdown(acceptance.path));
  const required = movesFrom(task).map((to) => [to, [...requiredEvidence(project, task.state, to).keys()]]);
  return {
    ...taskView(task),
    criteria: criteriaOf(task, acceptance)
      .slice(0, task.criteria.length)
      .map(({ id, text, row }) => ({
        id,
        text,
        status: row?.status ?? "to verify",
        proof: row?.proof ?? null,
      })),
    next_moves_require: Object.fromEntries(required),
  };
}
