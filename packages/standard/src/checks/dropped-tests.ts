import { someOf } from "@grimoire/base";
import { reasonsOf } from "../evidence/reasons.ts";
import { taskPaths } from "../files/layout.ts";
import { fold } from "../files/terms.ts";
import type { Fault } from "../findings/finding.ts";
import { fault } from "../findings/finding.ts";
import type { TestRun } from "../generated/records.ts";
import type { Project } from "../project/project.ts";
import { knownTests } from "../runs/test-run.ts";
import type { Task } from "../tasks/task.ts";

type Dropped = NonNullable<TestRun["dropped"]>[number];

/** Tests that earlier local runs had, and this one has not. This needs no git, and knows the task's own tests too. */
export function* checkDroppedTests(
  project: Project,
  { id: task }: Task,
  record: TestRun,
  hasNoCommand: boolean,
): Iterable<Fault> {
  // A run that broke outside any test, or was stopped, has dropped nothing yet. It is red in any case.
  if (!hasNoCommand && record.ok === false && (!record.tests?.failed.length || record.exit_code === null)) return;
  // A project that has lost its test command has dropped every test.
  const gone = hasNoCommand
    ? knownTests(record)
    : (record.dropped ?? []).filter((test) => !isLeftToExamination(test, record));
  const excused = new Set(
    gone.length > 0 ? reasonsOf(project, task).tests.flatMap(({ kind, test }) => (kind === "hollow" ? [] : test)) : [],
  );
  const dropped = gone.filter(({ name }) => !excused.has(fold(name)));
  if (dropped.length === 0) return;

  const failing = dropped.filter(({ last }) => last === "failed");
  const names = [
    ...failing.map(({ name }) => `${name} (was failing)`),
    ...dropped.filter(({ last }) => last === "passed").map(({ name }) => name),
  ];
  const found = fault("acceptance.tests_dropped", taskPaths(task).test_run, { task, tests: someOf(names) });
  const isGrave = failing.length > 0 || hasNoCommand || !record.collected;
  // Where there is a base, it is the examination that demands a reason for a passing test.
  const isDemanded = isGrave || (record.examination?.base === null && dropped.some(({ replaced }) => !replaced));
  yield project.requireProof && isDemanded
    ? { ...found, severity: "error" }
    : isGrave
      ? found
      : { ...found, severity: "warning" };
}

/** Whether the examination reports it, and no less gravely. */
const isLeftToExamination = ({ name, last }: Dropped, { examination }: TestRun): boolean =>
  !!examination?.old_tests.some((old) => old.name === name && (last === "passed" || old.status === "dropped"));
