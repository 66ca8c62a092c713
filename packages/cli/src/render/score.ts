import type { ScoreReport } from "@grimoire/standard";
import { renderFindings } from "./findings.ts";
import { indent, lines, type Paint, paragraphs, plural, table } from "./text.ts";

const GAINS_SHOWN = 3;

export function renderScore(report: ScoreReport, paint: Paint): string {
  const rows = Object.entries(report.dimensions).flatMap(([name, line]) =>
    line ? [[name, `${line.earned} / ${line.weight}`, `${line.errors}`, `${line.warnings}`]] : [],
  );
  const gains = report.improvements
    .slice(0, GAINS_SHOWN)
    .map(({ points, dimension, findings }) =>
      lines(paint.bold(`+${points} from ${dimension}`), indent(renderFindings(findings, paint), 2)),
    );
  const word = { pass: paint.green("PASS"), warn: paint.yellow("WARN"), fail: paint.red("FAIL") }[report.status];
  const limits = `fails below ${report.threshold}, warns below ${report.warn_below}`;
  const errors = report.errors > 0 ? `; ${plural(report.errors, "error")} to mend in any case` : "";

  return paragraphs(
    table([["DIMENSION", "EARNED", "ERRORS", "WARNINGS"], ...rows], paint),
    gains.length > 0 && "What would raise it most:",
    ...gains,
    `${word}  score, ${report.profile}: ${report.score} of 100 (${limits})${errors}`,
  );
}
