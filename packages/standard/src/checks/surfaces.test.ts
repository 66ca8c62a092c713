import { testArtifact } from "../../test/registries.ts";

testArtifact("runtime_surface_registry", {
  start: [
    [
      "control_surfaces: []",
      "control_surfaces:\n  - {id: CTRL-002, surface: AGENTS.md, type: prompt, owner: test-user, mode: canary, risk: faible, status: archived}",
    ],
  ],
  refused: [
    ["surfaces.no_control_surface", "warning", "reviewed_on", /reviewed_on: .*/s, "reviewed_on:"],
    ["surfaces.control_surface_missing", "error", "CTRL-002", "surface: AGENTS.md, ", ""],
    ["surfaces.control_owner_missing", "error", "CTRL-002", "owner: test-user", "owner: TODO"],
    ["surfaces.control_mode_missing", "error", "CTRL-002", "mode: canary, ", ""],
    ["surfaces.control_status_missing", "error", "CTRL-002", ", status: archived", ""],
    ["surfaces.control_type_unknown", "warning", "CTRL-002", "type: prompt", "type: spell"],
    ["surfaces.control_mode_unknown", "warning", "CTRL-002", "mode: canary", "mode: loud"],
    ["surfaces.control_risk_unknown", "warning", "CTRL-002", "risk: faible", "risk: nil"],
    ["surfaces.control_status_unknown", "warning", "CTRL-002", "status: archived", "status: lost"],
    ["surfaces.output_retention_missing", "error", "OUT-001", "retention: project, ", ""],
    ["surfaces.output_indexable_missing", "warning", "OUT-001", ", indexable: false", ""],
    ["surfaces.output_expired", "error", "OUT-001", "type: proof", "expires_at: 2030-01-01"],
    ["surfaces.schema", "error", "a prompt", /\{id: CTRL-002.*/, "a prompt"],
  ],
  allowed: [[/type: prompt(.*)/, "type: spell$1\nallowed: {types: [spell]}"]],
});
