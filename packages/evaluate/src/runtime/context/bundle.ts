import { scrubber, shareable } from "@grimoire/base";
import type { ContextResult, TaskOptions } from "@grimoire/standard";
import { PATHS, taskPaths, toYaml, writeText } from "@grimoire/standard/internal/files";
import { recordEvent } from "@grimoire/standard/internal/journals";
import { declaredRoles, openProject, type Project, policyProblem } from "@grimoire/standard/internal/project";
import { redactor } from "@grimoire/standard/internal/secrets";
import { findTask, nextState, type Task } from "@grimoire/standard/internal/tasks";
import { requiredEvidence } from "../../gate/evidence.ts";
import { contractOf } from "../../knowledge/contract.ts";
import { headerOf } from "../../knowledge/header.ts";
import { knowledgePaths } from "../../knowledge/manifest.ts";
import { knowledgeSources } from "../../knowledge/sources.ts";
import { routeFor } from "../../providers/route.ts";
import { memoryOsOf, recall, selectMemory } from "./memory.ts";
import { noteBundle } from "./note.ts";
import { hashOfFile, selectSources } from "./selection.ts";

type Bundle = ContextResult["data"];

const POLICIES = [
  "context_contract",
  "knowledge_source_registry",
  "memory_policy",
  "llm_provider_registry",
  "orchestration_policy",
  "evidence_gates",
] as const;

/** Chooses a task's context within the contract's budget, and writes it as its bundle. It uses no network. */
export async function buildContext(options: TaskOptions = {}): Promise<ContextResult> {
  const project = openProject(options);
  return writeContextBundle(project, findTask(project, options.taskId));
}

/** A policy that cannot be read never stops it: the bundle names it under `problems`. */
export async function writeContextBundle(project: Project, task: Task): Promise<ContextResult> {
  const path = taskPaths(task.id).context_bundle;
  const data = await bundleOf(project, task);
  writeText(project.root, path, toYaml(data));
  noteBundle(project.root, data);

  const { matched_provider, enabled_providers, required_capabilities } = data.provider_constraints;
  recordEvent(project, "context.built", task.id, { path });
  recordEvent(project, "provider.routing_evaluated", task.id, {
    matched_provider,
    enabled_providers,
    required_capabilities,
  });
  return { path, data };
}

export async function bundleOf(project: Project, task: Task): Promise<Bundle> {
  const contract = contractOf(project);
  const redaction = redactor(contract.forbidden, scrubber(project));
  const criteria = task.criteria.map((criterion) => redaction.redact(criterion));
  const title = redaction.redact(task.title);
  const { selected, excluded, used } = await selectSources(project, task, contract, redaction);
  const route = routeFor(project, task);
  const memory = selectMemory(project, task, route, contract.limit("max_memory_items"));
  const recalled = await recall(project, task, memory.inclusions, contract.limit("max_memory_items"), redaction);
  const spent = { ...used, max_memory_items: recalled.length };
  const budget = (key: keyof typeof spent) => ({ [key]: { limit: contract.limit(key), used: spent[key] } });

  return shareable<Bundle>(project, {
    ...headerOf("context-bundle", project, task.id),
    generated_at: project.now().toISOString(),
    task_summary: { title, status: task.state, acceptance_criteria: criteria },
    problems: POLICIES.flatMap((type) => policyProblem(project, type) ?? []),
    source_priority: contract.priority,
    selected_sources: selected,
    excluded_sources: excluded,
    token_or_context_budget: {
      ...budget("max_context_items"),
      ...budget("max_knowledge_sources"),
      ...budget("max_passage_chars"),
      ...budget("max_memory_items"),
    },
    redactions: {
      required: contract.redactionRequired,
      forbidden_data_classes: contract.forbidden,
      ...redaction.report(),
    },
    knowledge_nodes: knowledgeSources(project).flatMap(({ id, enabled }) => (enabled ? id : [])),
    knowledge_graph_ref: knowledgePaths(task.id).graph,
    memory_inclusions: memory.inclusions,
    memory_items: recalled,
    memory_exclusions: memory.exclusions,
    memory_os: memoryOsOf(project),
    provider_constraints: route,
    agent_role_constraints: declaredRoles(project),
    evidence_requirements: criteria,
    evidence_expected: evidenceAhead(project, task),
    decision_inputs: {
      task_ref: task.place.path,
      memory_policy_ref: project.yaml("memory_policy").path,
      provider_registry_ref: project.yaml("llm_provider_registry").path,
    },
    fingerprints: {
      contract: hashOfFile(project, project.yaml("context_contract").path),
      board: hashOfFile(project, PATHS.board),
      knowledge_registry: hashOfFile(project, project.yaml("knowledge_source_registry").path),
    },
  });
}

/** For each state ahead, the evidence that the one before does not owe. */
function evidenceAhead(project: Project, task: Task): Bundle["evidence_expected"] {
  let from = task.blocked?.from ?? task.state;
  const owed = new Set(requiredEvidence(project, from, from).keys());
  const ahead: Bundle["evidence_expected"] = {};
  const after = (state: Task["state"]) => nextState({ ...task, state });
  for (let state = after(from); state; state = after(state)) {
    const names = [...requiredEvidence(project, from, state).keys()].filter((name) => !owed.has(name));
    if (names.length > 0) ahead[state] = names;
    for (const name of names) owed.add(name);
    from = state;
  }
  return ahead;
}
