import { emptied, testArtifact, without } from "../../test/registries.ts";

testArtifact("observability_policy", {
  refused: [
    ["observability.inputs_undeclared", "error", "declared_inputs", ...emptied("declared_inputs")],
    ["observability.inputs_undeclared", "error", "id: audit", "[ledger,", "[mailbox,"],
    ["observability.secret_export_allowed", "error", "redaction", "secrets, ", ""],
    ["observability.secret_export_allowed", "error", "redaction", "check: true", "check: false"],
    ["observability.secret_export_allowed", "error", "$schema", ...without("redaction")],
    ["observability.schema", "error", "id: ledger", ", freshness: per-move", ""],
  ],
});
