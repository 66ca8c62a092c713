import { maskData } from "@grimoire/base";
import { unmistakableSecrets } from "@grimoire/examine/internal";
import type { Finding, StatusReport, TaskOptions } from "@grimoire/standard";
import { BOOTSTRAP } from "@grimoire/standard/internal/files";
import { tally } from "@grimoire/standard/internal/findings";
import { openProject } from "@grimoire/standard/internal/project";
import { runStateOf, testCommandOf } from "@grimoire/standard/internal/runs";
import type { Task } from "@grimoire/standard/internal/tasks";
import { findTask } from "@grimoire/standard/internal/tasks";
import { judgeTask } from "../gate/judge.ts";
import { checkChange } from "../gate/old-tests.ts";
import { judgeProofs } from "../gate/proofs.ts";
import { owesRun } from "../gate/run.ts";
import { taskView } from "./view.ts";

/** The current task, its criteria and grades, its run, and what to do next. It runs nothing and writes nothing. */
export async function projectStatus(options: TaskOptions = {}): Promise<StatusReport> {
  const project = openProject(options);
  const task = findTask(project, options.taskId);
  const owed = owesRun(task.state);
  const run = await runStateOf(project, task.id);
  const fresh = run?.trust === "trusted" ? run.fresh : undefined;
  const faults = owed && fresh ? [...checkChange(project, [task.id], fresh)] : [];
  const checks = await judgeTask(project, task, task.state, { owed, run, faults });
  const { proofs, unproven } = judgeProofs(project, task, fresh);
  const state = !run || run.record?.command === "" ? "none" : !fresh ? "stale" : fresh.ok === false ? "red" : "green";
  const flag = options.taskId === undefined ? "" : ` --task-id ${task.id}`;
  const needsGate =
    (state !== "green" && testCommandOf(project) !== undefined) || checks.some(({ id }) => id === "gate.check_not_run");
  return maskData(
    {
      task: taskView(task),
      ok: tally(checks).ok,
      proofs,
      unproven,
      run: state,
      checks,
      next: nextStep(task, checks, needsGate, `grimoire gate${flag}`),
    },
    unmistakableSecrets(project.env),
  );
}

function nextStep({ id, state }: Task, checks: readonly Finding[], needsGate: boolean, gate: string): string {
  if (state === "archived") return `grimoire task reopen ${id}`;
  if (!owesRun(state)) return `grimoire task claim ${id}`;
  if (state === "accepted") return `grimoire task release ${id} --by "<name>"`;
  if (needsGate && state !== "released") return gate;
  const open =
    checks.find(({ severity }) => severity === "error") ??
    checks.find((one) => one.id === "acceptance.criterion_unproven");
  if (open) return /grimoire (?:task|standard) .*/.exec(open.remedy)?.[0] ?? gate;
  return id === BOOTSTRAP || state === "released"
    ? 'grimoire task add "<title>" -a "<criterion>" --start'
    : `grimoire task accept ${id} --by "<name>"`;
}
