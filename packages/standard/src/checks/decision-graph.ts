import { type Fault, fault, type Locator } from "../findings/finding.ts";
import type { DecisionGraph } from "../generated/artifacts.ts";
import { duplicates, entriesOf, lacking } from "./fields.ts";

const DECISION_TYPES = [
  "task_prioritization",
  "context_source_selection",
  "memory_injection",
  "provider_routing",
  "agent_role_routing",
  "tool_authorization",
  "state_transition",
  "release_authorization",
];

export function* checkDecisionGraph({ decision_types }: DecisionGraph, at: Locator): Iterable<Fault> {
  const types = [...entriesOf(decision_types, at, "decision_types", ({ id }) => id)];
  const missing = lacking(
    DECISION_TYPES,
    types.map(({ id }) => id),
  );
  if (types.length === 0) yield fault("decision.types_missing", at("decision_types"));
  else if (missing) yield fault("decision.required_types_missing", at("decision_types"), { missing });
  yield* duplicates(types);
}
