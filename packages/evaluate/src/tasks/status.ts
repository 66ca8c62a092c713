import { maskData, maskName } from "@grimoire/base";
import type { Finding, StatusReport, TaskOptions } from "@grimoire/standard";
import { BOOTSTRAP } from "@grimoire/standard/internal/files";
import { openRepository } from "@grimoire/standard/internal/project";
import { runStateOf, testCommandOf } from "@grimoire/standard/internal/runs";
import { findTask, type Task } from "@grimoire/standard/internal/tasks";
import { gate } from "../gate/gate.ts";
import { judgeProofs } from "../gate/proofs.ts";
import { owesRun } from "../gate/run.ts";
import { taskView } from "./view.ts";

const UNSETTLED = ["gate.check_not_run", "acceptance.examination_missing"];

/** The gate's verdict on what is recorded, the current task's criteria, and what to do next. It runs and writes nothing. */
export async function projectStatus(options: TaskOptions = {}): Promise<StatusReport> {
  const project = openRepository(options);
  const task = findTask(project, options.taskId);
  const run = await runStateOf(project, task.id);
  const fresh = run?.trust === "trusted" ? run.fresh : undefined;
  const { ok, verdict, checks, examination } = await gate(project, { task, tree: run?.fingerprint, isPreview: true });
  const { proofs, unproven } = (fresh && examination) ?? judgeProofs(project, task, undefined);
  const state = !run || run.record?.command === "" ? "none" : !fresh ? "stale" : fresh.ok === false ? "red" : "green";
  const flag = options.taskId === undefined || task.id === BOOTSTRAP ? "" : ` --task-id ${task.id}`;
  const needsGate =
    (state !== "green" && testCommandOf(project) !== undefined) || checks.some(({ id }) => UNSETTLED.includes(id));
  const next = nextStep(task, checks, needsGate, `grimoire gate${flag}`);
  const report = { task: taskView(task), ok, verdict, proofs, unproven, run: state, checks, next } as const;
  return maskData(report, project, maskName);
}

function nextStep({ id, state }: Task, checks: readonly Finding[], needsGate: boolean, gate: string): string {
  if (id === BOOTSTRAP) return (!needsGate && commandIn(checks)) || gate;
  if (state === "archived") return `grimoire task reopen ${id}`;
  if (!owesRun(state)) return `grimoire task claim ${id}`;
  if (state === "accepted") return `grimoire task release ${id} --by "<name>"`;
  if (needsGate && state !== "released") return gate;
  if (state === "released") return commandIn(checks) ?? 'grimoire task add "<title>" -a "<criterion>" --start';
  const isOpen = checks.some(({ id, severity }) => severity === "error" || id === "acceptance.criterion_unproven");
  return isOpen ? (commandIn(checks) ?? gate) : `grimoire task accept ${id} --by "<name>"`;
}

/** A reason is for whoever means the change, and is never simply the next step. */
function commandIn(checks: readonly Finding[]): string | undefined {
  const open =
    checks.find(({ severity }) => severity === "error") ??
    checks.find(({ id }) => id === "acceptance.criterion_unproven");
  return /grimoire (?:task|standard) .*/.exec(open?.remedy ?? "")?.[0];
}
