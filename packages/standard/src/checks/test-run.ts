import { shellWord, someOf } from "@grimoire/base";
import { acceptanceOf } from "../evidence/acceptance.ts";
import { NO_TESTS, storedReasons } from "../evidence/reasons.ts";
import { PATHS, placeOfRun } from "../files/layout.ts";
import { type Fault, fault } from "../findings/finding.ts";
import type { TestRun } from "../generated/records.ts";
import type { Project } from "../project/project.ts";
import { boundTests } from "../runs/bound-tests.ts";
import { editedSinceRun, type RunState } from "../runs/test-run.ts";
import { testCommandOf } from "../runs/test-settings.ts";
import type { Task } from "../tasks/task.ts";
import { hasPassed } from "./dates.ts";
import { checkTree } from "./tree.ts";

/** Holds what a task declares to its recorded run. `verify` only asks for a run once a criterion is marked passed. */
export async function checkTestRun(project: Project, task: Task, run: RunState | undefined): Promise<Fault[]> {
  const isOwed = acceptanceOf(project, task.id).criteria.some(({ status }) => status === "passed");
  const faults = [...(await checkRun(project, task.id, run, isOwed)), ...checkAgainstRun(project, task, run)];
  const isExcused = ({ id }: Fault) =>
    id === NO_TESTS && storedReasons(project, task.id).some((one) => one.finding === id);
  return faults.filter((one) => !isExcused(one));
}

/** Whether a recorded run can be believed, and what it says. */
export async function checkRun(project: Project, task: string, run: RunState | undefined, isOwed: boolean) {
  const place = placeOfRun(task);
  const faults = run ? [...checkTree(project, run.fingerprint, place)] : [];
  if (run?.trust === "tampered") faults.push(fault("acceptance.test_run_tampered", place, { task }));
  else if (run && run.trust !== "trusted") faults.push(fault("acceptance.test_run_untrusted", place, { task }));

  // A project without tests has a record only to keep its checks in.
  if (testCommandOf(project) === undefined) {
    const settings = project.yaml("project_context").exists ? PATHS.projectContext : ".";
    if (isOwed && hasNoCommand(project)) faults.push(fault("acceptance.no_test_command_detected", settings));
  } else if (run?.fresh) faults.push(...checkOutcome(project, task, run.fresh));
  else if (isOwed && run?.stale && run.trust !== "tampered" && run.record?.ok) {
    const files = run.stale === "content" ? await editedSinceRun(project, run) : ["the test command"];
    const change = `${files?.length ? someOf(files) : "files"} changed`;
    faults.push(fault("acceptance.test_run_stale", place, { task, change }));
  }
  return faults;
}

/** Settings that cannot be read are a finding of their own, and say nothing of the tests. */
const hasNoCommand = (project: Project): boolean =>
  testCommandOf(project) === undefined && project.yaml("project_context").faults.length === 0;

export function* checkOutcome(project: Project, task: string, run: TestRun): Iterable<Fault> {
  const place = placeOfRun(task);
  yield* checkUnsteadyTests(project, run, place);
  if (run.ok === false) yield redRun(project, place, run);
  if (run.ok === null) yield { ...fault(NO_TESTS, place), subjects: ["the tests"] };
  if (run.unread_runners) {
    const found = fault("acceptance.runner_unread", place, { runners: someOf(run.unread_runners) });
    yield run.dropped?.some(({ last }) => last === "failed") ? { ...found, severity: "error" } : found;
  } else if (run.ok && !run.tests) yield fault("acceptance.test_count_unknown", place);
}

/** The criteria that a task marks passed, against the run. A red run is one error, whatever rests on it. */
export function* checkAgainstRun(project: Project, { id: task }: Task, run: RunState | undefined): Iterable<Fault> {
  const { criteria, path } = acceptanceOf(project, task);
  const passed = criteria.filter(({ status }) => status === "passed");
  const [first] = passed;
  if (!first) return;
  const hasCommand = testCommandOf(project) !== undefined;
  const fresh = hasCommand ? run?.fresh : undefined;
  const wasGreen = run?.trust !== "tampered" && run?.record?.ok === true;
  if (hasCommand && (fresh ? fresh.ok === false : !wasGreen)) {
    return yield fault("acceptance.passed_without_test_run", { path, line: first.row.line }, { task });
  }
  for (const { id, test, row } of fresh || hasNoCommand(project) ? passed : []) {
    const problem = test && boundTests(fresh, test).problem;
    if (!test || !problem) continue;
    const runners = fresh?.unread_runners;
    yield runners
      ? { ...fault("acceptance.runner_unread", placeOfRun(task), { runners: someOf(runners) }), severity: "error" }
      : fault("acceptance.proof_test_not_passed", { path, line: row.line }, { task, id, test, problem });
  }
}

/** A test that passes only sometimes, or is let fail, stays in sight. */
function* checkUnsteadyTests(project: Project, run: TestRun, place: string): Iterable<Fault> {
  const { flaky = [], quarantined = [], tests, examination } = run;
  if (flaky.length > 0) yield fault("acceptance.test_flaky", place, { tests: someOf(flaky) });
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
  place: string,
  { cause = "The tests failed.", tests, quarantined = [] }: TestRun,
): Fault {
  const found = fault("acceptance.test_run_failed", place, { cause });
  const test = tests?.failed.find((name) => !quarantined.some((entry) => entry.name === name));
  if (test === undefined) return found;
  const quarantine = `grimoire standard gate quarantine ${shellWord(root)} --test ${shellWord(test)} --reason "<why>"`;
  return {
    ...found,
    remedy: `Fix that, and run the gate again. Only for an unrelated test that fails on the base too: ${quarantine}`,
  };
}
