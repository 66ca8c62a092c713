import {
  detectTestCommand,
  type Environment,
  existingFolder,
  failure,
  type Holder,
  maskData,
  maskSecrets,
  type Repository,
} from "@grimoire/base";
import { type Change, readChange } from "./change/change.ts";
import { describeFiles } from "./change/files.ts";
import { sidesOf, type TestSide } from "./change/sides.ts";
import { commitNamed, knownStart } from "./change/start.ts";
import { unreadableIn } from "./change/unreadable.ts";
import type { Examination, Findings } from "./examination.ts";
import { findingsOf, noFindings, type Questions } from "./experiments/findings.ts";
import { changedSources } from "./experiments/lines/sources.ts";
import { locatorIn } from "./experiments/locate.ts";
import { withStatus } from "./experiments/subject.ts";
import { byExitCode } from "./lab/exit-code.ts";
import { openLab } from "./lab/lab.ts";
import { withLoan } from "./lab/loan.ts";
import { observerOf } from "./lab/observe.ts";
import { replay } from "./lab/replay.ts";
import { preparationIn } from "./runners/command-files.ts";
import { judgeRun } from "./runners/judge.ts";
import { runSuite, type SuiteRun } from "./runners/suite.ts";

const DEFAULT_TIMEOUT_MS = 600_000;

export interface ExamineOptions {
  /** The folder of a git repository in which the tests run. Default: the current one. */
  root?: string | undefined;
  /** The git ref that the change starts from. Default: the default branch or, on that branch, its upstream or HEAD. */
  base?: string | undefined;
  /** Examines this commit in place of the working tree, by default against its parent. All of it runs in a sandbox. */
  commit?: string | undefined;
  /** The shell command that runs the tests. Default: the detected one. */
  command?: string | undefined;
  /** JUnit XML that the command writes: a file, a folder or a glob, from `root`. */
  junit?: string | undefined;
  /** For the tests, as much again for the changed lines, and again for the other experiments. Default: ten minutes. */
  timeoutMs?: number | undefined;
  /** How long the mutants of the changed lines may take. Default: twice as long as the tests, and at least 20 seconds. */
  budgetMs?: number | undefined;
  /** Default: `process.env`. */
  env?: Environment | undefined;
  /** Receives the output of the project's own run as it comes. */
  onOutput?: ((chunk: string) => void) | undefined;
  /** Told of each run before it starts: the test command, then each tree of the examination, such as `the old code`. */
  onProgress?: ((run: { step: "tests" | "examination"; subject: string }) => void) | undefined;
  signal?: AbortSignal | undefined;
}

export type KnownRun = SuiteRun & { startedAt: number };

/** What a gate knows beyond that, and what it has done already. */
export interface Briefing extends Questions, Pick<TestSide, "isTestSide" | "isAside"> {
  change?: Change | undefined;
  /** Of the working tree as it is. */
  run?: KnownRun | undefined;
  /** The names of tests that may fail. */
  quarantined?: readonly string[] | undefined;
  /** The base's test command, where it had another. */
  baseCommand?: string | undefined;
}

/**
 * Runs a project's tests, then runs them on mixtures of the change and its base, and says what that shows: which new
 * tests fail without the change, and which old ones it rewrote or dropped. The mixtures run in a sandbox.
 */
export const examine = async (options: ExamineOptions = {}): Promise<Examination> =>
  (await examineWith(options, {})).examination;

