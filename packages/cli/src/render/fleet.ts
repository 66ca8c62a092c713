import type { FleetReport } from "@grimoire/standard";
import { verdictWord } from "./findings.ts";
import { lines, type Paint, paragraphs, plural, table } from "./text.ts";

const MOST = { projects: 20, others: 10 };

export function renderFleet(report: FleetReport, paint: Paint): string {
  const { ok, passed, projects, findings, waivers, mcp_servers, unreadable, missing = [], proven, criteria } = report;
  const first = (header: string[], rows: (string | number)[][], most = MOST.others) =>
    rows.length > 0 &&
    lines(
      table([header, ...rows.slice(0, most).map((row) => row.map(String))], paint),
      rows.length > most && `… and ${rows.length - most} more; --json lists them all.`,
    );
  const unread = unreadable.length > 0 ? `; ${plural(unreadable.length, "file")} gave no audit` : "";
  return paragraphs(
    first(
      ["PROJECT", "VERDICT", "LAST GATE", "PROFILE", "SCORE", "PROVEN", "AUDIT"],
      projects.map((one) => [
        one.project,
        one.ok ? "pass" : one.stale ? "stale" : "fail",
        one.gate ?? "unknown",
        one.profile,
        one.score,
        `${one.proven}/${one.criteria}`,
        one.source,
      ]),
      MOST.projects,
    ),
    first(
      ["FINDING", "SEVERITY", "PROJECTS"],
      findings.map((one) => [one.id, one.severity, one.projects]),
    ),
    first(
      ["WAIVER", "PROJECT", "CHECK", "EXPIRES"],
      waivers.map((one) => [
        one.waiver_id,
        one.project,
        one.check_id,
        `${one.expires_at}${one.days_left < 0 ? " (expired)" : ""}`,
      ]),
    ),
    first(
      ["MCP SERVER", "PROJECTS", "UNDECLARED IN"],
      mcp_servers.map((one) => [one.name, one.projects, one.undeclared]),
    ),
    lines(
      ...(report.superseded ?? [])
        .slice(0, MOST.others)
        .map(({ source, by }) => paint.dim(`${source} is left out: ${by} is of the same project, and no older.`)),
      ...missing.map((name) => `${paint.red("missing")}  ${name} sent no audit.`),
      ...unreadable.map(({ source, message }) => `${paint.red("error")}  ${source}: ${message}`),
    ),
    `${verdictWord(ok, paint)}  fleet: ${passed} of ${plural(projects.length + missing.length, "project")} passed, ${proven} of ${criteria} criteria proven${unread}`,
  );
}
