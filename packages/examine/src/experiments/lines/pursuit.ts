// Settles in fresh processes what the surveys have left open.
import { languageOf } from "../../languages/all.ts";
import { SPENT } from "./budget.ts";
import type { Debt, Debts } from "./debts.ts";
import { SOME_TEST } from "./evidence.ts";
import type { Hunt } from "./hunt.ts";
import type { Survey } from "./survey.ts";
import type { Hearing, Testimony, Witness } from "./witnesses.ts";

const UNSTEADY = "its tests do not do the same twice";
/** An exclusive hunt only takes a sample, where each mutant costs a start of the runner. */
const MOST_STARTS = 12;

/** Unless it is the `last` time, mutants that have lived so far can wait: more tests are to come. */
export async function pursue(hunt: Hunt, hearing: Hearing, debts: Debts, { isLast }: { isLast: boolean }) {
  const { subject, evidence, isExclusive } = hunt;
  const isOwing = ({ programs, files }: Debt) => programs.size + files.size > 0;
  const isFresh = ({ hasSurvived, isUntried, programs }: Debt) => !hasSurvived && (isUntried || programs.size > 0);
  const alive = evidence.alive().flatMap((one) => (evidence.counts(one, one.target) ? one.mark : []));
  if (isLast)
    await confirmTogether(
      hunt,
      hearing,
      debts,
      alive.filter((mark) => !isFresh(debts.of(mark))),
    );

  const due = alive.filter((mark) => isOwing(debts.of(mark)) && (isLast || isFresh(debts.of(mark))));
  if (due.length > 0 && evidence.plan.targets.some(({ path }) => languageOf(path)?.mutation?.takesJobs)) {
    subject.lab.announce("the mutants, in one process");
    await prepareAll(hunt, hearing, debts, due);
  }
  for (const [at, mark] of due.entries()) {
    if (isExclusive && at >= MOST_STARTS && debts.of(mark).programs.size === 0) continue;
    subject.lab.announce(`mutant ${at + 1} of ${due.length}`);
    await settle(hunt, hearing, mark, debts.of(mark));
  }
}

/** Each program in turn, for the mutants that the earlier ones have left alive. */
async function prepareAll({ isExclusive }: Hunt, hearing: Hearing, debts: Debts, marks: readonly number[]) {
  let alive = marks;
  for (const [key, { witness }] of new Map(marks.flatMap((mark) => [...debts.of(mark).programs]))) {
    const owing = alive.filter((mark) => debts.of(mark).programs.has(key));
    if (owing.length > 0) await hearing.prepare([[], ...owing.map((mark) => [mark])].map((on) => [witness, on]));
    alive = alive.filter((mark) => isExclusive || !hearing.hasFailed(witness, mark));
  }
}

/** Mutants that have all lived so far are likely to live again, so one process tries them all. */
async function confirmTogether(hunt: Hunt, hearing: Hearing, debts: Debts, marks: readonly number[]): Promise<void> {
  for (const survey of new Set(marks.flatMap((mark) => [...debts.of(mark).files.keys()]))) {
    const owing = marks.filter((mark) => debts.of(mark).files.has(survey));
    if (owing.length < 2) continue;
    const files = new Set(owing.flatMap((mark) => [...(debts.of(mark).files.get(survey) ?? [])]));
    hunt.subject.lab.announce(`${owing.length} mutants that no test has noticed`);
    const testimony = await hearing.hear(witnessOf(hunt, survey, files), owing);
    for (const mark of typeof testimony === "object" && "spared" in testimony ? testimony.spared : []) {
      debts.of(mark).hasSurvived = true;
      debts.of(mark).files.delete(survey);
    }
  }
}

async function settle(hunt: Hunt, hearing: Hearing, mark: number, debt: Debt): Promise<void> {
  const { evidence, isExclusive } = hunt;
  const isNeeded = ({ expected }: Witness) =>
    !evidence.isKilled(mark) || (isExclusive && !expected.some((name) => evidence.killsOf(name).length > 0));
  function weigh(testimony: Testimony): void {
    if (typeof testimony === "string") evidence.of(mark).doubt = testimony === "late" ? SPENT : UNSTEADY;
    else if ("spared" in testimony) debt.hasSurvived ||= testimony.spared.includes(mark);
    else {
      const first = hunt.tests.find(({ name }) => name === testimony.killers[0]);
      evidence.kill(mark, first?.id.file ?? SOME_TEST, testimony.killers);
    }
  }

  for (const { witness, survey } of debt.programs.values()) {
    const testimony = isNeeded(witness) ? await hearing.hear(witness, [mark]) : undefined;
    if (testimony === "unfit") debt.files.set(survey, new Set([SOME_TEST]));
    else if (testimony) weigh(testimony);
  }
  for (const [survey, files] of debt.files) {
    if (!evidence.isKilled(mark)) weigh(await hearing.hear(witnessOf(hunt, survey, files), [mark]));
  }
  if (!evidence.isKilled(mark) && !debt.hasSurvived) evidence.of(mark).doubt ??= UNSTEADY;
  debt.programs.clear();
  debt.files.clear();
}

function witnessOf({ tests, own, isExclusive }: Hunt, survey: Survey, files: ReadonlySet<string>): Witness {
  const isWhole = files.has(SOME_TEST);
  const counted = (isExclusive ? own : tests).filter(
    ({ name, id }) => survey.passed.has(name) && (isWhole || files.has(id.file ?? SOME_TEST)),
  );
  return {
    start: { scope: isWhole ? survey.scope : { files: [...files].sort() } },
    expected: counted.map(({ name }) => name),
    expectedMs: survey.durationMs,
  };
}
