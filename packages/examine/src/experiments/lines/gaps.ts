// From the evidence to the status of each line, and to the few things that are worth saying. Pure.
import { groupBy } from "@grimoire/base";
import type { Gap, Line } from "../../examination.ts";
import { KINDS, type Mutant } from "../../languages/mutants.ts";
import { contains } from "../../languages/tokens.ts";
import type { Evidence } from "./evidence.ts";
import type { Target } from "./plan.ts";

const MOST_NOTES = 3;
const MOST_TESTS = 3;
const WORST_FIRST: readonly Line["status"][] = ["not_run", "unchecked", "not_examined", "checked"];
const WITHHELD = "a mutant there could change files or reach the network, and this sandbox is only a copy";

/** What a mutant does to its code. */
export const FAULTS: Record<Mutant["kind"], string> = {
  nudge: "gives a slightly different result",
  condition: "is never true",
  operand: "is dropped",
  skip: "is left out",
  blank: "gives nothing",
  value: "gets another value",
};

type Fate =
  | { is: "checked" | "not_run" }
  | { is: "unchecked"; survivor: Mutant }
  | { is: "unjudged" | "unmutated"; cause: string }
  /** It runs, and has nothing that a mutant could change. Or it need not run, and does not. */
  | { is: "plain" | "spared" };

function fateOf(target: Target, evidence: Evidence): Fate {
  const { probe, isOptional } = target;
  if (!evidence.isReached(probe)) {
    const { doubt } = evidence.of(probe);
    return isOptional ? { is: "spared" } : doubt ? { is: "unjudged", cause: doubt } : { is: "not_run" };
  }
  const mutants = target.mutants.filter((one) => evidence.counts(one, target));
  if (mutants.length > 0 && evidence.withheld.has(target)) return { is: "unmutated", cause: WITHHELD };

  const alive = mutants.filter(({ mark }) => !evidence.isKilled(mark)).sort((a, b) => rankOf(a) - rankOf(b));
  // That an error is never passed on, say, is no news where the branch need not run.
  const survivor = alive.find(({ mark }) => !evidence.of(mark).doubt && (!isOptional || evidence.isReached(mark)));
  if (survivor) return { is: "unchecked", survivor };
  if (alive.length < mutants.length) return { is: "checked" };
  const cause = alive.map(({ mark }) => evidence.of(mark).doubt).find(Boolean);
  return cause ? { is: "unjudged", cause } : { is: "plain" };
}

const rankOf = ({ kind }: Mutant): number => KINDS.indexOf(kind);

type Judged = Target & { fate: Fate };

const judgedBy = (evidence: Evidence): Judged[] =>
  evidence.plan.targets.map((target) => ({ ...target, fate: fateOf(target, evidence) }));

/** `isProven`: some test fails without the change, so the tests do notice it. */
export function gapsOf(evidence: Evidence, { isProven }: { isProven: boolean }): Gap[] {
  const judged = judgedBy(evidence);
  return [...unreached(judged), ...survivors(judged, evidence, isProven), ...unjudged(judged)];
}

export function linesOf(evidence: Evidence): Line[] {
  const judged = judgedBy(evidence);
  const checked = new Set(
    judged.flatMap(({ fate, routine, path }) => (fate.is === "checked" ? (routine ?? path) : [])),
  );
  const statusOf = ({ fate, routine, path }: Judged): Line["status"] =>
    WORST_FIRST.find((one) => one === fate.is) ??
    (fate.is === "plain" && checked.has(routine ?? path) ? "checked" : "not_examined");
  const shown = judged.filter(({ fate }) => fate.is !== "spared");
  return groupsOf(shown, ({ path, line }) => `${path}:${line}`).map((group) => {
    const [{ path, line }] = group;
    const status = WORST_FIRST.find((one) => group.map(statusOf).includes(one)) ?? "checked";
    const killers = group.flatMap(({ mutants }) => mutants.flatMap(({ mark }) => evidence.killersOf(mark)));
    const tests = [...new Set(killers)].slice(0, MOST_TESTS);
    return { path, line, status, ...(tests.length > 0 && { checked_by: tests }) };
  });
}

const groupsOf = (some: readonly Judged[], keyOf: (one: Judged) => unknown) => [...groupBy(some, keyOf).values()];

const gapOf = (kind: Gap["kind"], [{ path, line }, ...others]: [Judged, ...Judged[]], code: string): Gap => ({
  kind,
  path,
  line,
  code,
  others: [...new Set(others.flatMap((other) => (other.line === line ? [] : other.line)))],
});

/** One for each function, or for a whole file in which nothing runs. */
function unreached(judged: readonly Judged[]): Gap[] {
  const running = new Set(
    judged.flatMap(({ path, routine, fate }) => (fate.is === "not_run" || fate.is === "spared" ? [] : [path, routine])),
  );
  const those = judged.filter(({ fate }) => fate.is === "not_run");
  return groupsOf(those, ({ path, routine }) => (running.has(path) && routine) || path).map((group) => ({
    ...gapOf("not_run", group, group[0].text),
    ...(group[0].routine && { within: group[0].routine.name }),
    ...(group[0].isInNewRoutine && !running.has(group[0].routine) && { is_whole: true }),
  }));
}

/** A result that no test notices is a gap. So is a change that no test notices at all. Other survivors are often noise. */
function survivors(judged: readonly Judged[], evidence: Evidence, isProven: boolean): Gap[] {
  const notRun = judged.filter(({ fate }) => fate.is === "not_run");
  const ranked = judged
    .flatMap((one) => (one.fate.is === "unchecked" ? { one, mutant: one.fate.survivor } : []))
    // A branch that is never taken is named already.
    .filter(({ one }) => !notRun.some((inner) => inner.path === one.path && contains(one, inner)))
    .sort((a, b) => rankOf(a.mutant) - rankOf(b.mutant));
  // The same fault in several places is said once.
  const all = ranked.filter(
    ({ mutant }, at) =>
      mutant.kind === "nudge" || at === ranked.findIndex((other) => other.mutant.text === mutant.text),
  );
  const isNoticed = isProven || evidence.plan.mutants.some(({ mark }) => evidence.isKilled(mark));
  const count = Math.max(all.filter(({ mutant }) => mutant.kind === "nudge").length, isNoticed ? 0 : 1);
  return all.slice(0, count + MOST_NOTES).map(({ one, mutant }, at) => {
    const test = [mutant.mark, one.probe].flatMap((mark) => evidence.of(mark).reachedBy).find(Boolean);
    return {
      ...gapOf(at < count ? "unnoticed" : "survivor", [one], mutant.text),
      fault: FAULTS[mutant.kind],
      ...(test && { test }),
    };
  });
}

/** One for each file and cause. */
function unjudged(judged: readonly Judged[]): Gap[] {
  const causeOf = ({ fate }: Judged) => ("cause" in fate ? fate.cause : "");
  return groupsOf(judged.filter(causeOf), (one) => `${one.path} ${causeOf(one)}`).map((group) => ({
    ...gapOf(group[0].fate.is === "unjudged" ? "unjudged" : "unmutated", group, group[0].text),
    cause: causeOf(group[0]),
  }));
}
