import { emptied, testArtifact, without } from "../../test/registries.ts";

testArtifact("knowledge_source_registry", {
  refused: [
    ["knowledge.rules_missing", "error", "$schema", ...without("rules")],
    ["knowledge.knowledge_is_not_memory", "error", "rules:", "not_memory: true", "not_memory: false"],
    ["knowledge.knowledge_is_not_session_context", "error", "rules:", "knowledge_is_not_session_context: true, ", ""],
    ["knowledge.explicit_source_of_truth_required", "error", "rules:", "required: true", 'required: "true"'],
    ["knowledge.sources_missing", "warning", "sources: []", ...emptied("sources")],
    ["knowledge.no_real_source", "warning", "project-docs", "type: folder", 'type: "folder | url"'],
    ["knowledge.type_unknown", "warning", "shelf", "type: folder", "type: shelf"],
    ["knowledge.locator_missing", "warning", "locator", '"."', '""'],
    ["knowledge.locator_outside_root", "error", "locator", '"."', "../home"],
    ["knowledge.locator_not_found", "warning", "locator", '"."', "handbook"],
    ["knowledge.trust_missing", "error", "project-docs", /^ {4}trust:.*/m, ""],
    ["knowledge.trust_level_missing", "warning", "trust:", "level: medium, ", ""],
    ["knowledge.truth_low_trust", "warning", "trust:", "source_of_truth: false", "source_of_truth: true"],
    [
      "knowledge.index_manifest_outside_root",
      "error",
      "index_manifest",
      "enabled: true",
      "evidence: {index_manifest: ../index.yaml}",
    ],
    [
      "knowledge.index_manifest_missing",
      "warning",
      "index_manifest",
      "enabled: true",
      "evidence: {index_manifest: index.yaml}",
    ],
    ["knowledge.schema", "error", "enabled", "enabled: true", "enabled: maybe"],
  ],
  allowed: [
    ["enabled: true", "evidence: {index_manifest: planned}"],
    [/"\."\n {4}enabled: true/, "handbook\n    enabled: false"],
    [/folder\n.*/, "url\n    locator: https://docs.example.test"],
  ],
});
