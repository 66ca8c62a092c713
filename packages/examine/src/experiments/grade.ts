// What a passing test proves of a change, given what it did without it. Pure.
import type { Grade, Graded } from "../examination.ts";
import type { Observation } from "../lab/observation.ts";

/** What a test did with the changed functions emptied. Undefined where the change has nothing that can be emptied. */
export type Emptied = Observation | undefined;

type Verdict = { grade: Exclude<Grade, "not_examined"> } | { grade: "not_examined"; cause: string };

/** `missed`: it ran, and found a name missing. `unloaded`: its own code never ran to an end. */
type OnOldCode = "passed" | "failed" | "missed" | "unloaded";

function onOldCode(seen: Exclude<Observation, { status: "no_evidence" }>): OnOldCode {
  if (seen.status !== "failed") return seen.status === "passed" ? "passed" : "unloaded";
  return ({ assertion: "failed", crash: "failed", missing: "missed", setup: "unloaded", hung: "unloaded" } as const)[
    seen.kind
  ];
}

/** A test that only misses the new code would fail there even if it checked nothing, so the old code cannot grade it. */
export const isUndecidedBy = (seen: Observation): boolean =>
  seen.status !== "no_evidence" && ["missed", "unloaded"].includes(onOldCode(seen));

export const neverStarted = (seen: Observation): boolean =>
  seen.status === "failed" ? seen.kind === "setup" : seen.status === "unloaded" || seen.status === "skipped";

export const isProof = ({ grade }: Graded): boolean => grade === "failed_before" || grade === "needs_the_change";

const notExamined = (cause: string): Verdict => ({ grade: "not_examined", cause });

/** Of a test that is meant to show new behaviour. */
export function gradeOfProof(old: Observation, emptied: Emptied): Verdict {
  if (old.status === "no_evidence") return notExamined(old.cause);
  const before = onOldCode(old);
  if (before === "passed") return { grade: "passed_before" };
  if (before === "failed") return { grade: "failed_before" };
  if (before === "missed" && old.status === "failed" && old.isOwnCheck) return unlessHollow(emptied, "failed_before");
  return emptied || before === "missed"
    ? unlessHollow(emptied, "needs_the_change")
    : notExamined("the old code cannot load it, and the change has no code that can be emptied");
}

/** Of a test that is meant to show that behaviour stays as it was. */
export const gradeOfGuard = (emptied: Emptied): Verdict => unlessHollow(emptied, "preserved");

function unlessHollow(emptied: Emptied, grade: Exclude<Grade, "not_examined">): Verdict {
  if (emptied?.status === "no_evidence") return notExamined(emptied.cause);
  if (emptied?.status === "passed") return { grade: "hollow" };
  if (emptied && neverStarted(emptied))
    return notExamined("it cannot even start once the changed functions are emptied");
  return { grade };
}
