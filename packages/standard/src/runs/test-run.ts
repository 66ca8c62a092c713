import { join } from "node:path";
import {
  attempt,
  baselineOf,
  changedSince,
  currentBranch,
  type Fingerprint,
  fingerprintRepository,
  inAlgorithm,
  parseJson,
  readText,
  statusOf,
} from "@grimoire/base";
import { PATHS, TASK_ID, taskPaths } from "../files/layout.ts";
import { writeText } from "../files/write.ts";
import { validate as isTestRun } from "../generated/records/test-run.validate.js";
import type { TestRun } from "../generated/records.ts";
import type { Project } from "../project/project.ts";
import { ownPublicKeys, signingKey } from "./seal/keys.ts";
import { OUTCOMES, openSeal, sealRun } from "./seal/seal.ts";
import { isTestCommand, testedPartOf } from "./test-settings.ts";

/** A record names every test, so it may be far larger than other files. */
const MAX_RECORD_BYTES = 128 * 1024 * 1024;
/** The seal covers every name through the record's digest, and repeats some for other tools to read. */
const MOST_SEALED_NAMES = 10_000;

export interface RecordedRun {
  /** Undefined when the file is not a test run any more. */
  record: TestRun | undefined;
  trust: ReturnType<typeof openSeal>;
}

/** One gate reads its record several times. A large one is parsed once, and known again by its files' stamps. */
const LARGE_BYTES = 4 * 1024 * 1024;
const lastLarge = new WeakMap<Project, { stamp: string; run: RecordedRun | undefined }>();

/** Without enrolment no formatter is told to skip our folder, so the files there have no extension that one knows. */
export const runPaths = ({ isEnrolled }: Project, taskId: string): { test_run: string; seal: string } =>
  isEnrolled ? taskPaths(taskId) : { test_run: `${PATHS.runs}/test-run`, seal: `${PATHS.runs}/test-run.seal` };

function stampIfLarge(project: Project, taskId: string): string | undefined {
  const paths = runPaths(project, taskId);
  const [record, seal] = [paths.test_run, paths.seal].map((path) => statusOf(join(project.root, path)));
  return record && record.size > LARGE_BYTES ? `${taskId} ${record.ctimeMs} ${seal?.ctimeMs}` : undefined;
}

/** A task's recorded run, and how far it can be believed. Undefined when there is none. */
export function readRun(project: Project, taskId: string): RecordedRun | undefined {
  const [stamp, last] = [stampIfLarge(project, taskId), lastLarge.get(project)];
  const run = last && last.stamp === stamp ? last.run : openRun(project, taskId);
  if (stamp) lastLarge.set(project, { stamp, run });
  return run;
}

function openRun(project: Project, taskId: string): RecordedRun | undefined {
  const paths = runPaths(project, taskId);
  const text = attempt(() => readText(project.root, paths.test_run, MAX_RECORD_BYTES));
  if (text === undefined) return undefined;
  const envelope = attempt(() => readText(project.root, paths.seal, MAX_RECORD_BYTES));
  const record = typeof text === "string" ? parseJson(text) : undefined;
  if (typeof text !== "string" || typeof envelope === "object" || !isTestRun(record)) {
    return { record: undefined, trust: "tampered" };
  }
  if ((record.task_id ?? taskId) !== taskId) return { record, trust: "tampered" };

  return { record, trust: openSeal({ envelope, record: text, taskId, trustedKeys: trustedKeysOf(project) }) };
}

export function trustedKeysOf(project: Project): string[] {
  return [...ownPublicKeys(project), ...(project.yaml("standard_profile").data?.trusted_keys ?? [])];
}

export interface RunState extends RecordedRun {
  /** Why it no longer speaks for the project. Undefined when it is fresh. */
  stale: "command" | "content" | undefined;
  /** The record, if it is intact and speaks for the project as it is now. */
  fresh: TestRun | undefined;
  fingerprint: Fingerprint;
}

/** Names the task whose run is the latest. */
const LATEST = `${PATHS.runs}/latest-run`;

/**
 * A task's run against today's content and test command. Where it has no fresh one, the project's latest serves if
 * that is fresh, green and trusted, and passes all that failed for this task. Without a run, the tree is not looked at.
 */
