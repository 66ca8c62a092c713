import type { Finding, GateReport } from "@grimoire/standard";
import { indent, lines, type Paint, paragraphs, plural } from "./text.ts";

/** What has a reason comes first. The most serious come last, next to the prompt, where `| tail` keeps them. */
const ORDER = ["info", "warning", "error"];
const rankOf = ({ severity, excused }: Finding): number => (excused ? -1 : ORDER.indexOf(severity));
const MOST_OF_A_KIND = 10;
const MARGIN = 9;

export const renderFindings = (findings: readonly Finding[], paint: Paint): string =>
  renderInOrder(
    findings.toSorted((a, b) => rankOf(a) - rankOf(b)),
    paint,
  );

/** A report on a change has its own order. */
export function renderInOrder(findings: readonly Finding[], paint: Paint): string {
  const totals = new Map<string, number>();
  for (const { id } of findings) totals.set(id, (totals.get(id) ?? 0) + 1);
  const seen = new Map<string, number>();

  const blocks = findings.map((finding) => {
    const rank = (seen.get(finding.id) ?? 0) + 1;
    seen.set(finding.id, rank);
    if (rank <= MOST_OF_A_KIND) return renderFinding(finding, paint);
    const more = `… and ${(totals.get(finding.id) ?? 0) - MOST_OF_A_KIND} more ${finding.id}; --json lists them all.`;
    return rank === MOST_OF_A_KIND + 1 && indent(more, MARGIN);
  });
  return lines(...blocks);
}

function renderFinding({ id, severity, message, path, line, remedy, waived }: Finding, paint: Paint): string {
  const colour = { error: paint.red, warning: paint.yellow, info: paint.cyan }[severity];
  const place = id.startsWith("change.") ? `${path}:${line}  ` : "";
  if (severity === "info" && !waived) return paint.dim(`${severity.padEnd(MARGIN)}${id}  ${place}${message}`);
  const waiver = waived && `Waived by ${waived.approved_by} until ${waived.expires_at}: ${waived.reason}`;
  return lines(
    `${colour((waived ? "waived" : severity).padEnd(MARGIN))}${paint.bold(id)}${path === "." ? "" : `  ${paint.dim(`${path}:${line}`)}`}`,
    indent(lines(message, waiver ?? (remedy.startsWith("grimoire ") ? paint.cyan(remedy) : remedy)), MARGIN),
  );
}

interface Judged {
  ok: boolean;
  checks: Finding[];
  error_count: number;
  warning_count: number;
}

export const verdictWord = (ok: boolean | null, paint: Paint): string => wordOf(ok ? "pass" : "fail", paint);

/** `PASS`, `REVIEW` or `FAIL`. */
export const wordOf = (verdict: GateReport["verdict"], paint: Paint): string =>
  ({ pass: paint.green, review: paint.yellow, fail: paint.red })[verdict](verdict.toUpperCase());

/** The findings, then one line such as `PASS  verify, governed: 0 errors, 2 warnings`. */
export function renderVerdict(report: Judged, subject: string, paint: Paint): string {
  const counts = `${plural(report.error_count, "error")}, ${plural(report.warning_count, "warning")}`;
  return paragraphs(renderFindings(report.checks, paint), `${verdictWord(report.ok, paint)}  ${subject}: ${counts}`);
}
