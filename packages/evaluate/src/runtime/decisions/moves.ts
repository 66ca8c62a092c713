import { isFile, someOf } from "@grimoire/base";
import { taskPaths } from "@grimoire/standard/internal/files";
import { tally } from "@grimoire/standard/internal/findings";
import type { Project } from "@grimoire/standard/internal/project";
import { nextState, type Task, type TaskState } from "@grimoire/standard/internal/tasks";
import { requiredEvidence } from "../../gate/evidence.ts";
import { evaluatePhase } from "../phase.ts";
import { rehearseGate } from "../rehearsal.ts";
import { type Decider, notApplicable, type Outcome } from "./decision.ts";

async function askGate(project: Project, task: Task, target: TaskState, granted: string): Promise<Outcome> {
  const paths = taskPaths(task.id);
  const { run, findings } = await rehearseGate(project, task, target);
  // The trace cannot wait for itself.
  const others = findings.filter(({ path }) => path !== paths.decision_trace);
  const errors = others.filter(({ severity }) => severity === "error");
  const gate = { run, findings: others };
  const phases =
    target === "released" ? (["pre_state_transition", "pre_release"] as const) : (["pre_state_transition"] as const);
  const verdicts = await Promise.all(
    phases.map((phase) => evaluatePhase(project, task, phase, { target_state: target }, gate)),
  );

  return {
    inputs: {
      from: task.state,
      to: target,
      required_evidence: [...requiredEvidence(project, task.state, target).keys()].join(", "),
      errors: errors.length,
      warnings: tally(others).warning_count,
    },
    result: errors.length > 0 ? "block" : granted,
    reason:
      errors.length > 0
        ? `The gate refuses ${target}: ${someOf([...new Set(errors.map(({ id }) => id))])}.`
        : `The gate lets it go to ${target}.`,
    fired: verdicts.flatMap(({ rules }) => rules.filter(({ fired }) => fired).map(({ id }) => id)),
    evidence: [paths.acceptance_record, ...(run?.fresh ? [paths.test_run] : [])].filter((path) =>
      isFile(project.root, path),
    ),
  };
}

export const stateTransition: Decider = {
  rule: "A task advances when the gate finds no error for its next state, on the recorded test run.",
  policies: ["evidence_gates"],
  decide(project, task) {
    const target = nextState(task);
    return target ? askGate(project, task, target, "advance") : notApplicable(`The task is ${task.state}.`);
  },
};

export const releaseAuthorization: Decider = {
  rule: "An accepted task is released when verify has no error, the score passes and someone has authorised it.",
  policies: ["evidence_gates", "compliance_score"],
  async decide(project, task) {
    if (task.state !== "accepted" && task.state !== "released") return notApplicable("The task is not accepted.");
    const outcome = await askGate(project, task, "released", "authorize");
    return { ...outcome, inputs: { ...outcome.inputs, authorised: task.releasedBy !== undefined } };
  },
};
