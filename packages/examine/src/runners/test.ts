/** Which test it is. Its name is derived from this, and never taken apart again. */
export interface TestId {
  runner: string;
  /** From the project's root, where the runner says it. */
  file?: string;
  /** Its suites from the outermost, then its own title. */
  titles: string[];
  /** Where one runner has several, such as browsers. */
  project?: string;
}

/**
 * Why a test failed. `missing`: all that it shows is that a name, a module or a file is not there. `setup`: its own code
 * never started. `crash`: its process ended under it.
 */
export type FailureKind = "assertion" | "missing" | "setup" | "crash" | "hung";

export type Outcome =
  | { status: "passed" | "skipped" }
  /** `isOwnCheck`: an assertion failed, in words that leave open whether it only missed a name. */
  | { status: "failed"; kind: FailureKind; message: string; isOwnCheck?: true };

export interface TestResult {
  id: TestId;
  /** What records and people call it. No two tests of a run share one. */
  name: string;
  outcome: Outcome;
  /** It passed only on a later attempt. */
  retried?: boolean;
}

/** A failure outside any test, such as a file that does not load. */
export interface RunFailure {
  runner: string;
  /** From the project's root, where the runner says it. */
  file?: string;
  message: string;
}
