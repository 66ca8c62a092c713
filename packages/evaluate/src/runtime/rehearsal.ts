import { GrimoireError } from "@grimoire/base";
import type { Project } from "@grimoire/standard/internal/project";
import { runStateOf } from "@grimoire/standard/internal/runs";
import type { Task, TaskState } from "@grimoire/standard/internal/tasks";
import { judgeGate } from "../gate/judge.ts";
import { owesRun } from "../gate/run.ts";
import { baseOf } from "../gate/scope.ts";
import type { GateView } from "../rules/facts.ts";

/** What the gate would say, on the recorded run. It runs no test and writes nothing. */
export async function rehearseGate(project: Project, task: Task, target: TaskState): Promise<GateView> {
  const owed = owesRun(target);
  const [run, base] = owed
    ? await Promise.all([runStateOf(project, task.id), baseOf(project, task).catch(noBase)])
    : [];
  const { checks } = await judgeGate(project, {
    tasks: [task],
    stateOf: () => target,
    owed,
    base,
    hasWork: base?.hasWork === true,
    run,
    isPreview: true,
  });
  return { run, findings: checks };
}

/** A task can be started in a clone that cannot be gated yet. */
function noBase(error: unknown): undefined {
  if (error instanceof GrimoireError && error.code === "unknown_base") return undefined;
  throw error;
}
