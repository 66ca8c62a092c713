import type { ProjectOptions } from "@grimoire/standard";
import { type Amendment, amendAcceptance } from "@grimoire/standard/internal/evidence";
import { editText, taskPaths } from "@grimoire/standard/internal/files";
import { openProject, type Project } from "@grimoire/standard/internal/project";
import { findTask, type Task } from "@grimoire/standard/internal/tasks";
import { scaffold } from "./scaffold.ts";

export interface EditOptions extends ProjectOptions {
  taskId: string;
}

export function openTask(options: EditOptions): { project: Project; task: Task } {
  const project = openProject(options);
  return { project, task: findTask(project, options.taskId) };
}

/** Edits one of the task's records under the lock, scaffolding it first if need be. Returns its path. */
export async function editRecord(
  project: Project,
  task: Task,
  file: "acceptance_record" | "claim_ledger",
  change: (text: string) => string,
): Promise<string> {
  const path = taskPaths(task.id)[file];
  if (!project.markdown(path).exists) await scaffold(project, task);
  await editText(project.root, path, (text = "") => change(text));
  return path;
}

export const amend = (project: Project, task: Task, amendment: Amendment): Promise<string> =>
  editRecord(project, task, "acceptance_record", (text) => amendAcceptance(text, task.id, amendment));
