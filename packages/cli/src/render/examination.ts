import type { ExaminationReport } from "@grimoire/standard";
import { renderInOrder, wordOf } from "./findings.ts";
import { excerpt, GRADE_WIDTH, gradeWord } from "./gate.ts";
import type { Paint } from "./text.ts";
import { indent, lines, paragraphs, plural } from "./text.ts";

export function renderExamination(report: ExaminationReport, paint: Paint): string {
  const { test_run: run, base, changed_files, new_tests, now_passing, verdict, summary, checks } = report;
  const ran = `Ran ${run.command} (${run.ok ? "green" : "not green"}${run.collected === null ? "" : `, ${plural(run.collected, "test")}`})`;
  const since = `${plural(changed_files.length, "file")} changed since ${base.slice(0, 7)}.`;
  const hint =
    changed_files.length > 0 ? "" : ` To examine the last commit: ${paint.cyan("grimoire examine --base HEAD~1")}`;
  const count = (wanted: string) => plural(checks.filter(({ severity }) => severity === wanted).length, wanted);
  return paragraphs(
    lines(`${wordOf(verdict, paint)}  ${summary}`, ran, since + hint),
    excerpt(run.output_excerpt, paint),
    renderInOrder(checks, paint),
    new_tests.length > 0 &&
      lines(
        paint.bold("New tests"),
        ...new_tests.map((test) =>
          lines(gradeWord(test, paint) + test.name, indent(paint.dim(test.meaning), GRADE_WIDTH)),
        ),
      ),
    now_passing.length > 0 &&
      lines(
        paint.bold("Old tests that now pass"),
        ...now_passing.map((name) => `${paint.green("mended".padEnd(GRADE_WIDTH))}${name}`),
      ),
    verdict !== "pass" && `${wordOf(verdict, paint)}  examine: ${count("error")}, ${count("warning")}`,
  );
}
