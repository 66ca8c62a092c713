import type { AuditReport, CombinedReport, VerifyReport } from "@grimoire/standard";
import { renderFindings, renderVerdict } from "./findings.ts";
import { indent, lines, type Paint, paragraphs, plural, table } from "./text.ts";

export const renderVerify = (report: VerifyReport, paint: Paint): string =>
  renderVerdict(report, `verify, ${report.profile}`, paint);

export function renderCombined(report: CombinedReport, paint: Paint): string {
  const { projects, checks } = report;
  const details = projects.map(({ path, error }) =>
    error
      ? lines(
          `${paint.red("error".padEnd(9))}${paint.bold(error.code)}  ${paint.dim(path)}`,
          indent(lines(error.message, error.remedy), 9),
        )
      : renderFindings(
          checks.filter(({ project }) => project === path),
          paint,
        ),
  );
  const rows = projects.map(({ path, profile = "", ok, error, error_count, warning_count }) => [
    path,
    profile,
    error ? "not judged" : ok ? "pass" : "fail",
    `${error_count}`,
    `${warning_count}`,
  ]);
  return paragraphs(
    ...details,
    table([["PROJECT", "PROFILE", "VERDICT", "ERRORS", "WARNINGS"], ...rows], paint),
    renderVerdict({ ...report, checks: [] }, `verify, ${plural(projects.length, "project")}`, paint),
  );
}

export function renderAudit(report: AuditReport, paint: Paint): string {
  const { score, traceability, tasks, mcp, dispatch, unavailable } = report;
  const criteria = tasks.flatMap((task) => task.criteria);
  const proven = criteria.filter(({ verdict }) => verdict === "proven").length;
  const { requirements, verified_requirements = [], gaps } = traceability;
  const verified = requirements.filter(({ id }) => verified_requirements.includes(id)).length;
  const declared = mcp?.servers.filter((server) => server.declared).length;
  const unreadable = mcp?.unreadable.length ? `; ${plural(mcp.unreadable.length, "source")} unreadable` : "";
  const overall = dispatch?.overall;

  const figures = [
    ["Score", `${score.score} of 100 (fails below ${score.threshold})`],
    ["Criteria", `${proven} of ${criteria.length} proven, in ${plural(tasks.length, "task")}`],
    ["Requirements", `${verified} of ${requirements.length} verified, ${plural(gaps.length, "gap")}`],
    ["MCP servers", mcp ? `${declared} of ${mcp.servers.length} declared${unreadable}` : "unknown"],
    ["Dispatches", overall?.total ? `${overall.resolved} of ${overall.total} resolved` : dispatch ? "none" : "unknown"],
  ];
  return paragraphs(
    renderFindings(report.checks, paint),
    lines(...figures.map(([name = "", value]) => `${paint.dim(name.padEnd(14))}${value}`)),
    lines(...unavailable.map(({ message }) => message)),
    renderVerdict({ ...report, checks: [] }, `audit, ${report.profile}`, paint),
  );
}
