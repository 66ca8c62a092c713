import { emptied, pathOf, testArtifact } from "../../test/registries.ts";

testArtifact("risk_control_matrix", {
  beside: {
    "SECURITY.md": "",
    [pathOf("accepted_risks")]: "risks: [{risk_id: RISK-001}]",
    [pathOf("runtime_surface_registry")]: "control_surfaces: [{id: CTRL-001}]",
  },
  refused: [
    ["riskmatrix.none", "warning", "risks: []", ...emptied("risks")],
    ["riskmatrix.controls_missing", "error", "controls: [TODO]", "[CTRL-SEC-002]", "[TODO]"],
    ["riskmatrix.control_unknown", "error", "CTRL-SEC-009", "CTRL-SEC-002", "CTRL-SEC-009"],
    ["riskmatrix.control_unknown", "warning", "hope", "CTRL-SEC-002", "CTRL-SEC-002, hope"],
    ["riskmatrix.evidence_missing", "error", "RISK-004", "    evidence: grimoire mcp list\n", ""],
    ["riskmatrix.level_unknown", "warning", "impact: vast", "impact: critical", "impact: vast"],
    ["riskmatrix.status_unknown", "warning", "dormant", "status: active", "status: dormant"],
    ["riskmatrix.owner_missing", "warning", 'owner: ""', /test-user/g, '""'],
    ["riskmatrix.acceptance_missing", "warning", "accepted", /status: active\n$/, "status: accepted\n"],
    ["artifact.placeholder", "error", "TODO", "A guess is taken for a fact.", "TODO"],
    ["riskmatrix.schema", "error", "RISK-002", "    risk: A guess is taken for a fact.\n", ""],
  ],
  allowed: [
    ["CTRL-SEC-002", "SECURITY.md, claims.used_unproved, prompt-firewall.yaml, CTRL-001"],
    ["status: active", "status: accepted"],
  ],
});
