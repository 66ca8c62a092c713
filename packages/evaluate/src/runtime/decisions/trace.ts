import { GrimoireError, shareable } from "@grimoire/base";
import type { DecisionResult, TaskOptions } from "@grimoire/standard";
import { taskPaths, toYaml, writeText } from "@grimoire/standard/internal/files";
import { recordEvent } from "@grimoire/standard/internal/journals";
import { openProject, type Project, policyProblem } from "@grimoire/standard/internal/project";
import { findTask, type Task } from "@grimoire/standard/internal/tasks";
import { headerOf } from "../../knowledge/header.ts";
import { providerRouting, toolAuthorization } from "./access.ts";
import { contextSourceSelection, memoryInjection } from "./context.ts";
import { type Decider, notApplicable, type Outcome, undetermined } from "./decision.ts";
import { releaseAuthorization, stateTransition } from "./moves.ts";
import { agentRoleRouting, taskPrioritization } from "./work.ts";

type Trace = DecisionResult["data"];

const DECIDERS = new Map<string, Decider>([
  ["task_prioritization", taskPrioritization],
  ["context_source_selection", contextSourceSelection],
  ["memory_injection", memoryInjection],
  ["provider_routing", providerRouting],
  ["agent_role_routing", agentRoleRouting],
  ["tool_authorization", toolAuthorization],
  ["state_transition", stateTransition],
  ["release_authorization", releaseAuthorization],
]);

/** For a type that the project's decision graph adds. */
const UNKNOWN: Decider = {
  rule: "None.",
  policies: ["decision_graph"],
  decide: () => notApplicable("Grimoire computes no decision of this type."),
};

/** Takes each type of decision for a task as things stand, and writes them as its trace. It runs no test. */
export async function traceDecisions(options: TaskOptions = {}): Promise<DecisionResult> {
  const project = openProject(options);
  return writeDecisionTrace(project, findTask(project, options.taskId));
}

export async function writeDecisionTrace(project: Project, task: Task): Promise<DecisionResult> {
  const path = taskPaths(task.id).decision_trace;
  const data = await traceOf(project, task);
  writeText(project.root, path, toYaml(data));
  recordEvent(project, "decision.trace_built", task.id, { path });
  return { path, data };
}

export async function traceOf(project: Project, task: Task): Promise<Trace> {
  const timestamp = project.now().toISOString();
  const declared = project.yaml("decision_graph").data?.decision_types?.flatMap(({ id }) => id || []) ?? [];
  const present = (type: Decider["policies"][number]) => (project.yaml(type).exists ? [project.yaml(type).path] : []);
  const records: Trace["records"] = [];

  for (const type of new Set([...DECIDERS.keys(), ...declared])) {
    const decider = DECIDERS.get(type) ?? UNKNOWN;
    const { inputs, result, reason, fired = [], evidence = [] } = await outcomeOf(decider, project, task);
    records.push({
      decision_id: `${task.id}.${type}`,
      task_id: task.id,
      decision_type: type,
      profile: project.profile.id,
      result,
      reason,
      rule: decider.rule,
      inputs,
      policy_refs: decider.policies.flatMap(present),
      rule_refs: fired,
      evidence_refs: evidence,
      remediation_ref: result === "block" ? (present("remediation_plan")[0] ?? null) : null,
      confidence: "deterministic",
      event: "decision.recorded",
      timestamp,
    });
  }
  return shareable(project, { ...headerOf("decision-trace", project, task.id), generated_at: timestamp, records });
}

async function outcomeOf({ policies, decide }: Decider, project: Project, task: Task): Promise<Outcome> {
  const [problem] = policies.flatMap((type) => policyProblem(project, type) ?? []);
  if (problem) return undetermined(problem);
  try {
    return await decide(project, task);
  } catch (error) {
    if (error instanceof GrimoireError) return undetermined(error.message);
    throw error;
  }
}
