import { expect, test } from "vitest";
import { conditionProblem, evaluateCondition, factsNamed } from "./condition.ts";

const facts = { evidence_missing: false, score: 90, test_run: "failed", task_roles: ["planner", "reviewer"] };

test.each([
  [{ evidence_missing: false }, true],
  [{ evidence_missing: true }, false],
  [{ test_run: "Failed", score: 90 }, true],
  [{ test_run: "failed", score: 91 }, false],
  [{ test_run: ["stale", "failed"] }, true],
  [{ test_run: ["stale", "missing"] }, false],
  [{ score: { lt: 90 } }, false],
  [{ score: { lte: 90 } }, true],
  [{ score: { gt: 90 } }, false],
  [{ score: { gte: 90, lt: 95 } }, true],
  [{ score: { gte: 80, lt: 85 } }, false],
  [{ task_roles: "reviewer" }, true],
  [{ task_roles: ["implementer"] }, false],
  [{ not: { test_run: "passed" } }, true],
  [{ any: [{ evidence_missing: true }, { score: { lt: 95 } }] }, true],
  [{ any: [{ evidence_missing: true }, { not: { score: 90 } }] }, false],
  [{ provider_declared: false, evidence_missing: true }, false],
  [{ any: [{ provider_declared: false }, { score: 90 }] }, true],
])("%j is %s", (condition, holds) => {
  expect(evaluateCondition(condition, facts)).toEqual({ holds });
});

test.each([
  [{ provider_declared: false }, "provider_declared is not known here"],
  [{ not: { provider_declared: false } }, "provider_declared is not known here"],
  [{ any: [{ provider_declared: false }, { score: 1 }] }, "provider_declared is not known here"],
  [{ evidence_missing: true, moon_is_full: true }, "moon_is_full is not a fact"],
  [{ constructor: true }, "constructor is not a fact"],
  [{ evidence_missing: "yes" }, "takes true or false"],
  [{ test_run: "red" }, "takes one of passed"],
  [{ task_priority: "hihg" }, "takes one of low"],
  [{ test_run: [] }, "takes one of passed"],
  [{ test_run: { lt: 1 } }, "takes no bound"],
  [{ score: { below: 90 } }, "takes the bounds"],
  [{ score: { lt: "90" } }, "takes the bounds"],
  [{ score: {} }, "takes the bounds"],
  [{ any: [] }, "any takes a list"],
  [{}, "at least one fact"],
  ["score < 90", "must be a map"],
])("%j cannot be evaluated: %s", (condition, reason) => {
  expect(evaluateCondition(condition, facts)).toEqual({ holds: undefined, reason: expect.stringContaining(reason) });
});

test("a condition names its facts, and is held to its phase", () => {
  const condition = { level: 5, any: [{ not: { score: 100 } }, { level: 4 }] };
  expect(factsNamed(condition)).toEqual(["level", "score"]);
  expect(conditionProblem(condition, "pre_release")).toBeUndefined();
  expect(conditionProblem(condition, "pre_tool_call")).toBe("score is not known at pre_tool_call");
});
