import type { Finding, GateReport, TestRunResult } from "@grimoire/standard";
import { renderVerdict, verdictWord } from "./findings.ts";
import { lines, type Paint, paragraphs, plural } from "./text.ts";

/** At a terminal the output has just scrolled by; elsewhere its end is all that the reader has. */
const excerpt = (output: string | undefined, paint: Paint): string | false =>
  !process.stderr.isTTY && !!output?.trim() && output.trimEnd().replace(/^/gm, paint.dim("| "));

const counted = (collected: number | null): string => (collected === null ? "" : `, ${plural(collected, "test")}`);

/** An agent reads this at every turn. That the cost objective has too little data is for `verify` and the JSON. */
const isNews = ({ id, severity, waived }: Finding): boolean =>
  id !== "dispatch.cost_slo" || severity !== "info" || !!waived;

export function renderGate(report: GateReport, paint: Paint): string {
  const { test_run: run, tasks = [report] } = report;
  const outcome = run && `${run.command} (${run.ok ? "green" : "not green"}${counted(run.collected)})`;
  const subject = tasks.map(({ task_id, state }) => `${task_id} (${state})`).join(", ");
  return paragraphs(
    lines(
      run?.reason === "executed" && `Ran ${outcome}`,
      run?.reason === "fresh_run" &&
        `Nothing changed since the last run of ${outcome}, so the tests were not run again.`,
      excerpt(run?.output_excerpt, paint),
    ),
    renderVerdict({ ...report, checks: report.checks.filter(isNews) }, `gate for ${subject}`, paint),
  );
}

export function renderTestRun(run: TestRunResult, paint: Paint): string {
  const outcome = run.cause ?? `${run.command} is green${counted(run.collected)}`;
  return paragraphs(
    !run.ok && excerpt(run.output_excerpt, paint),
    `${verdictWord(run.ok, paint)}  ${run.task_id}: ${outcome}`,
  );
}
