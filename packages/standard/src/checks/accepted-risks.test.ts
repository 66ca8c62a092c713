import { testArtifact } from "../../test/registries.ts";

testArtifact("accepted_risks", {
  start: [
    [
      "risks: []",
      "risks:\n  - {risk_id: RISK-001, accepted_by: test-user, reason: Cheap to undo., expires_at: 2031-01-01}",
    ],
  ],
  refused: [
    ["risks.incomplete", "error", "RISK-001", "accepted_by: test-user", "accepted_by: TODO"],
    ["risks.expired", "error", "RISK-001", "2031-01-01", "2030-06-14"],
    ["artifact.date_invalid", "error", "RISK-001", "2031-01-01", "one day"],
    ["risks.schema", "error", "risks: none", /^risks:.*/ms, "risks: none"],
  ],
});
