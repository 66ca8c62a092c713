import { type Project, recordEvent, type Task, taskPaths, toYaml, writeText } from "@grimoire/standard/internal";

export async function writeDecisionTrace(project: Project, task: Task): Promise<void> {
  const path = taskPaths(task.id).decision_trace;
  const records = [{ decision_type: "state_transition", result: task.state }];
  writeText(project.root, path, toYaml({ task_id: task.id, profile: project.profile.id, records }));
  recordEvent(project, "decision.trace_built", task.id, { path });
}
