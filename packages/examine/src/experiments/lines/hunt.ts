// Learns which tests reach the marks of a plan, and which mutants they kill: the likeliest tests first, and the rest only
// for what is still open.
import type { Edit } from "../../change/edits.ts";
import type { Bench } from "../../lab/bench.ts";
import type { Mode } from "../../lab/modes.ts";
import { UNFIT } from "../../lab/observation.ts";
import type { Scope } from "../../lab/trial.ts";
import type { TestResult } from "../../runners/test.ts";
import { inTurn, placed, type Subject } from "../subject.ts";
import type { Budget } from "./budget.ts";
import { noteCallers } from "./callers.ts";
import { Debts, noteHits, noteReplays } from "./debts.ts";
import type { Evidence } from "./evidence.ts";
import { nearEffects } from "./harm.ts";
import { pursue } from "./pursuit.ts";
import { type Survey, survey } from "./survey.ts";
import { Hearing } from "./witnesses.ts";

export const BROKEN = "the tests do not run once probes are added to it";

export interface Hunt {
  subject: Subject;
  evidence: Evidence;
  budget: Budget;
  /** What people call the tree, and how else it differs from the changed one. */
  label: string;
  edits: readonly Edit[];
  /** The tests that pass on it. Those that are `own` come first, with all others of their `files`. */
  tests: readonly TestResult[];
  own: readonly TestResult[];
  files: readonly string[];
  /** Only the `own` tests count, and only their kills matter. */
  isExclusive: boolean;
  /** The tests of which it matters whether each kills a mutant itself. */
  graded: readonly TestResult[];
  /** Whether runners may replay tests in their own processes. */
  isWarm: boolean;
}

/** The part of a hunt that says which tests come first, from those tests and the files that declare them. */
export const startingWith = (tests: ReadonlyMap<TestResult, string>): Pick<Hunt, "own" | "files"> => ({
  own: [...tests.keys()],
  files: [...new Set([...tests].map(([{ id }, path]) => id.file ?? path))],
});

/** Gives why some tests could not have their say, if some could not. */
export async function runHunt(hunt: Hunt): Promise<string | undefined> {
  const { subject, evidence } = hunt;
  const { lab } = subject;
  const unsafe = (await lab.kind()) === "copy" ? await nearEffects(subject.change.after, evidence.plan.targets) : [];
  for (const target of unsafe) evidence.withheld.add(target);

  let waiting = hunt.tests;
  for (const mode of await lab.modesFor("source")) {
    const { surveys, tried } = await lab.withBench(mode, (bench) => huntOn(hunt, bench, waiting));
    const passed = new Set(surveys.flatMap((one) => [...one.passed]));
    if (hunt.isExclusive && passed.size > 0) return undefined;
    if (hunt.isExclusive) continue;
    subject.vouchFor(passed, mode);
    if (passed.size > 0) evidence.mode ??= mode;
    await doubtLeaks(hunt, mode, surveys);
    if (!isWorthMore(evidence)) return undefined;

    const failed = tried.filter(({ name }) => !passed.has(name));
    const unfit = await subject.unfitAmong(await inTurn(failed, (test) => placed(subject.today, test)), mode);
    // A test that reads the text of the source fails for the probes alone, and kills nothing. Many that do are a fault of ours.
    const disturbed = failed.filter(({ name }) => !unfit.has(name));
    const isUnheard = ({ name }: TestResult) => !surveys.some(({ reported }) => reported.has(name));
    if (disturbed.some(isUnheard) || disturbed.length > passed.size) return BROKEN;
    waiting = waiting.filter((test) => !passed.has(test.name) && !disturbed.includes(test));
    if (waiting.length === 0) return undefined;
  }
  return UNFIT;
}

const isWorthMore = (evidence: Evidence): boolean => evidence.open().some((mark) => !evidence.of(mark).isExhausted);

async function huntOn(hunt: Hunt, bench: Bench, waiting: readonly TestResult[]) {
  const { subject, evidence, label } = hunt;
  await bench.lay([...hunt.edits, ...evidence.plan.edits(bench.folder)]);
  const [hearing, debts] = [new Hearing(bench, hunt.budget), new Debts()];
  const [surveys, tried]: [Survey[], TestResult[]] = [[], []];
  async function look(scope: Scope, tests: readonly TestResult[]): Promise<Survey> {
    subject.lab.announce(label);
    const found = await survey(hunt, bench, scope, tests);
    surveys.push(found);
    tried.push(...tests);
    hearing.count = Math.max(hearing.count, found.count);
    noteReplays(hunt, found, debts, new Set(waiting));
    await noteHits(hunt, found, debts);
    return found;
  }

  const own = new Set(hunt.own.map(({ name }) => name));
  const first = waiting.filter(({ name }) => own.has(name));
  const seen = first.length > 0 ? await look({ files: hunt.files }, first) : undefined;
  const rest = waiting.filter(({ name }) => !own.has(name) && !seen?.passed.has(name));
  // A command that does more than start its runners may reach code in ways of its own.
  const needsCommand = subject.prepares && evidence.mode === undefined;
  const hasRest = rest.length > 0 || (needsCommand && bench.mode.start === "runners");
  await pursue(hunt, hearing, debts, { isLast: false });
  if (hunt.isExclusive) return { surveys, tried };
  if (seen) await noteCallers(hunt, hearing, seen);
  if (seen?.passed.size !== 0 && hasRest && isWorthMore(evidence)) {
    const files = new Set(rest.map(({ id }) => id.file ?? ""));
    await look(needsCommand || files.has("") ? { files: [], whole: true } : { files: [...files] }, rest);
  }
  await pursue(hunt, hearing, debts, { isLast: true });
  return { surveys, tried };
}

/** Where tests may run another copy of a file that they never loaded here, their silence on it shows nothing. */
async function doubtLeaks({ subject, evidence }: Hunt, mode: Mode, surveys: readonly Survey[]): Promise<void> {
  const unloaded = evidence.plan.targets.filter(
    ({ loaded, probe }) => !evidence.isReached(loaded) && !evidence.isReached(probe),
  );
  const leak = unloaded.length > 0 && surveys.some(({ passed }) => passed.size > 0) && (await subject.lab.leakIn(mode));
  if (leak) for (const { probe } of unloaded) evidence.of(probe).doubt = leak;
}
