import { LIFECYCLE, type Project, runStateOf, type Task, type TaskState } from "@grimoire/standard/internal";
import { judgeTask } from "../gate/judge.ts";
import { owesRun } from "../gate/run.ts";
import type { GateView } from "./facts.ts";

/** The next state forward, or the one that a blocked task resumes in. */
export function nextState({ state, blocked }: Task): TaskState | undefined {
  if (state === "blocked") return blocked?.from ?? "in_progress";
  return state === "archived" ? undefined : LIFECYCLE[LIFECYCLE.indexOf(state) + 1];
}

/** What the gate would say, on the recorded run. It runs no test and writes nothing. */
export async function rehearseGate(project: Project, task: Task, target: TaskState): Promise<GateView> {
  const owed = owesRun(target);
  const run = owed ? await runStateOf(project, task.id) : undefined;
  return { run, findings: await judgeTask(project, task, target, { owed, run }) };
}
