import { WORTH_NAMES, WORTHS } from "../../fleet/grade-counts.ts";
import type { FleetReport } from "../../generated/results.ts";
import { blocks, code, fitting, table, text } from "../markdown-syntax.ts";
import { counted } from "../text.ts";
import { gapsOf, headline, namer, serversIn, serversLead, standingOf, timeLeft } from "./wording.ts";

/** Characters for each table, so that the whole fits in the 65,536 of a comment. */
const ROOM = { projects: 32_000, others: 5000 };

export function fleetMarkdown(report: FleetReport): string {
  const { ok, median_score, criteria, proven, grades, expiring_days } = report;
  const nameOf = namer(report);
  const page = blocks(
    `## Grimoire fleet: ${ok ? "PASS" : "FAIL"}`,
    `**${headline(report)}** · median score ${median_score ?? "unknown"} · ${proven} of ${counted(criteria, "criterion", "criteria")} proven`,
    section(
      "No audit",
      ["Project or file", "Cause"],
      gapsOf(report).map(({ source, message }) => [code(source), text(message)]),
    ),
    section(
      "Commonest findings",
      ["Check", "Severity", "Projects", "Findings", "For example"],
      report.findings.map((one) => [code(one.id), one.severity, one.projects, one.count, text(one.example)]),
    ),
    section(
      `Waivers that expire within ${counted(expiring_days, "day")}`,
      ["Expires", "Project", "Check", "Approved by", "Reason"],
      report.waivers.map((one) => [
        `${text(one.expires_at)}, ${timeLeft(one.days_left)}`,
        code(nameOf(one)),
        code(one.check_id),
        text(one.approved_by),
        text(one.reason),
      ]),
    ),
    section(
      "Proof grades",
      ["Grade", "Criteria", "The proof"],
      WORTH_NAMES.filter((name) => grades[name] > 0).map((name) => [code(name), grades[name], WORTHS[name].meaning]),
    ),
    section(
      "MCP servers",
      ["Server", "Projects", "Undeclared in"],
      report.mcp_servers.map(({ name, projects, undeclared }) => [code(name), projects, undeclared]),
    ),
    report.projects.some(({ mcp_complete }) => !mcp_complete) && serversLead(report),
    section(
      "Projects",
      ["Project", "Verdict", "Last gate", "Profile", "Score", "Errors", "Warnings", "Proven", "MCP servers", "Audited"],
      report.projects.map((one) => [
        code(nameOf(one)),
        one.ok ? "pass" : `**${standingOf(one)}**`,
        one.gate ?? "unknown",
        text(one.profile),
        one.score,
        one.error_count,
        one.warning_count,
        `${one.proven} / ${one.criteria}`,
        serversIn(one),
        text(one.generated_at.slice(0, 10)),
      ]),
      ROOM.projects,
    ),
  );
  return `${page}\n`;
}

function section(title: string, header: string[], rows: (string | number)[][], room = ROOM.others): string | false {
  const lines = rows.map((cells) => `| ${cells.join(" | ")} |`);
  const shown = fitting(lines, room).length;
  const more = shown < rows.length && `… and ${rows.length - shown} more; ${code("--json")} lists them all.`;
  return rows.length > 0 && blocks(`### ${title}`, table([header, ...rows.slice(0, shown)]), more);
}
