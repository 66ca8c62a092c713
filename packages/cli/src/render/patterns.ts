import type { Pattern } from "@grimoire/standard";
import { lines, type Paint, paragraphs, table } from "./text.ts";

const MEANING = {
  enforced: "enforced: compared with the tests, the tree, the hosts or the journals",
  declared: "declared: only its declaration is checked",
};

export function renderPatterns(patterns: Pattern[], paint: Paint): string {
  const rows = patterns.map((one) => [
    one.id,
    one.category,
    one.maturity,
    one.enforcement,
    one.installed ? "yes" : "no",
  ]);
  return paragraphs(
    table([["PATTERN", "CATEGORY", "FROM", "CHECKED", "INSTALLED"], ...rows], paint),
    lines(...Object.values(MEANING).map(paint.dim)),
  );
}

export function renderPattern(pattern: Pattern, paint: Paint): string {
  const facts = {
    Category: pattern.category,
    From: pattern.maturity,
    Checked: MEANING[pattern.enforcement],
    Files: pattern.required_artifacts.join(", "),
    Checks: pattern.check_refs.join(", "),
    Rules: pattern.rule_refs.join(", "),
    Hooks: pattern.hook_refs.join(", "),
    Norm: [pattern.source_normative, ...pattern.catalog_ref].join(", "),
    Install: pattern.install && paint.cyan(pattern.install),
  };
  return paragraphs(
    paint.bold(pattern.id),
    pattern.intent,
    lines(...Object.entries(facts).map(([label, value]) => Boolean(value) && `${`${label}:`.padEnd(11)}${value}`)),
  );
}
