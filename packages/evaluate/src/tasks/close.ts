import { failure } from "@grimoire/base";
import type { TaskResult } from "@grimoire/standard";
import { acceptanceOf, amendAcceptance } from "@grimoire/standard/internal/evidence";
import { editText, taskPaths } from "@grimoire/standard/internal/files";
import { openProject } from "@grimoire/standard/internal/project";
import { actorOf, findTask, requiredText } from "@grimoire/standard/internal/tasks";
import { scoreProfile } from "../score/score.ts";
import { amend } from "./edit-record.ts";
import { move, type TaskCommandOptions } from "./move.ts";
import { scaffold } from "./scaffold.ts";

export interface SignOffOptions extends TaskCommandOptions {
  /** The name of the person who decides. */
  by: string;
}

/** Records who accepts the task and moves it to `accepted`. If the gate refuses, the decision is not recorded. */
export async function acceptTask(options: SignOffOptions): Promise<TaskResult> {
  const project = openProject(options);
  const task = findTask(project, options.taskId);
  const validator = requiredText(project, options.by, "The name");
  const path = taskPaths(task.id).acceptance_record;
  const decided = (text: string | undefined) =>
    text && amendAcceptance(text, task.id, { acceptedBy: validator, on: project.now() });

  // The gate judges the record as it would be, before anything is written.
  const draft = project.drafted(new Map([[path, decided(project.source.text(path))]]));
  // After a merge, a released task's record may end with another branch's request for changes.
  const to = task.state === "released" && !acceptanceOf(project, task.id).accepted ? "released" : "accepted";
  return move(draft, task, { to, commit: () => editText(project.root, path, decided) }, options);
}

/** Records who authorises the release and moves the task to `released`, with the score that allowed it. */
export async function releaseTask(options: SignOffOptions): Promise<TaskResult> {
  const project = openProject(options);
  const authorizedBy = requiredText(project, options.by, "The name");
  const result = await move(project, findTask(project, options.taskId), { to: "released", authorizedBy }, options);
  if (result.ok && result.transition) await scoreProfile({ ...options, loadChecks: options.loadChecks ?? true });
  return result;
}

/** Takes an accepted or archived task back to work, as when a review asks for a change. Its acceptance is withdrawn. */
export async function reopenTask(options: TaskCommandOptions & { reason?: string | undefined }): Promise<TaskResult> {
  const project = openProject(options);
  const task = findTask(project, options.taskId);
  if (!["review", "accepted", "archived"].includes(task.state)) {
    const remedy = task.state === "released" ? "Add a new task instead." : `grimoire task claim ${task.id}`;
    throw failure("move_refused", `${task.id} is ${task.state}, so it cannot be reopened.`, remedy);
  }
  const reason = options.reason === undefined ? undefined : requiredText(project, options.reason, "The reason");
  const withdrawal = { reopenedBy: actorOf(project, options.actor), on: project.now() };
  const commit = async () => acceptanceOf(project, task.id).accepted && amend(project, task, withdrawal);
  await scaffold(project, task);
  return move(project, task, { to: "in_progress", reason, reopens: true, commit }, options);
}
