import {
  baselineOf,
  type Fingerprint,
  fingerprintTree,
  maskSecrets,
  oneLine,
  type Project,
  readRun,
  recordEvent,
  sealRun,
  signingKey,
  type TestRun,
  taskPaths,
  withLock,
  writeText,
} from "@grimoire/standard/internal";
import { nanoid } from "nanoid";
import { droppedTests, historyEvent } from "./history.ts";
import type { SuiteResult } from "./suite.ts";

const DEFAULT_TIMEOUT_S = 600;
const FAILURES_SHOWN = 5;
const EXCERPT_BYTES = 2048;

export interface RunOptions {
  /** Default: `tests.timeout_s` of project-context.yaml, else ten minutes. */
  timeoutMs?: number | undefined;
  /** Receives the tests' output as it comes. */
  onOutput?: ((chunk: string) => void) | undefined;
  signal?: AbortSignal | undefined;
}

/** Runs the tests once and records the run for each task. Without `always`, a repeated result changes no file. */
export async function runAndRecord(
  project: Project,
  taskIds: readonly string[],
  command: string,
  { always = false, onOutput, signal, ...options }: RunOptions & { always?: boolean },
): Promise<{ record: TestRun; fingerprint: Fingerprint }> {
  const { root, env } = project;
  const key = signingKey(project);
  const settings = project.yaml("project_context").data?.tests;
  const timeoutMs = options.timeoutMs ?? (settings?.timeout_s ?? DEFAULT_TIMEOUT_S) * 1000;
  const { runSuite } = await import("./suite.ts");
  const suite = await runSuite({ root, command, env, timeoutMs, junitPath: settings?.junit, onOutput, signal });
  signal?.throwIfAborted();

  // After the run: its reference is what the tests leave behind.
  const fingerprint = await fingerprintTree({ root, env, thorough: true });
  const baseline = await baselineOf(fingerprint, project);
  const mask = (text: string) => maskSecrets(text, env);
  // The record is committed, so it says nothing of this machine.
  const portable = (text: string) =>
    mask(text).replaceAll(`file://${root}/`, "").replaceAll(`${root}/`, "").replaceAll(root, ".");
  const tests = suite.tests?.map((test) => ({ ...test, name: mask(test.name), message: portable(test.message ?? "") }));
  const { ok, cause, ...counted } = verdictOf({ ...suite, tests }, timeoutMs);
  const record: TestRun = {
    run_id: nanoid(12),
    command: mask(command),
    ok,
    ...(cause && { cause: portable(cause) }),
    exit_code: suite.exitCode,
    recorded_at: project.now().toISOString(),
    duration_ms: Math.round(suite.durationMs),
    tree_fingerprint: fingerprint.digest,
    fingerprint_algorithm: fingerprint.algorithm,
    output_excerpt: lastBytes(portable(suite.outputTail)),
    runners: suite.runners,
    ...counted,
    ...(baseline && { baseline }),
  };

  await withLock(root, () => {
    for (const taskId of taskIds) {
      const own = { task_id: taskId, ...record, dropped: droppedTests(project, taskId, record) };
      const before = readRun(project, taskId);
      if (!always && before?.trust === "trusted" && before.record && essence(before.record) === essence(own)) continue;

      const text = `${JSON.stringify(own, null, 2)}\n`;
      const sealed = { record: text, taskId, command: mask(command), exitCode: suite.exitCode, ok, fingerprint, tests };
      writeText(root, taskPaths(taskId).test_run, text);
      writeText(root, taskPaths(taskId).seal, sealRun({ ...sealed, head: baseline?.head }, key));
      recordEvent(project, "acceptance.test_run", taskId, historyEvent(own));
    }
  });
  return { record, fingerprint };
}

const essence = ({ command, ok, exit_code, tree_fingerprint, tests, dropped }: TestRun): string =>
  JSON.stringify([command, ok, exit_code, tree_fingerprint, tests, dropped]);

/** Green needs both a clean report and a clean exit code. */
function verdictOf(suite: SuiteResult, timeoutMs: number): Pick<TestRun, "ok" | "cause" | "collected" | "tests"> {
  const named = (outcome: string) =>
    (suite.tests ?? []).flatMap((test) => (test.outcome === outcome ? [test.name] : [])).sort();
  const tests = { passed: named("passed"), failed: named("failed"), skipped: named("skipped") };
  const collected = suite.tests ? tests.passed.length + tests.failed.length : null;
  const counted = { collected, ...(suite.tests && { tests }) };
  const red = (cause: string) => ({ ...counted, ok: false, cause });
  const masked = suite.exitCode === 0 ? " The command exited with 0 all the same." : "";

  if (suite.timedOut) {
    return red(
      `The tests were stopped at the time limit of ${timeoutMs / 1000} s (tests.timeout_s in project-context.yaml).`,
    );
  }
  if (tests.failed.length > 0) {
    return red(`${tests.failed.length} of ${collected} tests failed.${masked}\n${listFailures(suite)}`);
  }
  if (suite.reportedFailure) return red(`The runner failed: ${suite.reportedFailure.replace(/\.$/, "")}.${masked}`);
  if (collected === 0) return { ...counted, ok: null, cause: "No test ran." };
  if (suite.exitCode !== 0) return red(`The test command exited with ${suite.exitCode ?? "a signal"}.`);
  if (suite.leftRunning) return red("The tests left a process running, such as a server. It was stopped.");
  return { ...counted, ok: true };
}

/** The first failures with the start of their messages, which a long output would have pushed out of the excerpt. */
function listFailures({ tests = [] }: SuiteResult): string {
  const failed = tests.filter(({ outcome }) => outcome === "failed");
  const shown = failed.slice(0, FAILURES_SHOWN).map(({ name, message = "" }) => {
    const start = oneLine(message).replace(/^(.{200}).+/, "$1…");
    return `- ${name}${start && `: ${start}`}`;
  });
  return [...shown, ...(failed.length > shown.length ? [`- and ${failed.length - shown.length} more`] : [])].join("\n");
}

/** The end of the output, where runners put their failures and their summary. */
const lastBytes = (text: string): string =>
  Buffer.from(text)
    .subarray(-EXCERPT_BYTES)
    .toString()
    .replace(/^\uFFFD+/, "");
