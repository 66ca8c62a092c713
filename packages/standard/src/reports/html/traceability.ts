import { groupBy } from "@grimoire/base";
import type { AuditReport, TraceabilityReport } from "../../generated/results.ts";
import { counted, spaced } from "../text.ts";
import { html, type Markup } from "./markup.ts";
import { badge, disclosure, type Section, table } from "./parts.ts";

type Requirement = TraceabilityReport["requirements"][number];

const STANDINGS = {
  ok: { tone: "good", word: "verified", mark: "✓" },
  warning: { tone: "warn", word: "warning", mark: "!" },
  error: { tone: "bad", word: "error", mark: "✕" },
  absent: { tone: "quiet", word: "no evidence", mark: "–" },
} as const;

const FAMILIES: Record<string, string> = {
  "AG-MIS": "Mission",
  "AG-ORC": "Orchestration",
  "AG-CTX": "Context and memory",
  "AG-LLM": "Models",
  "AG-TOL": "Tools",
  "AG-QUA": "Quality and proof",
  "AG-INC": "Incidents",
  "AG-RET": "Retention",
  "AG-DYN": "Dynamic capabilities",
  "AG-PAT": "Patterns",
  "AG-AUD": "Audit",
  "AG-OBS": "Observability",
};

export function traceabilitySection({ traceability: matrix }: AuditReport): Section {
  const { requirements, gaps, not_in_profile, level, upstream_commit } = matrix;
  const families = [...groupBy(requirements, ({ id }) => id.replace(/-\d+$/, ""))];
  const legend = Object.values(STANDINGS).map(
    ({ tone, word, mark }) =>
      html`<span><span class="cell ${tone}" aria-hidden="true">${mark}</span> ${tone === "warn" ? "verified, with a warning" : word}</span>`,
  );
  return {
    id: "traceability",
    title: "Traceability",
    lead: html`Each requirement of the norm up to level ${level} (revision <code>${upstream_commit.slice(0, 7)}</code>), with the worst
      verdict on the artifacts that cover it. ${counted(gaps.length, "gap")}; ${not_in_profile.length} outside the profile.`,
    body: html`<div class="card">${families.map(([name, members]) => family(name, members, matrix))}</div>
      <p class="facts legend">${legend}</p>`,
  };
}

function family(name: string, members: Requirement[], matrix: TraceabilityReport): Markup {
  const standingOf = ({ verdict = "absent" }: Requirement) => STANDINGS[verdict];
  const cells = members.map((one) => {
    const { tone, word, mark } = standingOf(one);
    return html`<span class="cell ${tone}" title="${one.id}, ${word}: ${one.label}">${mark}</span>`;
  });
  const held = members.filter(({ id }) => matrix.verified_requirements?.includes(id)).length;
  const summary = html`<span class="family">${FAMILIES[name] ?? name}</span><span class="cells" aria-hidden="true">${cells}</span>
    <span class="aside">${held} of ${members.length} verified</span>`;
  const rows = members.map((one) => [
    badge(standingOf(one).tone, standingOf(one).word),
    html`<code class="dim">${one.id}</code> ${one.label}
      <p class="dim">${[one.level, one.mandatory ? "mandatory" : "recommended", ...one.controls].join(" · ")}</p>`,
    coverage(one, matrix),
  ]);
  const isFailing = members.some(({ verdict }) => verdict === "error");
  return disclosure(summary, table("criteria", ["Verdict", "Requirement", "Covered by"], rows), isFailing);
}

function coverage({ id, artifacts }: Requirement, { verdicts = {}, not_in_profile }: TraceabilityReport): Markup {
  const lacking = not_in_profile.find((one) => one.id === id);
  if (lacking) return html`<span class="dim">${spaced(lacking.artifact_type)}, which this profile lacks</span>`;
  if (artifacts.length === 0) return html`<span class="dim">no artifact</span>`;
  return html`<ul class="artifacts">${artifacts.map((type) => {
    const { tone, word, mark } = STANDINGS[verdicts[type] ?? "absent"];
    return html`<li><span class="cell ${tone}" role="img" aria-label="${word}">${mark}</span> ${spaced(type)}</li>`;
  })}</ul>`;
}
