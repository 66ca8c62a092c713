import {
  isRuntimeEvent,
  knownTests,
  type Project,
  RUNTIME_JOURNAL,
  type RuntimeEvent,
  readJsonLines,
  readRun,
  TASK_ID,
  type TestRun,
} from "@grimoire/standard/internal";

type Dropped = NonNullable<TestRun["dropped"]>;

const MOST_JOURNALLED = 200;

/** The journal keeps the failing tests too, so that deleting or editing test-run.json does not make them forgotten. */
export function historyEvent(record: TestRun) {
  const { ok, command, exit_code, collected } = record;
  const failing = knownTests(record).flatMap(({ name, last }) => (last === "failed" ? [name] : []));
  return { ok, command, exit_code, collected, failing: failing.slice(0, MOST_JOURNALLED) };
}

/** The tests that ran in the task's earlier runs (for its first, in the project's latest) and did not run in this one. */
export function droppedTests(project: Project, taskId: string, { tests }: TestRun): Dropped {
  const { own, latest } = lastRunEvents(project.root, taskId);
  const previous = readRun(project, taskId)?.record;
  const inherited =
    latest?.task_id && TASK_ID.test(latest.task_id) ? readRun(project, latest.task_id)?.record : undefined;
  const failing = own?.details?.failing;

  const known = new Map(
    knownTests(previous ?? { ok: null, tests: inherited?.tests }).map(({ name, last }) => [name, last]),
  );
  for (const name of Array.isArray(failing) ? failing : []) known.set(String(name), "failed");
  for (const name of [...(tests?.passed ?? []), ...(tests?.failed ?? [])]) known.delete(name);
  return [...known].map(([name, last]) => ({ name, last }));
}

function lastRunEvents(root: string, taskId: string): { own?: RuntimeEvent; latest?: RuntimeEvent } {
  const last: { own?: RuntimeEvent; latest?: RuntimeEvent } = {};
  for (const { value } of readJsonLines(root, RUNTIME_JOURNAL)) {
    if (!isRuntimeEvent(value) || value.event_type !== "acceptance.test_run") continue;
    if (value.task_id === taskId) last.own = value;
    // A merge keeps both branches' lines in no particular order, and a run that broke early names no test.
    if (value.details?.collected && value.timestamp >= (last.latest?.timestamp ?? "")) last.latest = value;
  }
  return last;
}