/** The same for a gate, which also gets the texts of the changed files, and the run itself. */
export async function examineWith(options: ExamineOptions, briefing: Briefing) {
  const { env = process.env, timeoutMs = DEFAULT_TIMEOUT_MS, junit, onOutput, onProgress, signal } = options;
  const root = existingFolder(options.root ?? ".");
  const command = options.command ?? detectedIn(root, env);
  const commit = options.commit === undefined ? undefined : await commitNamed({ root, env }, options.commit);
  const base = briefing.change?.base ?? (await baseOf({ root, env }, options.base, commit));
  const suite = { root, env, command, timeoutMs, junit, onOutput, signal };

  if (!briefing.run) onProgress?.({ step: "tests", subject: maskSecrets(command, suite) });
  const startedAt = briefing.run?.startedAt ?? Date.now();
  const running = Promise.resolve(commit === undefined ? (briefing.run ?? runSuite(suite)) : undefined);
  const reading = briefing.change ?? readChange({ root, env, base, commit, signal }, running);
  // Even where the change cannot be read, no test is left running.
  const [inCheckout, change] = await Promise.all([running, Promise.resolve(reading).finally(() => running)]);
  signal?.throwIfAborted();

  return withLoan({ top: change.top, env, signal, ranAt: startedAt }, async (loan) => {
    const run = inCheckout ?? (await replay(change, loan, suite));
    const tests = run.hasReport ? run.tests : byExitCode(command, run);
    // An earlier commit may have tests that fail with the dependencies of today. The base will tell.
    const failing = withStatus(run.tests, "failed").map(({ name }) => name);
    const quarantined = commit === undefined ? (briefing.quarantined ?? []) : failing;
    const judged = judgeRun(run, { root, command, timeoutMs, quarantined });

    const files = await sidesOf(change, { ...briefing, command, launches: run.launches });
    const preparation = preparationIn(command, change.after.read);
    const lab = openLab({
      change,
      loan,
      suite: { ...run, command, preparation, junit },
      timeoutMs,
      onTrial: (subject) => onProgress?.({ step: "examination", subject }),
      signal,
    });
    const suiteFacts = { command, suiteMs: run.durationMs, prepares: preparation === "some" };
    const subject = {
      ...suiteFacts,
      budgetMs: options.budgetMs,
      change,
      files,
      tests: new Map(tests.map((test) => [test.name, test])),
      unread: run.unread,
      today: locatorIn(change.after),
      base: locatorIn(change.before),
      baseCommand: briefing.baseCommand,
      lab,
      ...observerOf(lab, suiteFacts),
    };
    const lateness = `the time limit of ${timeoutMs / 1000} s passed`;
    const { memory, ...findings } =
      judged.ok === false
        ? { ...noFindings(), memory: undefined }
        : await findingsOf({ ...subject, sources: await changedSources(subject) }, briefing, lateness);
    const examination: Examination = {
      base,
      files: await describeFiles(change, files),
      unreadable: await unreadableIn(change),
      run: {
        command: maskSecrets(command, suite),
        ok: judged.ok,
        ...(!judged.ok && { cause: maskSecrets(judged.cause, suite) }),
        tests: run.hasReport ? tests.length - withStatus(tests, "skipped").length : null,
        failing,
        output: maskSecrets(run.outputTail, suite),
      },
      ...masked(findings, suite),
      ...(loan.kind && { sandbox: loan.kind }),
    };
    return { examination, files, run, memory };
  });
}

/** These quote code and failures. A test's name is masked already, and must stay what the run recorded. */
function masked(findings: Findings, holder: Holder): Findings {
  const { cause, gaps, shortcuts, grades, old_tests, weakened } = findings;
  const quoting = <Test extends { name: string }>(test: Test): Test => ({ ...maskData(test, holder), name: test.name });
  return {
    ...findings,
    ...maskData({ cause, gaps, shortcuts }, holder),
    grades: grades.map((graded) => ({ ...maskData(graded, holder), test: graded.test })),
    old_tests: old_tests.map(quoting),
    weakened: weakened.map(quoting),
  };
}

function detectedIn(root: string, env: Environment): string {
  const detected = detectTestCommand(root, env);
  if (detected) return detected.command;
  throw failure("no_test_command", `No test command is known in ${root}.`, "Give the command that runs the tests.");
}

function baseOf(repository: Repository, ref: string | undefined, commit: string | undefined): Promise<string> {
  return commit === undefined ? knownStart(repository, ref) : commitNamed(repository, ref ?? `${commit}^`);
}
