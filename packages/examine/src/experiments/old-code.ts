// Runs today's tests without the change: on the old code and, where that cannot tell, on emptied functions.
import { isDeepStrictEqual } from "node:util";
import type { Graded, Wanted } from "../examination.ts";
import type { Observation } from "../lab/observation.ts";
import type { Watched } from "../lab/observe.ts";
import { languageOf } from "../languages/all.ts";
import { wholeCodeOf } from "../languages/declared-tests.ts";
import type { Gives } from "../languages/language.ts";
import { piecesOf, wordsOf } from "../languages/tokens.ts";
import { emptying } from "./emptied.ts";
import { gradeOfGuard, gradeOfProof, isUndecidedBy, neverStarted } from "./grade.ts";
import { renamedOldCode } from "./renames.ts";
import { inTurn, placed, type Subject } from "./subject.ts";

const PASSED: Observation = { status: "passed" };
const FAILED: Observation = { status: "failed", kind: "crash", message: "" };
/** The words of a test that touches no code, such as `assert True` or `expect(1).toBe(1)`. */
const IDLE =
  /^(?:assert(?:True|Equals?|_eq)?|expect|to(?:Be|Equal|BeTruthy)|ok|(?:strict)?equal|true|pass|self|async|function|def|test|it|\d+)$/i;

const RENAMED = "it passes on the old code too, under the old names";

/** What the changed lines have shown. */
export interface OfLines {
  /** A test that has killed a mutant needs no emptied tree. */
  isNoticing(test: string): boolean;
  /** Nor does one that an emptied function is known to fail. */
  callers: ReadonlySet<string>;
  /** Statements moved or follow new names, and none was edited. */
  onlyRearranges: boolean;
}

/** Grades tests that pass now. */
export async function gradeTests(subject: Subject, wanted: readonly Wanted[], lines: OfLines): Promise<Graded[]> {
  const watched = (preserves: boolean) =>
    inTurn(
      wanted.flatMap((one) => (one.preserves === preserves ? (subject.tests.get(one.test) ?? []) : [])),
      (test) => placed(subject.today, test).then((own): Watched => ({ ...own, control: own })),
    );
  const [proofs, guards] = [await watched(false), await watched(true)];

  const edits = subject.files.flatMap(({ oldCode }) => oldCode ?? []);
  const old =
    edits.length > 0 ? await subject.observe({ label: "the old code", edits, varies: "source" }, proofs) : undefined;
  const undecided = proofs.filter(({ name }) => isUndecidedBy(old?.get(name) ?? PASSED));
  const onlyRenamed = new Set(
    lines.onlyRearranges ? undecided.map(({ name }) => name) : await passingRenamed(subject, undecided),
  );
  const inDoubt = (tests: readonly Watched[]) => tests.filter(({ name }) => !lines.isNoticing(name));
  async function withoutCode(tests: readonly Watched[], emptying: { sparesMoved: boolean }) {
    const others = tests.filter(({ name }) => !lines.callers.has(name));
    return new Map([
      ...tests.flatMap(({ name }) => (lines.callers.has(name) ? [[name, FAILED] as const] : [])),
      ...(await whenEmptied(subject, others, emptying)),
      ...(await hollowAmong(subject, tests)),
    ]);
  }
  const seen = {
    proofs: await withoutCode(inDoubt(undecided.filter(({ name }) => !onlyRenamed.has(name))), { sparesMoved: false }),
    guards: await withoutCode(inDoubt(guards), { sparesMoved: true }),
  };
  const emptied = (kind: keyof typeof seen, test: string) => (lines.isNoticing(test) ? FAILED : seen[kind].get(test));
  return wanted.map(({ test, preserves }): Graded => {
    if (preserves) return { test, preserves, ...gradeOfGuard(emptied("guards", test)) };
    if (onlyRenamed.has(test)) return { test, preserves, grade: "passed_before", cause: RENAMED };
    return { test, preserves, ...gradeOfProof(old?.get(test) ?? PASSED, emptied("proofs", test)) };
  });
}

/** Those that miss nothing in the old code but the new names of its functions. */
async function passingRenamed(subject: Subject, tests: readonly Watched[]): Promise<string[]> {
  const edits = tests.length > 0 && (await renamedOldCode(subject));
  if (!edits) return [];
  const seen = await subject.observe({ label: "the old code, with the new names", edits, varies: "source" }, tests);
  return [...seen].flatMap(([name, { status }]) => (status === "passed" ? name : []));
}

/**
 * Functions that give nothing would pass a test that expects nothing, and crash the setup of one that checks nothing.
 * Such tests are tried again with functions that give anything.
 */
async function whenEmptied(
  subject: Subject,
  tests: readonly Watched[],
  { sparesMoved }: { sparesMoved: boolean },
): Promise<Map<string, Observation>> {
  if (tests.length === 0) return new Map();
  const { before, after } = subject.change;
  const sources = await inTurn(
    subject.files.filter(({ oldCode }) => oldCode),
    async ({ path }) => ({ path, before: await before.outline(path), after: await after.outline(path) }),
  );
  const ofTests = new Set([
    ...tests.map(({ file = "" }) => file),
    ...subject.files.flatMap(({ path, side }) => (side === "source" ? [] : path)),
  ]);
  const named = wordsOf([...ofTests].map(after.read).join("\n"));
  const treeOf = (gives: Gives) =>
    ({ label: "the emptied tree", edits: emptying(sources, { gives, named, sparesMoved }), varies: "source" }) as const;

  const [nothing, anything] = [treeOf("nothing"), treeOf("anything")];
  if (nothing.edits.length === 0) return new Map();
  const seen = await subject.observe(nothing, tests);
  const those = (keep: (observation: Observation) => boolean) =>
    tests.filter(({ name }) => keep(seen.get(name) ?? FAILED));
  if (isDeepStrictEqual(nothing, anything)) {
    // A value that is blanked, or a function that panics, has no gentler form.
    for (const { name } of those(neverStarted)) seen.set(name, FAILED);
  } else {
    const again = await subject.observe(
      anything,
      those((one) => one.status === "passed" || neverStarted(one)),
    );
    for (const [name, observation] of again) if (!neverStarted(observation)) seen.set(name, observation);
  }
  return seen;
}

async function hollowAmong(subject: Subject, tests: readonly Watched[]): Promise<Map<string, Observation>> {
  const hollow = new Map<string, Observation>();
  for (const test of tests) if (await checksNothing(subject, test)) hollow.set(test.name, PASSED);
  return hollow;
}

/** Only a test's code tells this where there is nothing to empty, or where an emptied function fails all that call it. */
async function checksNothing({ today }: Subject, { id }: Watched): Promise<boolean> {
  const { path = "", declared } = await today.locate(id);
  if (declared?.kind !== "test") return false;
  const isIdle = [...wordsOf(declared.body)].every((word) => IDLE.test(word));
  return isIdle || languageOf(path)?.checksNothing?.(piecesOf(wholeCodeOf(declared))) === true;
}
