import { ARTIFACT_SCHEMAS } from "../generated/artifacts.ts";
import { placeOf } from "../profiles/locate.ts";
import type { KnownProfiles } from "../profiles/profile.ts";

export const DEFAULT_WEIGHTS = {
  artifacts: 10,
  provider_policy: 10,
  knowledge_registry: 10,
  task_board: 10,
  memory_policy: 10,
  memory_os: 10,
  context_contract: 10,
  decision_graph: 6,
  rule_packs: 6,
  hook_registry: 6,
  orchestration_policy: 10,
  evidence_gates: 10,
  runtime_journal: 4,
  ci_release_gate: 6,
};

export type Dimension = keyof typeof DEFAULT_WEIGHTS;

const isDimension = (name: string): name is Dimension => Object.hasOwn(DEFAULT_WEIGHTS, name);

export const DIMENSIONS = Object.keys(DEFAULT_WEIGHTS).filter(isDimension);

/** A family is what stands before the dot in a check's id. Any other family counts under `artifacts`. */
const FAMILIES: Partial<Record<Dimension, string[]>> = {
  provider_policy: ["providers", "dispatch", "cost"],
  knowledge_registry: ["knowledge", "knowledge_index", "docgraph"],
  task_board: ["board", "task", "ledger"],
  memory_policy: ["memory", "integrity", "retention"],
  context_contract: ["context", "compression"],
  decision_graph: ["decision", "council"],
  rule_packs: ["rules", "guardrail", "patterns", "riskmatrix"],
  hook_registry: [
    "hooks",
    "tools",
    "toolreg",
    "mediation",
    "surfaces",
    "capabilities",
    "firewall",
    "privilege",
    "remote",
    "workspace",
  ],
  orchestration_policy: ["orchestration", "wsm", "flowdsl", "runtime", "k8s"],
  evidence_gates: ["evidence", "claims", "acceptance", "incidents", "gate", "gates", "visual", "browser"],
  runtime_journal: ["journal", "events", "observability", "promptver"],
  ci_release_gate: ["release", "merge", "cluster", "env"],
};

/** The dimension of the score that a check counts against. */
export function dimensionOf(id: string): Dimension {
  if (id.startsWith("memory.os_")) return "memory_os";
  if (id === "score.journal_invalid") return "runtime_journal";
  const [family = ""] = id.split(".");
  return DIMENSIONS.find((dimension) => FAMILIES[dimension]?.includes(family)) ?? "artifacts";
}

const FAMILY_OF_TYPE = new Map<string, string>([
  ...Object.entries(ARTIFACT_SCHEMAS).map(([type, { family }]) => [type, family] as const),
  ["task_envelope", "task"],
  ["evidence_pack", "evidence"],
  ["claim_ledger", "claims"],
  ["acceptance_record", "acceptance"],
]);

/** The dimensions that an artifact type gives a project. */
export function dimensionsOfArtifact(type: string): Dimension[] {
  const own = dimensionOf(FAMILY_OF_TYPE.get(type) ?? "");
  return type === "memory_policy" ? [own, "memory_os"] : [own];
}

/** Other dimensions whose checks read an artifact, and so fall silent without it. */
const READ_BY = new Map<string, Dimension[]>([
  ["task_board", ["orchestration_policy", "evidence_gates"]],
  ["incident_registry", ["memory_policy"]],
  ["rule_packs", ["hook_registry"]],
]);

/** Every dimension that could have a finding because of what the artifact at this path says. */
export function dimensionsHiddenBy(map: KnownProfiles, path: string): Dimension[] {
  const type = placeOf(map, path)?.type.type ?? "";
  return [...dimensionsOfArtifact(type), ...(READ_BY.get(type) ?? [])];
}
