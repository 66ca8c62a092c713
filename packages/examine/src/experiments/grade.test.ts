import { expect, test } from "vitest";
import { gradeOfGuard, gradeOfProof } from "./grade.ts";

const SEEN = {
  passes: { status: "passed" },
  "fails its check": { status: "failed", kind: "assertion" },
  crashes: { status: "failed", kind: "crash" },
  "misses a name": { status: "failed", kind: "missing" },
  "finds a value false": { status: "failed", kind: "missing", isOwnCheck: true },
  "fails in its setup": { status: "failed", kind: "setup" },
  hangs: { status: "failed", kind: "hung" },
  "does not load": { status: "unloaded" },
  "has no control": { status: "no_evidence", cause: "why" },
  "is not tried": undefined,
};

test.each([
  ["passes", "is not tried", "passed_before"],
  ["fails its check", "is not tried", "failed_before"],
  ["crashes", "is not tried", "failed_before"],
  ["has no control", "is not tried", "not_examined"],
  ["misses a name", "fails its check", "needs_the_change"],
  ["misses a name", "passes", "hollow"],
  ["finds a value false", "fails its check", "failed_before"],
  ["finds a value false", "passes", "hollow"],
  ["misses a name", "is not tried", "needs_the_change"],
  ["does not load", "fails its check", "needs_the_change"],
  ["does not load", "hangs", "needs_the_change"],
  ["does not load", "passes", "hollow"],
  ["does not load", "fails in its setup", "not_examined"],
  ["does not load", "has no control", "not_examined"],
  ["does not load", "is not tried", "not_examined"],
  ["fails in its setup", "misses a name", "needs_the_change"],
  ["hangs", "fails its check", "needs_the_change"],
])("a proof that %s on the old code, and %s on emptied functions, is %s", (old, emptied, grade) => {
  expect(gradeOfProof(SEEN[old], SEEN[emptied]).grade).toBe(grade);
});

test.each([
  ["fails its check", "preserved"],
  ["is not tried", "preserved"],
  ["passes", "hollow"],
  ["does not load", "not_examined"],
])("a guard that %s on emptied functions is %s", (emptied, grade) => {
  expect(gradeOfGuard(SEEN[emptied]).grade).toBe(grade);
});
