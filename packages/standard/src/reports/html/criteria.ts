import type { CriterionView } from "../account.ts";
import { html } from "./markup.ts";
import type { Section } from "./parts.ts";
import { badge, table } from "./parts.ts";

export function criteriaSection(criteria: readonly CriterionView[]): Section {
  const rows = criteria.map(({ label, text, proofs, proven, verdict }) => [
    badge(proven ? "good" : "warn", proven ? "proven" : "not proven"),
    html`<code class="dim">${label}</code> ${text}`,
    html`${proofs.map((proof) => html`<code>${proof}</code><br>`)}<span class="dim">${verdict}.</span>`,
  ]);
  return {
    id: "criteria",
    title: "Criteria",
    lead: `${criteria.filter(({ proven }) => proven).length} of ${criteria.length} proven by a test that was examined against the base.`,
    body: html`<div class="card">${table("criteria", ["Verdict", "Criterion", "Proof"], rows)}</div>`,
  };
}
