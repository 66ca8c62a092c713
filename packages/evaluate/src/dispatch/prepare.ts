import { shellWord } from "@grimoire/base";
import type { Finding } from "@grimoire/standard";
import type { Project } from "@grimoire/standard/internal/project";
import { testCommandOf } from "@grimoire/standard/internal/runs";
import { findTask, type Task, verifiabilityOf } from "@grimoire/standard/internal/tasks";
import { move } from "../tasks/move.ts";
import { scaffold } from "../tasks/scaffold.ts";
import { DISPATCH_VARIABLE } from "./call.ts";
import { refusal, refuseErrors } from "./refusal.ts";
import { askGate, type GateResult, isAllProven } from "./verdict.ts";

/** Errors about the work itself, which a provider is there to mend. Rules may only be echoing them. */
const isAboutTheWork = ({ id }: Finding) => /^(?:acceptance\.|claims\.|rules\.|gate\.test_run_missing$)/.test(id);

/** The task's class, once it is sure that a result could be judged. Runs nothing. */
export function dispatchableClass(project: Project, task: Task): "V0" | "V1" {
  const where = `--project-root ${shellWord(project.root)}`;
  if (project.env[DISPATCH_VARIABLE]) {
    throw refusal("A dispatched agent cannot dispatch in turn.", "Do the work, or block the task with a reason.");
  }
  if (!["proposed", "ready", "in_progress"].includes(task.state)) {
    throw refusal(`${task.id} is ${task.state}, so it is not open for work.`, `grimoire task show ${task.id} ${where}`);
  }
  const verifiability = verifiabilityOf(task);
  if (verifiability === "V2") {
    throw refusal(
      `${task.id} has no criterion, or one that does not say how it is checked (class V2).`,
      'Add a task whose every criterion names a test, a command\'s exit code or a review, as in "the cart test passes".',
    );
  }
  if (testCommandOf(project) === undefined) {
    throw refusal(
      "The project has no test command, so no result could be judged.",
      "Set needs.commands.test-runner in project-context.yaml.",
    );
  }
  return verifiability;
}

/** Claims the task and learns what the gate says before any call. Refuses where a call could only waste money. */
export async function prepare(
  project: Project,
  open: Task,
  { actor, signal }: { actor: string; signal: AbortSignal | undefined },
): Promise<{ task: Task; baseline: GateResult }> {
  await scaffold(project, { ...open, state: "in_progress" });
  if (open.state !== "in_progress") {
    const claim = await move(project.reopen(), open, { to: "in_progress" }, { taskId: open.id, actor, signal });
    refuseErrors(claim.checks, `${open.id} cannot be claimed`);
  }
  const claimed = project.reopen();
  const task = findTask(claimed, open.id);
  const baseline = await askGate(claimed, task, signal);
  const standing = baseline.gate.checks.filter((finding) => !isAboutTheWork(finding));
  refuseErrors(standing, "The gate would refuse whatever a provider did");

  if (baseline.gate.ok && baseline.run?.ok && isAllProven(claimed, task, baseline)) {
    const remedy = `grimoire task move ${task.id} --to review --project-root ${shellWord(project.root)}`;
    throw refusal(`${task.id} needs no provider: its tests pass and each criterion is proven.`, remedy);
  }
  return { task, baseline };
}
