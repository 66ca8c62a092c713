import type { Fault, Finding, Project, RunState, Task, TaskState } from "@grimoire/standard/internal";

export interface GateFacts {
  /** The state that the task is really in; `task.state` is the one that it is judged in. */
  from: TaskState;
  run: RunState | undefined;
  /** All that the gate found before the rules. */
  findings: readonly Finding[];
}

export async function checkRules(_project: Project, _task: Task, _facts: GateFacts): Promise<Fault[]> {
  return [];
}
