import { type Project, recordEvent, type Task, taskPaths, toYaml, writeText } from "@grimoire/standard/internal";

export async function writeContextBundle(project: Project, task: Task): Promise<void> {
  const path = taskPaths(task.id).context_bundle;
  const task_summary = { title: task.title, status: task.state, acceptance_criteria: task.criteria };
  writeText(project.root, path, toYaml({ task_id: task.id, profile: project.profile.id, task_summary }));
  recordEvent(project, "context.built", task.id, { path });
}
