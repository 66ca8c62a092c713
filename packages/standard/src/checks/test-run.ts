import { changedSince, inAlgorithm, shellWord, someOf } from "@grimoire/base";
import { type Acceptance, readAcceptance } from "../evidence/acceptance.ts";
import { reasonsOf } from "../evidence/reasons.ts";
import { PATHS, taskPaths } from "../files/layout.ts";
import { type Fault, fault, topOf } from "../findings/finding.ts";
import type { TestRun } from "../generated/records.ts";
import type { Project } from "../project/project.ts";
import { boundTests } from "../runs/bound-tests.ts";
import type { RunState } from "../runs/test-run.ts";
import { testCommandOf } from "../runs/test-settings.ts";
import type { Task } from "../tasks/task.ts";
import { hasPassed } from "./dates.ts";
import { checkDroppedTests } from "./dropped-tests.ts";
import { checkTree } from "./tree.ts";

/**
 * Holds what a task declares to its recorded run. `verify` only asks for a run once a criterion is marked passed;
 * the gate, with `owed`, asks for one in any case.
 */
export async function checkTestRun(project: Project, task: Task, run: RunState | undefined, owed: boolean) {
  const paths = taskPaths(task.id);
  const acceptance = readAcceptance(project.markdown(paths.acceptance_record).data);
  const passed = acceptance.criteria.find(({ status }) => status === "passed");
  const passedAt = { path: paths.acceptance_record, line: passed?.row.line ?? 1 };
  const [place, values] = [topOf(paths.test_run), { task: task.id }];
  const command = testCommandOf(project);
  // Settings that cannot be read are a finding of their own, and say nothing of the tests.
  const hasNoCommand = command === undefined && project.yaml("project_context").faults.length === 0;
  const record = run?.trust === "tampered" ? undefined : run?.record;
  // A project without tests has a record only to keep its checks in.
  const fresh = command === undefined ? undefined : run?.fresh;
  const excused = record?.ok === null && reasonsOf(project, task.id).noTests.length > 0;
  const green = record?.ok === true || excused;
  const faults = run ? [...checkTree(project, run.fingerprint, paths.test_run)] : [];

  if (run?.trust === "tampered") faults.push(fault("acceptance.test_run_tampered", place, values));
  else if (run && run.trust !== "trusted") faults.push(fault("acceptance.test_run_untrusted", place, values));

  if (command === undefined) {
    if (hasNoCommand && (owed || passed))
      faults.push(fault("acceptance.no_test_command_detected", PATHS.projectContext));
  } else {
    if (run && green && run.stale && (owed || passed)) {
      faults.push(fault("acceptance.test_run_stale", place, { ...values, change: await describeChange(project, run) }));
    }
    if (passed && !green && !fresh) faults.push(fault("acceptance.passed_without_test_run", passedAt, values));
    const believed = fresh && (run?.trust === "trusted" || !project.enforce);
    if (owed && !believed) faults.push(fault("gate.test_run_missing", place, { ...values, command }));
  }

  if (fresh) faults.push(...checkUnsteadyTests(project, fresh, task));
  if (fresh?.ok === false) {
    faults.push(redRun(project, task, fresh));
    if (passed) faults.push(fault("acceptance.passed_without_test_run", passedAt, values));
  }
  if (fresh?.ok === null && !excused) faults.push(fault("acceptance.no_tests_collected", place, values));
  if (fresh?.unread_runners) return [...faults, unreadRunners(acceptance, fresh, task)];
  if (fresh?.ok && !fresh.tests) faults.push(fault("acceptance.test_count_unknown", place));
  if (fresh || hasNoCommand) faults.push(...checkTestProofs(acceptance, fresh, task));
  if (record) faults.push(...checkDroppedTests(project, task, record, hasNoCommand));
  return faults;
}

async function describeChange(project: Project, { stale, record, fingerprint }: RunState): Promise<string> {
  if (stale === "command") return "the test command changed";
  const files = await changedSince(record?.baseline, inAlgorithm(fingerprint, record?.fingerprint_algorithm), project);
  return `${files?.length ? someOf(files) : "files"} changed`;
}

function* checkTestProofs({ criteria }: Acceptance, run: TestRun | undefined, { id: task }: Task): Iterable<Fault> {
  for (const { id, status, test, row } of criteria) {
    const problem = status === "passed" && test && boundTests(run, test).problem;
    const place = { path: taskPaths(task).acceptance_record, line: row.line };
    if (test && problem) yield fault("acceptance.proof_test_not_passed", place, { task, id, test, problem });
  }
}

/** Nothing is known of these runners' tests, so none is said to be dropped, and no proof to have failed. */
function unreadRunners(acceptance: Acceptance, run: TestRun, task: Task): Fault {
  const runners = someOf(run.unread_runners ?? []);
  const found = fault("acceptance.runner_unread", taskPaths(task.id).test_run, { runners });
  const hidesFailure = run.dropped?.some(({ last }) => last === "failed");
  return hidesFailure || [...checkTestProofs(acceptance, run, task)].length > 0
    ? { ...found, severity: "error" }
    : found;
}

/** A test that passes only sometimes, or is let fail, stays in sight. */
function* checkUnsteadyTests(project: Project, run: TestRun, { id: task }: Task): Iterable<Fault> {
  const { flaky = [], quarantined = [], tests, examination } = run;
  if (flaky.length > 0) yield fault("acceptance.test_flaky", taskPaths(task).test_run, { tests: someOf(flaky) });
  for (const { name: test, reason, until, path } of quarantined) {
    const fails = tests?.failed.includes(test);
    if (fails && hasPassed(until ?? "", project.now())) {
      yield fault("acceptance.quarantine_refused", path, { test, problem: `its quarantine ended on ${until}` });
    } else if (fails && run.ok && !examination?.failed_on_base.includes(test)) {
      yield fault("acceptance.quarantine_refused", path, { test, problem: "it was not seen to fail on the base" });
    } else {
      yield fault("acceptance.test_quarantined", path, { test, outcome: fails ? "fails" : "no longer fails", reason });
    }
  }
}

function redRun(
  { root }: Project,
  { id: task }: Task,
  { cause = "The tests failed.", tests, quarantined = [] }: TestRun,
): Fault {
  const found = fault("acceptance.test_run_failed", taskPaths(task).test_run, { task, cause });
  const test = tests?.failed.find((name) => !quarantined.some((entry) => entry.name === name));
  if (test === undefined) return found;
  const quarantine = `grimoire standard gate quarantine ${shellWord(root)} --test ${shellWord(test)} --reason "<why>"`;
  return {
    ...found,
    remedy: `Fix that, and run the gate again. Only for an unrelated test that fails on the base too: ${quarantine}`,
  };
}
