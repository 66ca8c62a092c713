import { emptied, filled, pathOf, testArtifact } from "../../test/registries.ts";

testArtifact("hook_registry", {
  beside: { [pathOf("rule_packs")]: filled("rule_packs") },
  refused: [
    ["hooks.none", "error", "hooks: []", ...emptied("hooks")],
    ["hooks.rule_unknown", "error", "id: score", "release.needs-score", "release.nothing"],
    ["hooks.rule_unknown", "warning", "id: score", "release.needs-score", "release.score-minimum"],
    ["hooks.phase_mismatch", "warning", "id: score", "phase: pre_release", "phase: pre_tool_call"],
    ["hooks.profile_unknown", "warning", "id: score", "id: score,", "id: score, profiles: [governd],"],
    ["hooks.schema", "error", "id: score", "rule_ref: release.needs-score, ", ""],
  ],
  allowed: [["id: score,", "id: score, profiles: [governed],"]],
});
