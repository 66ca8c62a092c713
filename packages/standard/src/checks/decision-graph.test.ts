import { emptied, testArtifact } from "../../test/registries.ts";

testArtifact("decision_graph", {
  refused: [
    ["decision.types_missing", "error", "decision_types", ...emptied("decision_types")],
    ["decision.required_types_missing", "error", "decision_types", /.*memory_injection.*\n/, ""],
    ["decision.schema", "error", "memory_injection", "[inject, reject]", "[]"],
  ],
});
