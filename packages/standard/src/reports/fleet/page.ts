import type { FleetReport } from "../../generated/results.ts";
import { frame } from "../html/frame.ts";
import { html, type Markup } from "../html/markup.ts";
import { figure, moment, outOf } from "../html/parts.ts";
import { counted } from "../text.ts";
import { projectsSection, unreadableSection } from "./projects.ts";
import { findingsSection, proofsSection, serversSection, waiversSection } from "./sections.ts";
import { gapsOf, headline } from "./wording.ts";

export function fleetPage(report: FleetReport): string {
  const sections = [findingsSection, waiversSection, proofsSection, serversSection, projectsSection];
  return frame({
    command: "fleet",
    ok: report.ok,
    summary: summary(report),
    sections: [...(gapsOf(report).length > 0 ? [unreadableSection] : []), ...sections].map((one) => one(report)),
    footer: `Made on ${moment(report.generated_at)} from the projects' audits.`,
  });
}

function summary(report: FleetReport): Markup {
  const { ok, projects, median_score, proven, criteria, waivers, expiring_days, mcp_servers } = report;
  const days = projects.map(({ generated_at }) => generated_at.slice(0, 10)).sort();
  const span = days[0] === days.at(-1) ? `on ${days[0]}` : `from ${days[0]} to ${days.at(-1)}`;
  const lowest = projects.reduce((least, { score }) => Math.min(least, score), 100);
  const expired = waivers.filter(({ days_left }) => days_left < 0).length;
  const undeclared = mcp_servers.filter((server) => server.undeclared > 0).length;
  return html`<div class="card summary">
    <div class="verdict ${ok ? "good" : "bad"}">
      <div>
        <p class="stamp">${ok ? "Pass" : "Fail"}</p>
        <h1>${headline(report)}</h1>
        ${days.length > 0 && html`<p class="lead">Audited ${span} · ${counted(report.profiles.length, "profile")}</p>`}
      </div>
    </div>
    <dl class="figures">
      ${figure("Median score", median_score ?? "unknown", median_score !== null && `the lowest is ${lowest}`)}
      ${figure("Criteria proven", outOf(proven, criteria), "against the base of their change")}
      ${figure("Waivers to renew", waivers.length, `within ${counted(expiring_days, "day")}${expired > 0 ? `; ${expired} expired` : ""}`)}
      ${figure("MCP servers", mcp_servers.length, `${undeclared} undeclared somewhere`)}
    </dl>
  </div>`;
}