export async function runStateOf(
  project: Project,
  taskId: string,
  tree = async () => project.once(fingerprintRepository),
): Promise<RunState | undefined> {
  const own = await stateOf(project, taskId, tree);
  if (own?.trust === "tampered" || (own?.fresh && own.trust === "trusted")) return own;
  const latest = attempt(() => readText(project.root, LATEST));
  const other =
    typeof latest === "string" && latest !== taskId && TASK_ID.test(latest)
      ? await stateOf(project, latest, tree)
      : undefined;
  if (other?.trust !== "trusted" || !other.fresh?.ok) return own;
  const passed = new Set(other.fresh.tests?.passed);
  const known = own?.record ? knownTests(own.record) : [];
  return known.every(({ name, last }) => last === "passed" || passed.has(name)) ? other : own;
}

async function stateOf(
  project: Project,
  taskId: string,
  tree: () => Promise<Fingerprint>,
): Promise<RunState | undefined> {
  const run = readRun(project, taskId);
  if (!run) return undefined;
  const [{ record, trust }, fingerprint] = [run, await tree()];
  const now = { ...fingerprint, ...inAlgorithm(fingerprint, record?.fingerprint_algorithm) };
  const sameContent =
    record?.fingerprint_algorithm === now.algorithm &&
    (record.tree_fingerprint === now.digest ||
      (!!record.tested_fingerprint && record.tested_fingerprint === (await testedPartOf(project, now))?.digest));
  const sameCommand = isTestCommand(project, record?.command);
  const stale = !sameCommand ? "command" : sameContent ? undefined : "content";
  return { ...run, fingerprint, stale, fresh: trust !== "tampered" && !stale ? record : undefined };
}

/** The files that differ from those that a run saw, by path from the repository's top. Undefined where git cannot tell. */
export const editedSinceRun = ({ env }: Project, { record, fingerprint }: RunState): Promise<string[] | undefined> =>
  changedSince(record?.baseline, inAlgorithm(fingerprint, record?.fingerprint_algorithm), {
    root: fingerprint.root,
    env,
  });

/** Gives the function that writes and seals a task's run. The key is found first, so that a bad one costs no run. */
export function runWriter(project: Project): (taskId: string, run: TestRun) => void {
  const key = signingKey(project);
  return (taskId, run) => {
    const fingerprint = { algorithm: run.fingerprint_algorithm ?? "", digest: run.tree_fingerprint ?? "" };
    const { command = "", exit_code: exitCode = null, ok } = run;
    const { kept, record } = fitted(run);
    const tests = OUTCOMES.flatMap((outcome) =>
      (run.tests?.[outcome] ?? []).slice(0, MOST_SEALED_NAMES).map((name) => ({ name, outcome })),
    );
    const seal = sealRun({ record, taskId, command, exitCode, ok, fingerprint, tests }, key);
    writeText(project.root, runPaths(project, taskId).test_run, record);
    writeText(project.root, runPaths(project, taskId).seal, seal);
    writeText(project.root, LATEST, taskId);
    const stamp = stampIfLarge(project, taskId);
    if (stamp) lastLarge.set(project, { stamp, run: { record: kept, trust: "trusted" } });
  };
}

/** A run with more names than can be read back keeps its verdict and its count. */
function fitted(run: TestRun): { kept: TestRun; record: string } {
  const record = `${JSON.stringify(run, null, 2)}\n`;
  const { tests, dropped, flaky, examination, ...counted } = run;
  return Buffer.byteLength(record) <= MAX_RECORD_BYTES ? { kept: run, record } : fitted(counted);
}

/** The tests that ran or were already dropped, each with its last outcome. */
export const knownTests = ({ tests, dropped = [] }: TestRun): NonNullable<TestRun["dropped"]> => [
  ...dropped,
  ...(tests?.passed ?? []).map((name) => ({ name, last: "passed" as const })),
  ...(tests?.failed ?? []).map((name) => ({ name, last: "failed" as const })),
];

/** What a run records of the content that it ran on. */
export async function contentOf(project: Project, fingerprint: Fingerprint): Promise<Omit<TestRun, "ok">> {
  return {
    tree_fingerprint: fingerprint.digest,
    fingerprint_algorithm: fingerprint.algorithm,
    tested_fingerprint: (await testedPartOf(project, fingerprint))?.digest,
    branch: currentBranch(project),
    baseline: await baselineOf(fingerprint, { ...project, root: fingerprint.root }),
  };
}
