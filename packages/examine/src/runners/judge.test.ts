import { expect, test } from "vitest";
import { judgeRun } from "./judge.ts";

const [passed, skipped] = [{ status: "passed" }, { status: "skipped" }];
const failed = { status: "failed", kind: "assertion", message: "" };

test.each([
  [undefined, { a: passed }, {}],
  [undefined, {}, { hasReport: false }],
  [undefined, { a: passed, flaky: failed, "flaky/case": failed }, { exitCode: 1 }],
  [undefined, { parent: failed, "parent > flaky": failed }, { exitCode: 1 }],
  ["tests_failed", { parent: failed, "parent > flaky": failed, "parent > other": failed }, { exitCode: 1 }],
  ["tests_failed", { a: failed }, {}],
  ["timed_out", { a: failed }, { timedOut: true, exitCode: null }],
  ["runner_failed", { a: passed }, { failures: [{ runner: "jest", message: "no database" }] }],
  ["no_test", { a: skipped }, {}],
  ["not_found", {}, { hasReport: false, exitCode: 127 }],
  ["exit_code", { a: passed }, { exitCode: 2 }],
  ["left_running", { a: passed }, { leftRunning: true }],
  ["unvouched", { a: passed }, { command: "jest; ./e2e.sh || true" }],
])("the fault is %s for the tests %j and %j", (fault, outcomes, { command = "jest", ...more }) => {
  const tests = Object.entries(outcomes).map(([name, outcome]) => ({ name, outcome }));
  const run = { exitCode: 0, hasReport: true, tests, failures: [], runners: ["jest"], launches: [], ...more };
  const quarantined = ["flaky", "parent > flaky"];
  const judged = judgeRun(run, { root: "/nowhere", command, timeoutMs: 1000, quarantined });
  expect([judged.ok, judged.fault]).toEqual([fault === "no_test" ? null : fault === undefined, fault]);
});
