import { someOf } from "@grimoire/base";
import { taskPaths } from "@grimoire/standard/internal/files";
import { contractOf } from "../../knowledge/contract.ts";
import { routeFor } from "../../providers/route.ts";
import { selectMemory } from "../context/memory.ts";
import { type Decider, notApplicable, undetermined } from "./decision.ts";

export const contextSourceSelection: Decider = {
  rule: "Sources are taken in the contract's order, and passages by BM25 score, until the budget is spent.",
  policies: ["context_contract", "knowledge_source_registry"],
  decide(project, task) {
    const { data, exists, path, faults } = project.yaml("context_bundle", taskPaths(task.id).context_bundle);
    if (!exists) return notApplicable("The task has no bundle yet: run grimoire standard context build.");
    if (!data || faults.length > 0) return undetermined(`${path} cannot be read.`);
    const { selected_sources = [], excluded_sources = [] } = data;
    const paths = selected_sources.flatMap((source) => source.path ?? []);
    return {
      inputs: {
        max_context_items: contractOf(project).limit("max_context_items"),
        selected: selected_sources.length,
        exclusions: excluded_sources.length,
      },
      result: paths.length > 0 ? "include" : "exclude",
      reason: paths.length > 0 ? `The bundle holds ${someOf(paths)}.` : "The bundle holds no source.",
      evidence: [path],
    };
  },
};

export const memoryInjection: Decider = {
  rule: "A kind of memory may be read if the task's roles and provider may have it, within the budget.",
  policies: ["memory_policy", "orchestration_policy", "llm_provider_registry"],
  decide(project, task) {
    if (!project.yaml("memory_policy").exists) return notApplicable("The project has no memory policy.");
    const route = routeFor(project, task);
    const limit = contractOf(project).limit("max_memory_items");
    const { inclusions, exclusions } = selectMemory(project, task, route, limit);
    const named = (kinds: { type: string }[]) => kinds.map(({ type }) => type).join(", ") || "none";
    return {
      inputs: { task_roles: task.roles, provider: route.matched_provider ?? "none", max_memory_items: limit },
      result: inclusions.length > 0 ? "inject" : "reject",
      reason: `Allowed: ${named(inclusions)}. Refused: ${named(exclusions)}.`,
    };
  },
};
