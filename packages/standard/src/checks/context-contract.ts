import { type Fault, fault, type Locator } from "../findings/finding.ts";
import type { ContextContract } from "../generated/artifacts.ts";
import { isFilled } from "./fields.ts";

export function* checkContextContract({ budget, redaction }: ContextContract, at: Locator): Iterable<Fault> {
  if (budget?.max_context_items === undefined) yield fault("context.budget_invalid", at("budget"));
  if (!redaction?.required) yield fault("context.redaction_required", at("redaction", "required"));
  else if (!isFilled(redaction.forbidden_data_classes)) {
    yield fault("context.redaction_required", at("redaction", "forbidden_data_classes"));
  }
}
