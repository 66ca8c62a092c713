// The order of the experiments, and what is left to say when they cannot be finished.
import { isProse } from "@grimoire/base";
import { revertedBy } from "../change/revert.ts";
import type { Findings, Graded, Wanted } from "../examination.ts";
import { isWholeCommand } from "../lab/exit-code.ts";
import { OutOfTime } from "../lab/trial.ts";
import { languageOf } from "../languages/all.ts";
import { wholeCodeOf } from "../languages/declared-tests.ts";
import { isProof } from "./grade.ts";
import type { Evidence } from "./lines/evidence.ts";
import { type JudgedLines, judgeLines, type LineOptions } from "./lines/lines.ts";
import { gradeTests } from "./old-code.ts";
import { examineOldTests } from "./old-tests.ts";
import { failingOnBase } from "./on-base.ts";
import { shiftedCases } from "./shifted-cases.ts";
import { readShortcuts } from "./shortcuts/all.ts";
import { oneExample } from "./shortcuts/one-example.ts";
import { type Subject, withStatus } from "./subject.ts";

export interface Questions extends LineOptions {
  /** The tests to grade, given those that may prove the change. Default: all of those. */
  wanted?: ((candidates: string[]) => Wanted[]) | undefined;
  /** What an examination of the same change and run found. Only what it left open is looked at. */
  earlier?: Findings | undefined;
}

export const noFindings = (): Findings => ({
  old_tests: [],
  renamed: [],
  added_tests: [],
  now_passing: [],
  grades: [],
  failed_on_base: [],
  reverts: [],
  lines: [],
  gaps: [],
  weakened: [],
  shortcuts: [],
});

/** `lateness` is the cause to give for what the time limit leaves unjudged. */
export async function findingsOf(subject: Subject, questions: Questions, lateness: string) {
  const { wanted = asProofs, earlier } = questions;
  const grades = earlier?.grades.filter(({ grade }) => grade !== "not_examined") ?? [];
  let known: Findings | undefined = earlier?.cause === undefined ? earlier : undefined;
  const open = async () => {
    const asked = wanted(await candidatesOf(subject, known ?? noFindings()));
    const left = new Map(asked.map((one) => [keyOf(one), one]));
    for (const graded of grades) left.delete(keyOf(graded));
    return [...left.values()];
  };

  let lines: JudgedLines | undefined;
  try {
    known ??= await aboutOldTests(subject);
    const asked = await open();
    lines = await judgeLines(
      subject,
      asked.map(({ test }) => test),
      questions,
      lateness,
    );
    const shown = {
      isNoticing: lines.evidence.isNoticing,
      callers: lines.evidence.callers,
      onlyRearranges: lines.isAllChecked && subject.sources.chosen.length === 0,
    };
    grades.push(...(await gradeTests(subject, asked, shown)));
    const grade = (tests: string[]) => gradeTests(subject, asProofs(tests), shown);
    const shifted = await shiftedCases(subject, known.added_tests, grades, grade);
    known = { ...known, added_tests: known.added_tests.map((name) => shifted.get(name)?.test ?? name) };
    grades.push(...shifted.values());
    grades.push(...(await gradeTests(subject, guardsAmong(subject, grades), shown)));
  } catch (error) {
    if (!(error instanceof OutOfTime)) throw error;
    grades.push(...(await open()).map((one) => ({ ...one, grade: "not_examined" as const, cause: lateness })));
  }
  lines ??= await judgeLines(subject, [], questions, lateness);

  const isProven = grades.some(isProof);
  const old = known ?? { ...noFindings(), cause: lateness };
  const isRefactor = lines.isAllChecked && !isProven && old.old_tests.length === 0;
  const found = {
    ...old,
    ...lines.findings(isProven),
    grades: isRefactor ? asPreserved(grades) : grades,
    shortcuts: earlier?.shortcuts ?? (await shortcutsIn(subject, lines.evidence, old)),
  };
  return { ...found, now_passing: await untouchedAmong(subject, found), memory: lines.memory };
}

async function shortcutsIn(subject: Subject, evidence: Evidence, { old_tests }: Findings) {
  const isMissed = old_tests.some(({ on_new_source }) => on_new_source === "failed");
  const read = (await readShortcuts({ ...subject, sources: subject.sources.files })).filter(
    ({ kind }) => kind !== "guard_deleted" || !isMissed,
  );
  const { mode } = evidence;
  if (!mode || read.some(({ kind }) => kind === "special_cased")) return read;
  return [...read, ...((await subject.lab.inOwnTime(() => oneExample(subject, evidence, mode))) ?? [])];
}

/** In a refactor, a test that passes on the old code too is what holds it in place. */
function asPreserved(grades: readonly Graded[]): Graded[] {
  const guards = new Set(grades.flatMap(({ test, grade }) => (grade === "preserved" ? test : [])));
  return grades.map((one) =>
    one.grade === "passed_before" && !one.cause && guards.has(one.test) ? { ...one, grade: "preserved" } : one,
  );
}

const asProofs = (tests: string[]): Wanted[] => tests.map((test) => ({ test, preserves: false }));

/** Where the code changes and no test shows it, the tests may still hold a refactor in place, or check nothing at all. */
function guardsAmong({ files }: Subject, grades: readonly Graded[]): Wanted[] {
  const changesCode = files.some(({ path, oldCode }) => oldCode && languageOf(path));
  const isSettled = grades.some(({ grade, preserves }) => preserves || !["passed_before", "hollow"].includes(grade));
  const unmoved = changesCode && !isSettled ? grades.filter(({ grade }) => grade === "passed_before") : [];
  return unmoved.map(({ test }) => ({ test, preserves: true }));
}

const keyOf = ({ test, preserves }: Wanted): string => `${preserves} ${test}`;

async function aboutOldTests(subject: Subject): Promise<Findings> {
  const old = await examineOldTests(subject);
  // Taking back a commit that only added a test is dropping that test.
  const mayRevert = old.old_tests.length > 0 && subject.files.some(({ path, oldCode }) => oldCode && !isProse(path));
  return {
    ...noFindings(),
    ...old,
    reverts: mayRevert ? await revertedBy(subject.change) : [],
    failed_on_base: await failingOnBase(subject, withStatus(subject.tests.values(), "failed")),
  };
}

/** A change that adds no test may have extended or rewritten an old one. */
async function candidatesOf({ files, tests, today }: Subject, { added_tests }: Findings): Promise<string[]> {
  if (added_tests.length > 0 || !files.some(({ oldCode }) => oldCode)) return added_tests;
  const changed = new Set(files.flatMap(({ path, oldTests }) => (oldTests ? path : [])));
  const passing = withStatus(tests.values(), "passed");
  const wholeCommand = changed.size > 0 ? passing.filter(({ id }) => isWholeCommand(id)) : [];
  return [...wholeCommand, ...(await today.within(changed, passing)).keys()].map(({ name }) => name);
}

/** The tests that fail on the old code, and that the base has with the same code. */
async function untouchedAmong({ tests, base, today }: Subject, found: Findings): Promise<string[]> {
  const touched = new Set([...found.added_tests, ...found.old_tests.map(({ name }) => name)]);
  const untouched: string[] = [];
  for (const { test } of found.grades.filter(isProof)) {
    const id = !touched.has(test) && tests.get(test)?.id;
    if (!id) continue;
    const [was, is] = [(await base.locate(id)).declared, (await today.locate(id)).declared];
    if (was && is && wholeCodeOf(was) === wholeCodeOf(is)) untouched.push(test);
  }
  return untouched;
}
