// Notes what a survey saw, and settles in fresh processes what it left open.
import { relative, sep } from "node:path";
import type { Bench } from "../../lab/bench.ts";
import { languageOf } from "../../languages/all.ts";
import type { Start } from "../../runners/runner.ts";
import type { TestResult } from "../../runners/test.ts";
import { SPENT } from "./budget.ts";
import { SOME_TEST } from "./evidence.ts";
import { filesByHint } from "./hints.ts";
import type { Hunt } from "./hunt.ts";
import type { Survey } from "./survey.ts";
import { hearingOn, programOn, runnersOn, type Testimony, type Witness } from "./witnesses.ts";

const UNSTEADY = "its tests do not do the same twice";

/** What a mutant must still face. */
interface Debt {
  /** Programs of tests, each with what stands in if it cannot be started on its own. */
  programs: Map<Witness, Witness>;
  /** For each survey, the files whose tests reached it. `SOME_TEST` asks for all of that survey. */
  files: Map<Survey, Set<string>>;
  /** No replay has let it live yet, so it is as likely to be killed as any. */
  isUntried: boolean;
}

export function pursuitOn(hunt: Hunt, bench: Bench) {
  const { subject, evidence, budget } = hunt;
  const fileOf = filesByHint(subject);
  const debts = new Map<number, Debt>();
  const witnesses = new Map<string, Witness>();
  const survivors = new Set<number>();
  let count = 0;
  const hear = hearingOn(bench, budget, () => count);

  function debtOf(mark: number): Debt {
    const debt = debts.get(mark) ?? { programs: new Map(), files: new Map(), isUntried: false };
    debts.set(mark, debt);
    return debt;
  }
  function owe(mark: number, survey: Survey, file: string, isUntried: boolean): void {
    const debt = debtOf(mark);
    debt.files.set(survey, (debt.files.get(survey) ?? new Set<string>()).add(file));
    debt.isUntried ||= isUntried;
  }
  function shared(key: unknown, make: () => Witness): Witness {
    const witness = witnesses.get(JSON.stringify(key)) ?? make();
    witnesses.set(JSON.stringify(key), witness);
    return witness;
  }

  function onFiles({ scope, passed, durationMs }: Survey, asked: ReadonlySet<string>): Witness {
    const files = [...asked].sort();
    if (asked.has(SOME_TEST)) return shared(scope, () => runnersOn(bench, scope, [...passed], durationMs));
    const expected = [...passed].filter((name) => asked.has(subject.tests.get(name)?.id.file ?? SOME_TEST));
    return shared({ files }, () => runnersOn(bench, { files }, expected, durationMs));
  }

  /** The change's own tests, and then all that the program has. */
  function onProgram(program: Start, path: string, { durationMs }: Survey): Witness[] {
    const titles = (tests: Iterable<TestResult>) => [...tests].map(({ id }) => id.titles);
    const choices = hunt.own.length > 0 ? [titles(hunt.own), undefined] : [undefined];
    return choices.flatMap((tests) => {
      const argv = languageOf(path)?.mutation?.again?.(program.argv, tests, titles(subject.tests.values()));
      // The runtime may have copied the program to a path of its own, for each of its starts.
      const key = [program.cwd, argv?.[0]?.endsWith(".exe") || argv?.[0], argv?.slice(1).filter(isNoPath)];
      return argv ? shared(key, () => programOn(bench, { ...program, argv }, durationMs)) : [];
    });
  }

  async function note(survey: Survey): Promise<void> {
    count = Math.max(count, survey.count);
    const mutants = new Map(evidence.plan.mutants.map((mutant) => [mutant.mark, mutant]));
    const names = new Map([...subject.tests.values()].map(({ name, id }) => [`${[id.file, id.titles]}`, name]));
    for (const { file: whole, titles, reached, killed, spared } of survey.replays) {
      const file = relative(subject.change.root, bench.outward(whole)).replaceAll(sep, "/");
      const name = names.get(`${[file, titles]}`);
      for (const mark of reached) evidence.reach(mark, file);
      for (const mark of reached) owe(mark, survey, name ? file : SOME_TEST, !spared.includes(mark));
      for (const mark of killed) evidence.kill(mark, file);
      if (name && killed.some((mark) => mutants.get(mark)?.kind === "nudge")) evidence.noticing.add(name);
    }
    for (const { mark, hint, program } of survey.hits) {
      const [mutant, file] = [mutants.get(mark), await fileOf(hint)];
      for (const one of [file, SOME_TEST]) evidence.reach(mark, one);
      if (!mutant) continue;
      const programs = program ? onProgram(program, mutant.target.path, survey) : [];
      for (const one of programs) debtOf(mark).programs.set(one, onFiles(survey, new Set([SOME_TEST])));
      if (programs.length === 0) owe(mark, survey, SOME_TEST, true);
    }
  }

  function weigh(mark: number, testimony: Testimony): void {
    if (typeof testimony === "string") evidence.of(mark).doubt = testimony === "late" ? SPENT : UNSTEADY;
    else if ("killers" in testimony) {
      evidence.kill(mark, subject.tests.get(testimony.killers[0] ?? "")?.id.file ?? SOME_TEST);
    } else if (testimony.spared.includes(mark)) survivors.add(mark);
  }

  /** Mutants that have all been let live are tried together first, since they are likely to live again. */
  async function confirmTogether(marks: readonly number[]): Promise<void> {
    for (const survey of new Set(marks.flatMap((mark) => [...debtOf(mark).files.keys()]))) {
      const owing = marks.filter((mark) => debtOf(mark).files.has(survey));
      if (owing.length < 2) continue;
      const files = new Set(owing.flatMap((mark) => [...(debtOf(mark).files.get(survey) ?? [])]));
      subject.lab.announce(`${owing.length} mutants that no test has noticed`);
      const testimony = await hear(onFiles(survey, files), owing);
      for (const mark of typeof testimony === "object" && "spared" in testimony ? testimony.spared : []) {
        survivors.add(mark);
        debtOf(mark).files.delete(survey);
      }
    }
  }

  async function settle(mark: number, { programs, files }: Debt): Promise<void> {
    const others = new Set([...files].map(([survey, asked]) => onFiles(survey, asked)));
    for (const [program, instead] of programs) {
      const testimony = evidence.isKilled(mark) ? undefined : await hear(program, [mark]);
      if (testimony === "unfit") others.add(instead);
      else if (testimony) weigh(mark, testimony);
    }
    for (const witness of others) if (!evidence.isKilled(mark)) weigh(mark, await hear(witness, [mark]));
    if (!evidence.isKilled(mark) && !survivors.has(mark)) evidence.of(mark).doubt ??= UNSTEADY;
    debts.delete(mark);
  }

  /** Unless it is the `last` time, those that a replay has let live can wait: more tests are to come. */
  async function pursue({ isLast }: { isLast: boolean }): Promise<void> {
    const owing = evidence.alive().filter((one) => debts.has(one.mark) && evidence.counts(one, one.target));
    const isFresh = (mark: number) =>
      !survivors.has(mark) && (debtOf(mark).isUntried || debtOf(mark).programs.size > 0);
    const marks = owing.map(({ mark }) => mark);
    const [fresh, likely] = [marks.filter(isFresh), isLast ? marks.filter((mark) => !isFresh(mark)) : []];
    await confirmTogether(likely);
    const all = marks.filter((mark) => fresh.includes(mark) || likely.includes(mark));
    for (const [at, mark] of all.entries()) {
      const debt = debtOf(mark);
      if (debt.programs.size + debt.files.size > 0) subject.lab.announce(`mutant ${at + 1} of ${all.length}`);
      await settle(mark, debt);
    }
  }

  return { note, pursue };
}

const isNoPath = (word: string): boolean => !word.includes(sep);
