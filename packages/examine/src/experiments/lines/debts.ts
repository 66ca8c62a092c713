// Takes what a survey saw into the evidence, and notes which tests each mutant must still face in a fresh process.
import { languageOf } from "../../languages/all.ts";
import { runnerOf } from "../../runners/all.ts";
import type { Start } from "../../runners/runner.ts";
import type { TestResult } from "../../runners/test.ts";
import { SOME_TEST } from "./evidence.ts";
import { filesByHint } from "./hints.ts";
import type { Hunt } from "./hunt.ts";
import type { Survey } from "./survey.ts";
import type { Witness } from "./witnesses.ts";

export interface Debt {
  /** Programs of tests, each with the survey to repeat if it cannot be started on its own. */
  programs: Map<string, { witness: Witness; survey: Survey }>;
  /** For each survey, the files whose tests reached it. `SOME_TEST` asks for all of that survey. */
  files: Map<Survey, Set<string>>;
  /** Some test that reaches it has not replayed it. */
  isUntried: boolean;
  /** It has come through a fresh process. */
  hasSurvived: boolean;
}

export class Debts extends Map<number, Debt> {
  of(mark: number): Debt {
    const debt = this.get(mark) ?? { programs: new Map(), files: new Map(), isUntried: false, hasSurvived: false };
    this.set(mark, debt);
    return debt;
  }

  owe(mark: number, survey: Survey, file: string, { isUntried }: Pick<Debt, "isUntried">): void {
    const debt = this.of(mark);
    debt.files.set(survey, (debt.files.get(survey) ?? new Set<string>()).add(file));
    debt.isUntried ||= isUntried;
  }
}

/** Only the `waiting` tests are owed anything: the others have had their say in an earlier mode. */
export function noteReplays(hunt: Hunt, survey: Survey, debts: Debts, waiting: ReadonlySet<TestResult>): void {
  const { evidence, isExclusive } = hunt;
  const keyOf = (file: string | undefined, titles: string[]) => JSON.stringify([file, titles]);
  const tests = new Map(
    (isExclusive ? hunt.own : hunt.tests).map((test) => [keyOf(test.id.file, test.id.titles), test]),
  );
  for (const { file, titles, reached, killed, spared } of survey.replays) {
    const test = tests.get(keyOf(file, titles));
    if (isExclusive && !test) continue;
    // Where files share a process, one may see what a mutant did to the state while another ran.
    const owed = test && !runnerOf(test.id.runner)?.sharesProcess ? file : SOME_TEST;
    for (const mark of reached) {
      evidence.reach(mark, file);
      if (!test || isExclusive || waiting.has(test))
        debts.owe(mark, survey, owed, { isUntried: !spared.includes(mark) });
    }
    for (const mark of killed) evidence.kill(mark, file, test ? [test.name] : []);
  }
}

export async function noteHits(hunt: Hunt, survey: Survey, debts: Debts): Promise<void> {
  const { subject, evidence, isExclusive } = hunt;
  const fileOf = filesByHint(subject);
  const paths = new Map(evidence.plan.mutants.map(({ mark, target }) => [mark, target.path]));
  for (const { mark, hint, program } of survey.hits) {
    for (const file of [await fileOf(hint), SOME_TEST]) evidence.reach(mark, file);
    const path = paths.get(mark);
    if (path === undefined) continue;
    const witnesses = program ? programsOf(hunt, program, path, survey) : [];
    for (const witness of witnesses) debts.of(mark).programs.set(JSON.stringify(witness.start), { witness, survey });
    // Beside replays, such a hit is the work of some other test, or of loading.
    const isOwed = witnesses.length === 0 && !(isExclusive && survey.replays.length > 0);
    if (isOwed) debts.owe(mark, survey, SOME_TEST, { isUntried: true });
  }
}

/** The likeliest tests and then all that the program has or, in an exclusive hunt, each of its tests alone. */
function programsOf({ own, tests, isExclusive }: Hunt, program: Start, path: string, survey: Survey): Witness[] {
  const titlesOf = (some: readonly TestResult[]) => some.map(({ id }) => id.titles);
  const choices = isExclusive ? own.map((test) => [test]) : [...(own.length > 0 ? [own] : []), undefined];
  const witnesses = new Map<string, Witness>();
  for (const chosen of choices) {
    const argv = languageOf(path)?.mutation?.again?.(program.argv, chosen && titlesOf(chosen), titlesOf(tests));
    if (!argv) continue;
    const names = isExclusive ? (chosen ?? []).map(({ name }) => name) : [SOME_TEST];
    const expected = [...new Set([...(witnesses.get(`${argv}`)?.expected ?? []), ...names])];
    witnesses.set(`${argv}`, { start: { program: { ...program, argv } }, expected, expectedMs: survey.durationMs });
  }
  return [...witnesses.values()];
}
