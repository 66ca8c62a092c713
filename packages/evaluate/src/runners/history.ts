import { branchTip } from "@grimoire/base";
import { storedReasons } from "@grimoire/standard/internal/evidence";
import { fold, PATHS, readJsonLines, TASK_ID } from "@grimoire/standard/internal/files";
import { isRuntimeEvent, type RuntimeEvent, type TestRun } from "@grimoire/standard/internal/journals";
import type { Project } from "@grimoire/standard/internal/project";
import { knownTests, readRun } from "@grimoire/standard/internal/runs";

type KnownTests = NonNullable<TestRun["dropped"]>;

const MOST_JOURNALLED = 200;

/** The journal keeps the failing tests too, so that deleting or editing test-run.json does not make them forgotten. */
export function historyEvent(record: TestRun) {
  const { ok, command, exit_code, collected } = record;
  const failing = knownTests(record).flatMap(({ name, last }) => (last === "failed" ? [name] : []));
  return { ok, command, exit_code, collected, failing: failing.slice(0, MOST_JOURNALLED) };
}

/** Each task's last run on the journal's record, and the task whose run is the latest to have named tests. */
function lastRuns(lines: Iterable<unknown>) {
  const byTask = new Map<string, RuntimeEvent>();
  let latest: { taskId: string; timestamp: string } | undefined;
  for (const event of lines) {
    if (!isRuntimeEvent(event) || event.event_type !== "acceptance.test_run") continue;
    const { task_id: taskId, timestamp } = event;
    if (!taskId || !TASK_ID.test(taskId)) continue;
    byTask.set(taskId, event);
    // A merge keeps both branches' lines in no particular order.
    if (event.details?.collected && timestamp >= (latest?.timestamp ?? "")) latest = { taskId, timestamp };
  }
  return { byTask, latest: latest?.taskId };
}

/**
 * The tests that did not run now, and ran in the task's earlier runs (for its first, in the project's latest). Passing
 * ones that the change itself had added are forgotten.
 */
export function droppedTests(project: Project, taskId: string, run: TestRun): KnownTests {
  const { byTask, latest } = lastRuns(journalValues(project.root));
  const own = byTask.get(taskId);
  const previous = readRun(project, taskId)?.record;
  const last = previous ?? (latest ? readRun(project, latest)?.record : undefined);
  if (last && isOfOtherWork(project, last, run)) return [];
  const earlier = previous ? knownTests(previous) : inheritedFrom(last);
  const known = new Map(earlier.map(({ name, last }) => [name, last]));
  const failing = own?.details?.failing;
  for (const name of Array.isArray(failing) ? failing : []) known.set(String(name), "failed");
  const dropped = droppedFrom(known, run);
  if (dropped.length === 0) return [];

  // One that was reported already, and has its reason, is let go.
  const reported = new Set(last?.dropped?.map(({ name }) => name));
  const excused = new Set(
    reported.size > 0 ? storedReasons(project, ...byTask.keys()).map(({ subject }) => subject) : [],
  );
  const added = new Set(previous || last?.branch !== run.branch ? last?.examination?.added_tests : []);
  const newcomers = [...(run.tests?.passed ?? []), ...(run.tests?.failed ?? [])]
    .filter((name) => !known.has(name))
    .map(homeOf);
  const replaced = new Set(earlier.flatMap((test) => (test.replaced ? test.name : [])));
  function isReplaced(name: string): boolean {
    const at = run.tests?.skipped.includes(name) ? -1 : newcomers.indexOf(homeOf(name));
    return replaced.has(name) || (at >= 0 && newcomers.splice(at, 1).length > 0);
  }
  return dropped
    .filter(
      ([name, last]) => !(reported.has(name) && excused.has(fold(name))) && !(last === "passed" && added.has(name)),
    )
    .map(([name, last]) => ({ name, last, ...(isReplaced(name) && { replaced: true }) }));
}

/**
 * Runs stay behind when another branch is checked out, whose tests are not these. Only uncommitted work comes along to
 * a new branch, and then both branches are still at the commit of the earlier run.
 */
function isOfOtherWork(project: Project, { branch, baseline }: TestRun, run: TestRun): boolean {
  if (!branch || branch === run.branch) return false;
  return baseline?.head !== run.baseline?.head || (branchTip(project, branch) ?? baseline?.head) !== baseline?.head;
}

/** The known tests that did not run, each with its last outcome. */
export function droppedFrom(known: ReadonlyMap<string, KnownTests[number]["last"]>, { tests }: TestRun) {
  const ran = new Set([...(tests?.passed ?? []), ...(tests?.failed ?? [])]);
  // A test that is new under the same name, in another file or suite, has only moved.
  const moved = new Set([...ran].filter((name) => !known.has(name)).map(ownName));
  return [...known].filter(([name]) => !ran.has(name) && !moved.has(ownName(name)));
}

/** What ran, and what was dropped while failing: opening a new task is no reason for that. */
const inheritedFrom = (record: TestRun | undefined): KnownTests =>
  record ? knownTests({ ...record, dropped: record.dropped?.filter(({ last }) => last === "failed") ?? [] }) : [];

/** A test's name without its file and its suites. */
export const ownName = (name: string): string => name.split(/ > |::/).at(-1) ?? name;

/** Its file, or for Go and Cargo its package. */
const homeOf = (name: string): string => name.split(/ > |::/)[0] ?? name;

function* journalValues(root: string): Iterable<unknown> {
  for (const { value } of readJsonLines(root, PATHS.journal)) yield value;
}
