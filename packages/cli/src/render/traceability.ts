import type { TraceabilityReport, UpstreamReport } from "@grimoire/standard";
import { indent, lines, type Paint, paragraphs, plural, table } from "./text.ts";

export function renderTraceability(report: TraceabilityReport, paint: Paint): string {
  const { verdicts, verified_requirements: verified, gaps, not_in_profile: lacking } = report;
  const rows = report.artifacts
    .filter(({ required }) => required)
    .map(({ artifact_type: type, requirements, controls }) => [
      type,
      ...(verdicts ? [verdicts[type] ?? ""] : []),
      shortIds(requirements, "AG-"),
      shortIds(controls, "CTRL-"),
    ]);
  const counts = [
    `${plural(report.covered_requirements.length, "requirement")} covered`,
    ...(verified ? [`${verified.length} verified`] : []),
    `${lacking.length} not in the profile`,
    plural(gaps.length, "gap"),
  ];

  const section = (title: string, entries: string[]) =>
    entries.length > 0 && lines(title, indent(lines(...entries), 2));
  const remedies = [...new Set(lacking.map(({ remedy }) => remedy))].flatMap((command) => [
    ...lacking.filter(({ remedy }) => remedy === command).map(({ id, label }) => `${id}  ${label}`),
    indent(paint.cyan(command), 2),
  ]);
  return paragraphs(
    table([["ARTIFACT", ...(verdicts ? ["VERDICT"] : []), "REQUIREMENTS (AG-)", "CONTROLS (CTRL-)"], ...rows], paint),
    section("Mandatory, and covered only by an artifact that the profile lacks:", remedies),
    section(
      paint.red("Gaps, which no artifact covers:"),
      gaps.map(({ id, label }) => `${id}  ${label}`),
    ),
    `${report.profile} (${report.level}), norm ${report.upstream_commit.slice(0, 7)}: ${counts.join(", ")}`,
  );
}

const shortIds = (ids: string[], prefix: string): string =>
  ids.map((id) => id.slice(prefix.length)).join(" ") || "none";

export function renderUpstream(report: UpstreamReport, paint: Paint): string {
  const verdict = {
    pinned: `${paint.green("pinned")}  The pinned revision is the head of ${report.branch}.`,
    unpinned: `${paint.red("unpinned")}  Set remote and commit under metadata.upstream_standard in the profile map.`,
    ahead: `${paint.yellow("ahead")}  The norm has moved. Reconcile the profile map with it, then update its commit.`,
    unreachable: `${paint.red("unreachable")}  ${report.reason} The pin is unverified, which is not up to date.`,
  };
  return paragraphs(
    lines(
      `Remote:  ${report.remote || "none"}`,
      `Pinned:  ${report.pinned_commit || "none"}${report.pinned_on && ` (${report.pinned_on})`}`,
      report.remote_head !== null && `Head:    ${report.remote_head}`,
    ),
    verdict[report.state],
  );
}
