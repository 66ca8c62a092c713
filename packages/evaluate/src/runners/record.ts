import { isDeepStrictEqual } from "node:util";
import { type Fingerprint, failure, fingerprintTree, maskSecrets } from "@grimoire/base";
import { runSuite } from "@grimoire/examine/internal";
import { withLock } from "@grimoire/standard/internal/files";
import { recordEvent, type TestRun } from "@grimoire/standard/internal/journals";
import type { Project } from "@grimoire/standard/internal/project";
import { soundData } from "@grimoire/standard/internal/project";
import { contentOf, readRun, runWriter, testCommandOf } from "@grimoire/standard/internal/runs";
import { nanoid } from "nanoid";
import { excerptOf, portableIn } from "./excerpt.ts";
import { droppedTests, historyEvent } from "./history.ts";
import { quarantinedTests } from "./quarantine.ts";
import { keepRun } from "./started.ts";
import { verdictOf } from "./verdict.ts";

const DEFAULT_TIMEOUT_S = 600;

/** A step of the gate that runs the project's code. */
export interface GateProgress {
  step: "check" | "tests" | "examination";
  /** The check's name, the test command, or the tree that the examination runs on, such as `the old code`. */
  subject: string;
}

export interface RunOptions {
  /** Default: `tests.timeout_s` of project-context.yaml, else ten minutes. */
  timeoutMs?: number | undefined;
  /** Receives the tests' output as it comes. */
  onOutput?: ((chunk: string) => void) | undefined;
  /** Told of each step before it starts. */
  onProgress?: ((step: GateProgress) => void) | undefined;
  signal?: AbortSignal | undefined;
}

export interface RecordOptions extends RunOptions {
  /** Record a result even when it repeats the last one. Otherwise that changes no file. */
  always?: boolean;
}

export const timeLimitOf = (project: Project, { timeoutMs }: RunOptions): number =>
  timeoutMs ?? (project.yaml("project_context").data?.tests?.timeout_s ?? DEFAULT_TIMEOUT_S) * 1000;

/** Runs the tests once in the working tree, and writes nothing. */
export async function runOnce(project: Project, command: string, options: RunOptions) {
  const { root, env } = project;
  const { onOutput, signal } = options;
  const [timeoutMs, junit] = [timeLimitOf(project, options), project.yaml("project_context").data?.tests?.junit];
  const inQuarantine = quarantinedTests(root);
  options.onProgress?.({ step: "tests", subject: maskSecrets(command, env) });
  const startedAt = Date.now();
  const suite = await runSuite({ root, command, env, timeoutMs, junit, onOutput, signal });
  signal?.throwIfAborted();
  // After the run: its reference is what the tests leave behind.
  const fingerprint = await fingerprintTree({ root, env, thorough: true });

  const portable = portableIn(project);
  const tests = suite.tests.map(({ outcome, ...test }) => ({
    ...test,
    outcome: outcome.status === "failed" ? { ...outcome, message: portable(outcome.message) } : outcome,
  }));
  const quarantined = inQuarantine.filter((entry) => tests.some(({ name }) => name === entry.name));
  const flaky = tests.flatMap(({ name, retried }) => (retried ? name : []));
  const conditions = { root, command, timeoutMs, quarantined: quarantined.map(({ name }) => name) };
  const { ok, cause, ...counted } = verdictOf({ ...suite, tests }, conditions);
  const record: TestRun = {
    run_id: nanoid(12),
    command: maskSecrets(command, env),
    ok,
    ...(cause && { cause: portable(cause) }),
    exit_code: suite.exitCode,
    recorded_at: project.now().toISOString(),
    duration_ms: Math.round(suite.durationMs),
    ...(await contentOf(project, fingerprint)),
    output_excerpt: excerptOf(portable(suite.outputTail)),
    runners: suite.runners,
    ...(suite.unread.length > 0 && { unread_runners: suite.unread }),
    ...counted,
    ...(flaky.length > 0 && { flaky }),
    ...(quarantined.length > 0 && { quarantined }),
  };
  return { record, fingerprint, suite: { ...suite, startedAt } };
}

/** A project in which no run can be recorded says so before the run. */
export const requireWritable = ({ root }: Project): Promise<void> => withLock(root, () => {});

/** Runs the tests once, and records the run for each task. */
export async function runAndRecord(
  project: Project,
  taskIds: readonly string[],
  command: string,
  options: RecordOptions,
): Promise<{ record: TestRun; fingerprint: Fingerprint }> {
  await requireWritable(project);
  const write = runWriter(project);
  const { record, fingerprint, suite } = await runOnce(project, command, options);
  keepRun(project, record, suite);
  await recordFor(project, taskIds, record, options.always, write);
  return { record, fingerprint };
}

/** A project that has no test command still needs a record, to seal its checks in. */
export async function recordNoTests(
  project: Project,
  taskIds: readonly string[],
): Promise<{ record: TestRun; fingerprint: Fingerprint }> {
  const fingerprint = await fingerprintTree({ ...project, thorough: true });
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

/** The options of a run, without whatever else the caller's object holds. */
export const runOptionsOf = ({ timeoutMs, onOutput, onProgress, signal }: RunOptions): RunOptions => ({
  timeoutMs,
  onOutput,
  onProgress,
  signal,
});

/** For the commands that can do nothing without one. */
export function knownCommand(project: Project): string {
  soundData(project.yaml("project_context"));
  const command = testCommandOf(project);
  if (command !== undefined) return command;
  throw failure(
    "no_test_command",
    `No test command is known in ${project.root}.`,
    "Set needs.commands.test-runner in project-context.yaml, or give examine --command.",
  );
}
