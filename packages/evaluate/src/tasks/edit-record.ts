import {
  editText,
  findTask,
  openProject,
  type Project,
  type ProjectOptions,
  type Task,
  taskPaths,
} from "@grimoire/standard/internal";
import { type Edit, recordEditor } from "./record-editor.ts";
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
  change: Edit,
): Promise<string> {
  const path = taskPaths(task.id)[file];
  if (!project.markdown(path).exists) await scaffold(project, task);
  await editText(project.root, path, (text = "") => change(recordEditor(text, path)));
  return path;
}
