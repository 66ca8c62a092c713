import type { FleetProject, FleetReport } from "../../generated/results.ts";
import { type Content, html } from "../html/markup.ts";
import { badge, breakable, disclosure, emptyState, outOf, type Section, table } from "../html/parts.ts";
import { SCORE_TONES } from "../html/score.ts";
import { counted } from "../text.ts";
import { gapsOf, namer, serversIn, standingOf } from "./wording.ts";

const COLUMNS = ["Verdict", "Project", "Last gate", "Profile", "Score", "Findings", "Proven", "MCP servers", "Audited"];
/** More passing projects than this are folded. */
const FEW = 25;
const ERRORS_NAMED = 2;

export function projectsSection(report: FleetReport): Section {
  const nameOf = namer(report);
  const group = (ok: boolean, title: string) => {
    const rows = report.projects.filter((one) => one.ok === ok).map((one) => rowOf(one, nameOf(one)));
    const summary = html`<span class="name">${title}</span><span class="aside">${counted(rows.length, "project")}</span>`;
    return rows.length > 0 && disclosure(summary, table("fleet", COLUMNS, rows), !ok || rows.length <= FEW);
  };
  const none = report.projects.length === 0 && emptyState("None", "No audit was read.");
  return {
    id: "projects",
    title: "Projects",
    lead: "The lowest score first.",
    body: html`<div class="card">${group(false, "Failing")}${group(true, "Passing")}${none}</div>`,
  };
}

function rowOf(project: FleetProject, name: string): Content[] {
  const { ok, profile, score, score_status, error_count, warning_count, findings, proven, criteria } = project;
  const errors = findings.filter(({ severity }) => severity === "error");
  const counts = [
    error_count > 0 && counted(error_count, "error"),
    warning_count > 0 && counted(warning_count, "warning"),
  ];
  return [
    badge(ok ? "good" : "bad", standingOf(project)),
    html`<code class="name">${name}</code>`,
    project.gate ?? "unknown",
    profile,
    html`<span class="status ${SCORE_TONES[score_status]}">${score}</span>`,
    html`${counts.filter(Boolean).join(", ") || "none"}
      ${errors.slice(0, ERRORS_NAMED).map(({ id }) => html`<p><code>${breakable(id)}</code></p>`)}`,
    outOf(proven, criteria),
    serversIn(project),
    project.generated_at.slice(0, 10),
  ];
}

export function unreadableSection(report: FleetReport): Section {
  const rows = gapsOf(report).map(({ source, message }) => [html`<code class="name">${source}</code>`, message]);
  return {
    id: "unreadable",
    title: "No audit",
    lead: "Nothing is known of these projects, and no figure on this page counts them.",
    body: html`<div class="card">${table("unreadable", ["Project or file", "Cause"], rows)}</div>`,
  };
}
