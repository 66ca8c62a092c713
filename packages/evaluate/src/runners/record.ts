import { isDeepStrictEqual } from "node:util";
import { type Fingerprint, fingerprintRepository } from "@grimoire/base";
import { withLock } from "@grimoire/standard/internal/files";
import { recordEvent, type TestRun } from "@grimoire/standard/internal/journals";
import type { Project } from "@grimoire/standard/internal/project";
import { contentOf, readRun, runWriter } from "@grimoire/standard/internal/runs";
import { nanoid } from "nanoid";
import { droppedTests, historyEvent } from "./history.ts";
import type { RunOptions } from "./options.ts";
import { outcomeOf } from "./outcome.ts";
import { keepRun } from "./started.ts";
import { runSteadily } from "./steady.ts";

export interface RecordOptions extends RunOptions {
  /** Record a result even when it repeats the last one. Otherwise that changes no file. */
  always?: boolean;
}

/** A project in which no run can be recorded says so before the run. */
export const requireWritable = ({ root }: Project): Promise<void> => withLock(root, () => {});

/** Runs the tests, and records the run for each task. */
export async function runAndRecord(
  project: Project,
  taskIds: readonly string[],
  command: string,
  options: RecordOptions,
): Promise<{ record: TestRun; fingerprint: Fingerprint }> {
  await requireWritable(project);
  const write = runWriter(project);
  const { suite, tested, fingerprint } = await runSteadily(project, command, options);
  const record: TestRun = {
    run_id: nanoid(12),
    recorded_at: project.now().toISOString(),
    ...outcomeOf(project, suite, { ...options, command }),
    ...(await contentOf(project, tested)),
  };
  keepRun(project, record, suite);
  await recordFor(project, taskIds, record, options.always, write);
  return { record, fingerprint };
}

/** A project that has no test command still needs a record, to seal its checks in. */
export async function recordNoTests(
  project: Project,
  taskIds: readonly string[],
): Promise<{ record: TestRun; fingerprint: Fingerprint }> {
  const fingerprint = await fingerprintRepository({ ...project, thorough: true });
  const content = await contentOf(project, fingerprint);
  const record = { command: "", ok: null, collected: 0, recorded_at: project.now().toISOString(), ...content };
  await recordFor(project, taskIds, record);
  return { record, fingerprint };
}

/** Records one run for each task, against what that task's earlier runs had. */
export function recordFor(
  project: Project,
  taskIds: readonly string[],
  run: TestRun,
  always = false,
  write = runWriter(project),
): Promise<void> {
  return withLock(project.root, () => {
    for (const taskId of taskIds) {
      const before = readRun(project, taskId);
      const trusted = before?.trust === "trusted" ? before.record : undefined;
      const own = {
        ...withFlaky(run, before?.record),
        task_id: taskId,
        dropped: droppedTests(project, taskId, run),
        checks: run.checks ?? trusted?.checks,
      };
      if (!always && trusted && isDeepStrictEqual(essence(trusted), essence(own))) continue;
      write(taskId, own);
      recordEvent(project, "acceptance.test_run", taskId, historyEvent(own));
    }
  });
}

/** A test that failed on this very content, and passes now, is as flaky as one that passed on a retry. */
function withFlaky(run: TestRun, before: TestRun | undefined): TestRun {
  if (!before || before.tree_fingerprint !== run.tree_fingerprint || before.command !== run.command) return run;
  const unsteady = new Set([...(run.flaky ?? []), ...(before.flaky ?? []), ...(before.tests?.failed ?? [])]);
  const flaky = run.tests?.passed.filter((name) => unsteady.has(name)) ?? [];
  return flaky.length > 0 ? { ...run, flaky } : run;
}

const essence = (run: TestRun): unknown[] => [
  run.command,
  run.ok,
  run.exit_code,
  run.fingerprint_algorithm,
  run.tree_fingerprint,
  run.tests,
  run.dropped,
  run.flaky,
];
