import type { Entries } from "../entry.ts";

export const KNOWLEDGE_SOURCE_CHECKS = {
  "knowledge.rules_missing": {
    severity: "error",
    explanation: "The registry states the rules that keep indexed knowledge apart from memory and context.",
    message: "The registry has no rules.",
    remedy:
      "Add rules, with knowledge_is_not_memory, knowledge_is_not_session_context and explicit_source_of_truth_required set to true.",
  },
  "knowledge.knowledge_is_not_memory": {
    severity: "error",
    explanation: "Indexed documentation is never taken for what the project has learnt.",
    message: "rules.knowledge_is_not_memory is not true.",
    remedy: "Set it to true.",
  },
  "knowledge.knowledge_is_not_session_context": {
    severity: "error",
    explanation: "Indexed documentation enters a task's context only when it is selected.",
    message: "rules.knowledge_is_not_session_context is not true.",
    remedy: "Set it to true.",
  },
  "knowledge.explicit_source_of_truth_required": {
    severity: "error",
    explanation: "A source is authoritative only where it is marked so.",
    message: "rules.explicit_source_of_truth_required is not true.",
    remedy: "Set it to true.",
  },
  "knowledge.sources_missing": {
    severity: "warning",
    explanation: "A registry with no source may be complete or may be forgotten. A reviewed_on date tells which.",
    message: "No source is recorded, and no review says that there is none.",
    remedy: "List the documentation to index under sources, or set reviewed_on to today's date (YYYY-MM-DD).",
  },
  "knowledge.no_real_source": {
    severity: "warning",
    explanation: "From orchestrated, at least one source is more than a template.",
    message: "No source has an id, a type and a locator.",
    remedy: "Complete one, as in id: docs, type: folder, locator: docs.",
  },
  "knowledge.type_unknown": {
    severity: "warning",
    explanation: "The type of a source is not a known one.",
    message: "The type of {id} is {value}.",
    remedy: "Use one of: {allowed}.",
  },
  "knowledge.locator_missing": {
    severity: "warning",
    explanation: "An enabled source says where it is.",
    message: "{id} has no locator.",
    remedy: "Set locator, or set enabled to false.",
  },
  "knowledge.locator_outside_root": {
    severity: "error",
    explanation: "A local source must lie inside the project, once symbolic links are followed.",
    message: "{id} is at {locator}, outside the project.",
    remedy: "Use a path inside the project.",
  },
  "knowledge.locator_not_found": {
    severity: "warning",
    explanation: "A local source is not where the registry says.",
    message: "{id} is at {locator}, which does not exist.",
    remedy: "Correct locator, or set enabled to false.",
  },
  "knowledge.trust_missing": {
    severity: "error",
    explanation: "An enabled source says how far it can be trusted (AG-CTX-002).",
    message: "{id} has no trust.",
    remedy: "Add trust, with level and source_of_truth.",
  },
  "knowledge.trust_level_missing": {
    severity: "warning",
    explanation: "A source has no trust level, or one that is not known.",
    message: "The trust level of {id} is {value}.",
    remedy: "Use one of: {allowed}.",
  },
  "knowledge.truth_low_trust": {
    severity: "warning",
    explanation: "A source of truth must be highly trusted.",
    message: "{id} is a source of truth, but its trust is below high.",
    remedy: "Raise trust.level to high or authoritative, or set source_of_truth to false.",
  },
  "knowledge.index_manifest_outside_root": {
    severity: "error",
    explanation: "The record of a source's index must lie inside the project.",
    message: "The index of {id} is at {manifest}, outside the project.",
    remedy: "Use a path inside the project.",
  },
  "knowledge.index_manifest_missing": {
    severity: "warning",
    explanation: "A source claims an index that is not there.",
    message: "The index of {id} is at {manifest}, which does not exist.",
    remedy: "Correct evidence.index_manifest, or set it to planned.",
  },
} as const satisfies Entries;
