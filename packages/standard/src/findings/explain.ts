import { failure, type OrOther } from "@grimoire/base";
import type { CheckExplanation } from "../generated/results.ts";
import { CATALOGUE, type CheckId, isCheckId } from "./catalogue.ts";
import { dimensionOf } from "./dimensions.ts";
import { SEVERITY_RULES } from "./severity.ts";

const CHECK_IDS = Object.keys(CATALOGUE).filter(isCheckId).sort();

/** As much of a custom check as explains it. */
export interface DescribedCheck {
  id: string;
  severity: string;
  explanation: string;
  remedy: string;
}

/** What a check id means, how severe it is, and what mends it. */
export function explainCheck(id: string): CheckExplanation;
/** The same, for one of Grimoire's ids or of these custom checks. */
export function explainCheck(id: OrOther<CheckId>, options: { checks: readonly DescribedCheck[] }): CheckExplanation;
export function explainCheck(id: string, options?: { checks: readonly DescribedCheck[] }): CheckExplanation {
  if (isCheckId(id)) return explanationOf(id);
  // As a callback of `map`, it is given a number here.
  const checks = options?.checks ?? [];
  const custom = checks.find((check) => check.id === id);
  if (custom) return explainCustom(custom);
  const near = [...CHECK_IDS, ...checks.map((check) => check.id)].filter(
    (known) => known.includes(id) || known.split(".")[0] === id.split(".")[0],
  );
  const remedy =
    near.length > 0
      ? `Perhaps one of: ${near.slice(0, 8).join(", ")}.`
      : "To list them, with those of the project's profile map: grimoire explain --load-checks";
  throw failure("unknown_check", `There is no check named "${id}".`, remedy);
}

export const explainCustom = ({ id, severity, explanation, remedy }: DescribedCheck): CheckExplanation => ({
  id,
  severity,
  dimension: dimensionOf(id),
  explanation,
  message: "<message>",
  remedy,
});

/** Every check that Grimoire can report, by id. */
export const listChecks = (): CheckExplanation[] => CHECK_IDS.map(explanationOf);

function explanationOf(id: CheckId): CheckExplanation {
  const { severity, explanation, message, remedy } = CATALOGUE[id];
  const shown = (text: string) => text.replace(/\{(\w+)\}/g, "<$1>");
  return {
    id,
    severity: SEVERITY_RULES[severity].text,
    dimension: dimensionOf(id),
    explanation,
    message: shown(message),
    remedy: shown(remedy),
  };
}
