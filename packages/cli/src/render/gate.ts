import type { ExcuseResult, Finding, GateReport, GradedProof, StatusReport, TestRunResult } from "@grimoire/standard";
import { renderSigned } from "./attestation.ts";
import { renderFindings, renderInOrder, verdictWord, wordOf } from "./findings.ts";
import { indent, lines, type Paint, paragraphs, plural } from "./text.ts";

/** The id that results have for work outside any task. People are not shown it. */
export const NO_TASK = "bootstrap";

/** At a terminal the output has just scrolled by; elsewhere its end is all that the reader has. */
export const excerpt = (output: string | undefined, paint: Paint): string | false =>
  !process.stderr.isTTY && !!output?.trim() && output.trimEnd().replace(/^/gm, paint.dim("| "));

const counted = (collected: number | null): string => (collected === null ? "" : `, ${plural(collected, "test")}`);

/** That the cost objective has too little data is for `verify` and the JSON. */
const isNews = ({ id, severity, waived }: Finding): boolean =>
  id !== "dispatch.cost_slo" || severity !== "info" || !!waived;

const PASSING_LINES = 5;

export function renderGate(report: GateReport, paint: Paint): string {
  const { test_run: run, check_runs: checks = [], examination, verdict, attestation } = report;
  const findings = report.checks.filter(isNews);
  const ran = [
    ...checks.map(({ name, command, ok, ran, output_excerpt }) =>
      lines(
        `${ran ? "Ran" : "Nothing changed since"} the check ${name}: ${command} (${ok ? "green" : "not green"})`,
        excerpt(output_excerpt, paint),
      ),
    ),
    ...(run?.command ? [lines(runLine(run), excerpt(run.output_excerpt, paint))] : []),
  ];
  const criteria = examination ? renderCriteria(report.task_id, examination, paint) : "";
  const opening = `${wordOf(verdict, paint)}  ${report.summary}`;
  const signed = attestation ? [renderSigned(attestation)] : [];
  if (verdict !== "pass") {
    const closing = `${wordOf(verdict, paint)}  ${countsOf(report)}`;
    return paragraphs(lines(opening, ...ran), renderInOrder(findings, paint), criteria, closing, ...signed);
  }

  // An agent reads this at every turn, so whatever does not fit is left to the JSON.
  const notes = findings.map((one) => renderFindings([one], paint));
  const counts = notes.length > 0 ? [paint.dim(`${plural(notes.length, "note")}; --json lists them.`)] : [];
  const layouts = [
    [...ran, criteria, ...notes],
    [...ran, ...notes],
    [...ran.slice(-1), ...notes],
    [...ran.slice(-1), ...counts],
  ].map((parts) => lines(opening, ...parts.filter(Boolean), ...signed));
  return layouts.find((text) => text.split("\n").length <= PASSING_LINES) ?? lines(opening, ...signed);
}

function runLine({ ran, command, ok, collected }: NonNullable<GateReport["test_run"]>): string {
  const outcome = `${command} (${ok ? "green" : "not green"}${counted(collected)})`;
  return ran ? `Ran ${outcome}` : `Nothing changed since the last run of ${outcome}, so the tests were not run again.`;
}

/** Such as `gate for T-1 (in_progress): 1 error, 0 warnings`, for a reader who sees only the end. */
function countsOf({ tasks = [], error_count, warning_count }: GateReport): string {
  const named = tasks.flatMap(({ task_id, state }) => (task_id === NO_TASK ? [] : `${task_id} (${state})`));
  return `gate${named.length > 0 ? ` for ${named.join(", ")}` : ""}: ${plural(error_count, "error")}, ${plural(warning_count, "warning")}`;
}

export function renderExcuse({ path, verdict, checks }: ExcuseResult, paint: Paint): string {
  const findings = checks.filter(({ severity }) => severity !== "info");
  return paragraphs(
    renderFindings(findings, paint),
    `${wordOf(verdict, paint)}  The reason is in ${path}. Commit it with the change.`,
  );
}

export function renderTestRun(run: TestRunResult, paint: Paint): string {
  const outcome = run.cause ?? `${run.command} is green${counted(run.collected)}`;
  return paragraphs(
    !run.ok && excerpt(run.output_excerpt, paint),
    `${verdictWord(run.ok, paint)}  ${run.task_id === NO_TASK ? "" : `${run.task_id}: `}${outcome}`,
  );
}

/** Each criterion, its proof, and what that is worth. */
export function renderCriteria(
  task_id: string,
  { proofs, unproven }: Pick<StatusReport, "proofs" | "unproven">,
  paint: Paint,
): string {
  const isShared = [...proofs, ...unproven].some((one) => one.task_id !== task_id);
  const heading = (one: (typeof unproven)[number]) =>
    `${isShared ? `${one.task_id} ` : ""}${one.criterion}  ${one.text}`;
  return lines(
    ...proofs.map((one) => {
      const proof = one.tests.length > 1 ? `${one.proof} (${one.tests.length} tests)` : (one.tests[0] ?? one.proof);
      return lines(
        `${gradeWord(one, paint)}${heading(one)}`,
        indent(paint.dim(`${proof}: ${one.meaning}`), GRADE_WIDTH),
      );
    }),
    ...unproven.map((one) => `${paint.yellow("open".padEnd(GRADE_WIDTH))}${heading(one)}`),
  );
}

export const GRADE_WIDTH = 11;

const WORDS: Partial<Record<GradedProof["grade"], string>> = {
  preserved: "holds",
  manual: "manual",
  not_examined: "unknown",
};

export function gradeWord({ proven, grade }: Pick<GradedProof, "proven" | "grade">, paint: Paint): string {
  const word = WORDS[grade] ?? (proven ? "proven" : "unproven");
  return (proven ? paint.green : word === "unproven" ? paint.red : paint.yellow)(word.padEnd(GRADE_WIDTH));
}
