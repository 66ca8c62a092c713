import { testArtifact, without } from "../../test/registries.ts";

testArtifact("remediation_plan", {
  start: [["actions: []", "actions:\n  - {id: FIX-002, due: 2031-01-01, status: todo}"]],
  refused: [
    ["actions.overdue", "warning", "FIX-002", "2031-01-01", "2030-06-14"],
    ["actions.schema", "error", "$schema", ...without("actions")],
  ],
  allowed: [["2031-01-01, status: todo", "2020-01-01, status: done"]],
});
