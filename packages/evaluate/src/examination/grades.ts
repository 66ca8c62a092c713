import { isDeepStrictEqual } from "node:util";
import { textNow } from "../change/files.ts";
import { blankChangedValues, emptyChangedFunctions } from "../change/syntax/functions.ts";
import type { Gives } from "../change/syntax/languages.ts";
import { syntaxOf } from "../change/syntax/parse.ts";
import { identifiersIn, testCodeOf } from "../change/syntax/tests.ts";
import type { Mixture } from "./copy.ts";
import type { CounterRun } from "./counter-runs.ts";
import { scopeOf } from "./counter-runs.ts";
import type { Examination } from "./examine.ts";
import { titleOf } from "./locate.ts";
import type { Subject } from "./subject.ts";
import { mixtureOf, runEach, UNFIT } from "./subject.ts";

export type Graded = Examination["grades"][number];
export type Wanted = Pick<Graded, "test" | "preserves">;

/** Grades tests that pass now by what they do without the change. */
export async function gradeTests(subject: Subject, wanted: readonly Wanted[]): Promise<Graded[]> {
  const oldCode = mixtureOf(subject.files, (file) => file.oldCode);
  const plain = wanted.flatMap(({ test, preserves }) => (preserves ? [] : test));
  const before = oldCode.size > 0 ? await outcomesOn(subject, "the old code", oldCode, plain) : undefined;
  const isOpen = ({ test, preserves }: Wanted) =>
    preserves || before?.get(test) === "absent" || before?.get(test) === "unloaded";
  const open = [...new Set(wanted.filter(isOpen).map(({ test }) => test))];
  const after = await outcomesWhenEmptied(subject, open);

  return wanted.map(({ test, preserves }): Graded => {
    const graded = (grade: Graded["grade"], cause?: string) => ({ test, preserves, grade, ...(cause && { cause }) });
    const [old = "passed", hollowed] = [preserves ? "absent" : before?.get(test), after.get(test)];
    if (old === "passed") return graded("passed_before");
    if (old === "failed") return graded("failed_before");
    if (old === "unfit" || hollowed === "unfit") return graded("not_examined", UNFIT);
    if (old === "prebuilt" || hollowed === "prebuilt")
      return graded("not_examined", "it needs an ignored build, which the test command does not make again");
    if (hollowed === "passed") return graded("hollow");
    if (hollowed === "unloaded")
      return graded("not_examined", "it cannot even start once the changed functions are emptied");
    if (preserves) return graded("preserved");
    if (old === "absent") return graded("failed_before");
    return hollowed
      ? graded("needs_the_change")
      : graded("not_examined", "the old code cannot load it, and the change has no code that can be emptied");
  });
}

/** `absent`: it ran, and missed the new code. `unloaded`: it did not run. `unfit`: it fails in any copy. `prebuilt`: it passed, perhaps on a build of the new source. */
type Outcome = "passed" | "failed" | "absent" | "unloaded" | "unfit" | "prebuilt";

async function outcomesOn(
  subject: Subject,
  label: string,
  mixture: Mixture,
  tests: string[],
): Promise<Map<string, Outcome>> {
  if (tests.length === 0) return new Map();
  const notPassing = ({ results }: CounterRun) => tests.filter((test) => results.get(test)?.outcome !== "passed");
  const first = await subject.runs.controlled(label, mixture, scopeOf(tests, subject.fileOf), notPassing);
  const results = await runEach(subject, label, mixture, tests, first);
  function outcomeOf(test: string): Outcome {
    const { outcome = first.hung && label === EMPTIED ? "failed" : "skipped", kind } = results.get(test) ?? {};
    if (outcome === "passed") return first.hadBuilds ? "prebuilt" : outcome;
    if (first.unfit.has(test)) return "unfit";
    return outcome !== "failed" || kind === "setup" ? "unloaded" : kind === "missing" ? "absent" : "failed";
  }
  return new Map(tests.map((test) => [test, outcomeOf(test)]));
}

const EMPTIED = "the emptied tree";

/**
 * Functions that give nothing would pass a test that expects nothing, and crash the setup of one that checks nothing.
 * Such tests are tried again with functions that give anything.
 */
async function outcomesWhenEmptied(subject: Subject, tests: string[]): Promise<Map<string, Outcome>> {
  const nothing = tests.length > 0 ? await emptiedTree(subject, tests, "nothing") : new Map();
  if (nothing.size === 0) return new Map();
  const outcomes = await outcomesOn(subject, EMPTIED, nothing, tests);
  const undecided = tests.filter((test) => outcomes.get(test) === "passed" || outcomes.get(test) === "unloaded");
  const anything = undecided.length > 0 ? await emptiedTree(subject, tests, "anything") : nothing;
  if (isDeepStrictEqual(anything, nothing)) {
    // A value that is blanked, or a function that panics, has no gentler form.
    for (const test of undecided) if (outcomes.get(test) === "unloaded") outcomes.set(test, "failed");
  } else {
    for (const [test, outcome] of await outcomesOn(subject, EMPTIED, anything, undecided))
      if (outcome !== "unloaded") outcomes.set(test, outcome);
  }
  for (const test of tests) if (await checksNothing(subject, test)) outcomes.set(test, "passed");
  return outcomes;
}

async function checksNothing({ change, fileOf }: Subject, test: string): Promise<boolean> {
  const path = fileOf(test) ?? "";
  const syntax = await syntaxOf(path);
  const text = syntax?.language.checksNothing && textNow(change, path);
  const code = syntax && text && !text.includes("should_panic") && testCodeOf(syntax, text, titleOf(test));
  return !!code && syntax.language.checksNothing?.(`${code.body} ${code.uses}`) === true;
}

/**
 * The working tree with each changed function emptied, and each changed value that the tests name. A change that has
 * no function has all of its values blanked.
 */
async function emptiedTree(
  { change, files, fileOf }: Subject,
  tests: readonly string[],
  gives: Gives,
): Promise<Mixture> {
  const named = identifiersIn([...new Set(tests.map(fileOf))].map((path) => textNow(change, path ?? "")).join("\n"));
  const [functions, values] = [new Map<string, string>(), new Map<string, string>()];
  let anyFunction = false;
  for (const { path, before, after, oldCode } of files) {
    const syntax = oldCode !== "now" && after !== "" && (await syntaxOf(path));
    if (!syntax) continue;
    const blanked = blankChangedValues(syntax, before, after, named) ?? after;
    const emptied = emptyChangedFunctions(syntax, before, blanked, gives);
    anyFunction ||= emptied !== undefined;
    if ((emptied ?? blanked) !== after) functions.set(path, emptied ?? blanked);
    const wholly = blankChangedValues(syntax, before, after);
    if (wholly) values.set(path, wholly);
  }
  return anyFunction ? functions : values;
}
