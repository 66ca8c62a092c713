import { failure, shellWord } from "@grimoire/base";
import type { DecisionExplanation, TaskOptions } from "@grimoire/standard";
import { isComputedLater } from "@grimoire/standard/internal/evidence";
import { taskPaths } from "@grimoire/standard/internal/files";
import { openProject, soundData } from "@grimoire/standard/internal/project";
import { findTask } from "@grimoire/standard/internal/tasks";
import { traceOf } from "./trace.ts";

/** Reads a task's trace, and says which of its decisions would come out differently now. It writes nothing. */
export async function explainDecisions(options: TaskOptions = {}): Promise<DecisionExplanation> {
  const project = openProject(options);
  const task = findTask(project, options.taskId);
  const path = taskPaths(task.id).decision_trace;
  if (isComputedLater(project, path)) return { path, data: await traceOf(project, task), outdated: [] };
  const data = soundData(project.yaml("decision_trace", path));
  if (!data) {
    const remedy = `grimoire standard decision trace ${shellWord(project.root)} --task-id ${task.id}`;
    throw failure("trace_missing", `${task.id} has no decision trace.`, remedy);
  }

  const outdated = (await traceOf(project, task)).records.flatMap(({ decision_type, result, reason }) => {
    const stored = data.records?.find((record) => record.decision_type === decision_type);
    return stored?.result === result && stored.reason === reason ? [] : { decision_type, result, reason };
  });
  return { path, data, outdated };
}
