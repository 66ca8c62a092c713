import type { ExaminationReport } from "@grimoire/standard";
import { renderFindings, wordOf } from "./findings.ts";
import { excerpt, GRADE_WIDTH, gradeWord } from "./gate.ts";
import type { Paint } from "./text.ts";
import { indent, lines, paragraphs, plural } from "./text.ts";

const FATES = {
  rewritten: "fails on the new source as the base had it, and passes now that it was changed",
  gone: "is gone",
  skipped: "is skipped now",
};

export function renderExamination(report: ExaminationReport, paint: Paint): string {
  const { test_run: run, base, changed_files, new_tests, old_tests, now_passing, cause } = report;
  const ran = `Ran ${run.command} (${run.ok ? "green" : "not green"}${run.collected === null ? "" : `, ${plural(run.collected, "test")}`})`;
  if (run.ok === false)
    return paragraphs(
      ran,
      excerpt(run.output_excerpt, paint),
      renderFindings(report.checks, paint),
      `${wordOf(report.verdict, paint)}  Only a green change can be examined.`,
    );

  const since = `${plural(changed_files.length, "file")} changed since ${base.slice(0, 7)}.`;
  const entry = (word: string, name: string, meaning: string) =>
    lines(`${word}${name}`, indent(paint.dim(meaning), GRADE_WIDTH));
  const count = (status: string) => old_tests.filter((test) => test.status === status).length;
  const old = cause
    ? "old tests not examined"
    : `old tests: ${count("rewritten")} rewritten, ${count("dropped")} dropped`;
  const proven = new_tests.filter((test) => test.proven).length;
  const added = new_tests.length > 0 ? `${proven} of ${new_tests.length} proven` : "none";
  return paragraphs(
    lines(
      ran,
      changed_files.length > 0
        ? since
        : `${since} To examine the last commit: ${paint.cyan("grimoire examine --base HEAD~1")}`,
    ),
    new_tests.length > 0 &&
      lines(
        paint.bold("New tests"),
        ...new_tests.map((test) => entry(gradeWord(test, paint), test.name, test.meaning)),
      ),
    now_passing.length > 0 &&
      lines(
        paint.bold("Old tests that now pass"),
        ...now_passing.map((name) => `${paint.green("mended".padEnd(GRADE_WIDTH))}${name}`),
      ),
    old_tests.length > 0 &&
      lines(
        paint.bold("Old tests"),
        ...old_tests.map(({ name, status, now, on_new_source }) => {
          const fate =
            now === "passed"
              ? FATES.rewritten
              : `${FATES[now]}, and ${on_new_source === "passed" ? "would still pass" : "fails on the new source"}`;
          return entry(paint.red(status.padEnd(GRADE_WIDTH)), name, fate);
        }),
      ),
    renderFindings(report.checks, paint),
    `${wordOf(report.verdict, paint)}  ${old}; new tests: ${added}`,
  );
}
