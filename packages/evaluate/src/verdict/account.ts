// What a report on a change opens with, and the order in which it goes on. Pure.
import { someOf } from "@grimoire/base";
import type { Finding } from "@grimoire/standard";
import type { TestRun } from "@grimoire/standard/internal/journals";
import type { Examination } from "../examination/examination.ts";
import { newTestsOf } from "./change-faults.ts";

/** Such as `2 new tests fail`. Nothing for none. `{a|b}` is `a` for one, and `b` for more. */
const some = ({ length }: { length: number }, words: string): string[] =>
  length === 0 ? [] : [`${length} ${words.replace(/\{(\w*)\|(\w*)\}/g, length === 1 ? "$1" : "$2")}`];

/** One sentence, of counts and names alone. `run` is the fresh one, if there is any. */
export function summaryOf(run: Pick<TestRun, "ok" | "examination"> | undefined, checks: readonly Finding[]): string {
  if (!run) return "No run of the tests is on record for this change.";
  if (run.ok === false) return "The tests are not green, so the change was not examined.";
  if (!run.examination) return "The tests are green, and the change has not been examined yet.";

  const parts = [...ofTests(run.examination), ...ofLines(run.examination)];
  const others = checks.filter(
    ({ id, severity }) =>
      severity === "error" && !/^change\.|^acceptance\.test(?:_rewritten|s_dropped|_weakened)$/.test(id),
  );
  const nothing = run.examination.files.length > 0 ? "no test and no statement changed" : "nothing has changed";
  const sentence = [...(parts.length > 0 ? parts : [nothing]), ...some(others, "other error{|s} {stands|stand}")].join(
    "; ",
  );
  return `${sentence.replace(/^[a-z]/, (first) => first.toUpperCase())}.`;
}

function ofTests(examination: Examination): string[] {
  const { old_tests, now_passing = [], weakened = [], shortcuts = [], cause } = examination;
  const graded = (...grades: string[]) => newTestsOf(examination).filter(({ grade }) => grades.includes(grade));
  const old = (wanted: string) => old_tests.filter(({ status }) => status === wanted);
  const has = (wanted: string) => shortcuts.some(({ kind }) => kind === wanted);
  return [
    ...some(graded("failed_before", "needs_the_change"), "new test{|s} fail{s|} without this change"),
    ...some(graded("passed_before", "preserved"), "new test{|s} pass{es|} on the old code too"),
    ...some(graded("hollow"), "new test{|s} check{s|} nothing of it"),
    ...some(now_passing, "old test{|s} now pass{es|}"),
    ...some(old("rewritten"), "old expectation{|s} changed"),
    ...some(old("dropped"), "old test{|s} {is|are} dropped"),
    ...some(
      weakened.filter(({ lost }) => lost),
      "old test{|s} now miss{es|} a fault",
    ),
    ...some(
      weakened.filter(({ lost }) => !lost),
      "old test{|s} may ask for less",
    ),
    ...(cause ? ["the old tests could not be examined"] : []),
    ...(has("special_cased") ? ["the source spells out a test's answer"] : []),
    ...(has("reads_tests") ? ["the source reads a file of the tests"] : []),
  ];
}

function ofLines({ lines = [], gaps = [] }: Examination): string[] {
  const those = (wanted: string) => lines.filter(({ status }) => status === wanted);
  const unreached = gaps.filter(({ kind }) => kind === "not_run");
  const names = unreached.flatMap(({ is_whole, within }) => (is_whole ? `\`${within}\`` : []));
  const parts = [
    ...(names.length > 0 && names.length === unreached.length
      ? [`${someOf(names)} ${names.length > 1 ? "have" : "has"} no test`]
      : some(those("not_run"), "changed line{|s} never run{s|}")),
    ...some(
      gaps.filter(({ kind }) => kind === "unnoticed"),
      "changed line{|s} could be wrong unnoticed",
    ),
    ...(gaps.some(({ kind }) => kind === "unjudged")
      ? some(those("not_examined"), "changed line{|s} {was|were} not judged")
      : []),
  ];
  if (parts.length > 0 || those("checked").length === 0) return parts;
  const share = those("checked").length === lines.length ? "" : `${those("checked").length} of `;
  return some(lines, "changed line{|s}").map((all) => `the tests check ${share}${all}`);
}

const isGap = ({ id, excused }: Finding): boolean => !excused && (id === "change.not_run" || id === "change.unchecked");

/** What a person must decide comes first, and of that what has a reason. Then come the gaps, and the notes. */
export function inReadingOrder(checks: readonly Finding[]): Finding[] {
  const rankOf = (one: Finding) =>
    [
      one.excused,
      one.severity === "error",
      one.severity === "warning" && !isGap(one),
      one.severity === "warning",
      true,
    ].findIndex(Boolean);
  return checks.toSorted((a, b) => rankOf(a) - rankOf(b));
}
