import { emptied, testArtifact } from "../../test/registries.ts";

testArtifact("rule_packs", {
  refused: [
    ["rules.none", "error", "rules: []", ...emptied("rules")],
    ["rules.condition_unevaluable", "warning", "moon_is_full", "evidence_missing: true", "moon_is_full: true"],
    ["rules.condition_unevaluable", "warning", "score: {lt", "provider_declared: false", "score: {lt: 90}"],
    ["rules.condition_unevaluable", "warning", "condition: {}", "{evidence_missing: true}", "{}"],
    ["rules.condition_unevaluable", "warning", "&loop", "{evidence_missing: true}", "&loop {not: *loop}"],
    ["rules.schema", "error", "someday", "phase: pre_release", "phase: someday"],
    ["rules.schema", "error", "shrug", "action: warn", "action: shrug"],
  ],
  allowed: [["score_below_threshold: true", "any: [{score: {lt: 99}}, {not: {test_run: passed}}]"]],
});
