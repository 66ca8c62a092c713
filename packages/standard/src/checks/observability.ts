import { type Fault, fault, type Locator } from "../findings/finding.ts";
import type { ObservabilityPolicy } from "../generated/artifacts.ts";
import { entriesOf, lacking } from "./fields.ts";

export function* checkObservability(
  { declared_inputs = [], views, redaction }: ObservabilityPolicy,
  at: Locator,
): Iterable<Fault> {
  const declared = declared_inputs.map(({ id }) => id);
  if (declared.length === 0) {
    yield fault("observability.inputs_undeclared", at("declared_inputs"), { problem: "The policy declares no input." });
  } else {
    for (const { entry, here, id } of entriesOf(views, at, "views", (view) => view.id)) {
      const unknown = lacking(entry.inputs ?? [], declared);
      const problem = `The view ${id} reads what is not declared: ${unknown}.`;
      if (unknown) yield fault("observability.inputs_undeclared", here("inputs"), { problem });
    }
  }

  if (lacking(["secrets", "credentials"], redaction?.forbidden_data_classes)) {
    yield fault("observability.secret_export_allowed", at("redaction", "forbidden_data_classes"));
  } else if (!redaction?.export_requires_redaction_check) {
    yield fault("observability.secret_export_allowed", at("redaction", "export_requires_redaction_check"));
  }
}
