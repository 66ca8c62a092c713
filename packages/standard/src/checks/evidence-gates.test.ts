import { emptied, testArtifact } from "../../test/registries.ts";

testArtifact("evidence_gates", {
  refused: [
    ["gates.transitions_missing", "error", "transitions", ...emptied("transitions")],
    ["gates.state_ungated", "error", "transitions", /.*review_to_accepted.*\n/, ""],
    ["gates.required_evidence_missing", "error", "review_to_accepted", "[review_gate, evidence_gate]", "[]"],
    ["gates.evidence_unknown", "error", "review_to_accepted", "review_gate,", "good_vibes,"],
    ["gates.schema", "error", "review_to_accepted", "from: review,", "from: limbo,"],
  ],
});
