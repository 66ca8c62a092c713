import { emptied, testArtifact, without } from "../../test/registries.ts";

testArtifact("context_contract", {
  refused: [
    ["context.budget_invalid", "error", "$schema", ...without("budget")],
    ["context.budget_invalid", "error", "budget", "max_context_items: 24", "max_context_items: TODO"],
    ["context.redaction_required", "error", "redaction:", "required: true", "required: false"],
    ["context.redaction_required", "error", "redaction:", /\[secrets.*\]/, "[]"],
    ["context.schema", "error", "inputs", ...emptied("inputs")],
    ["artifact.placeholder", "error", "checks", /^checks: .*/m, "checks: [TODO]"],
  ],
});
