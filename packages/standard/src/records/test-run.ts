import { parseJson } from "../files/json.ts";
import { taskPaths } from "../files/layout.ts";
import { maskSecrets } from "../files/secrets.ts";
import { attempt, readText } from "../files/text.ts";
import type { TestRun } from "../generated/records/test-run.ts";
import { validate as isTestRun } from "../generated/records/test-run.validate.js";
import type { Project } from "../project.ts";
import { type Fingerprint, fingerprintTree } from "./fingerprint/fingerprint.ts";
import { ownPublicKey } from "./seal/keys.ts";
import { openSeal } from "./seal/seal.ts";
import { testCommandOf } from "./test-settings.ts";

/** A record names every test, so it may be far larger than other files. */
const MAX_RECORD_BYTES = 64 * 1024 * 1024;

export interface RecordedRun {
  /** Undefined when the file is not a test run any more. */
  record: TestRun | undefined;
  trust: ReturnType<typeof openSeal>;
}

/** A task's recorded run, and how far it can be believed. Undefined when there is none. */
export function readRun(project: Project, taskId: string): RecordedRun | undefined {
  const paths = taskPaths(taskId);
  const text = attempt(() => readText(project.root, paths.test_run, MAX_RECORD_BYTES));
  if (text === undefined) return undefined;
  const envelope = attempt(() => readText(project.root, paths.seal, MAX_RECORD_BYTES));
  const record = typeof text === "string" ? parseJson(text) : undefined;
  if (typeof text !== "string" || typeof envelope === "object" || !isTestRun(record)) {
    return { record: undefined, trust: "tampered" };
  }
  if ((record.task_id ?? taskId) !== taskId) return { record, trust: "tampered" };

  const own = ownPublicKey(project);
  const trustedKeys = [...(own ? [own] : []), ...(project.yaml("standard_profile").data?.trusted_keys ?? [])];
  return { record, trust: openSeal({ envelope, record: text, taskId, trustedKeys }) };
}

export interface RunState extends RecordedRun {
  /** Why it no longer speaks for the project. Undefined when it is fresh. */
  stale: "command" | "content" | undefined;
  fingerprint: Fingerprint;
}

/** The recorded run against today's content and test command. */
export async function runStateOf(project: Project, taskId: string): Promise<RunState | undefined> {
  const run = readRun(project, taskId);
  if (!run) return undefined;
  return compareRun(project, run, await fingerprintTree(project));
}

export function compareRun(project: Project, run: RecordedRun, fingerprint: Fingerprint): RunState {
  const { record } = run;
  const sameContent =
    record?.tree_fingerprint === fingerprint.digest && record.fingerprint_algorithm === fingerprint.algorithm;
  const sameCommand = record?.command === maskSecrets(testCommandOf(project) ?? "", project.env);
  return { ...run, fingerprint, stale: !sameCommand ? "command" : sameContent ? undefined : "content" };
}

/** The record, if it is intact and speaks for the project as it is now. */
export const freshRecord = (run: RunState | undefined): TestRun | undefined =>
  run && run.trust !== "tampered" && !run.stale ? run.record : undefined;
