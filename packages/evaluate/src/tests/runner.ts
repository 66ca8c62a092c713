export type Outcome = "passed" | "failed" | "skipped";

export interface TestResult {
  name: string;
  outcome: Outcome;
  message?: string;
}

/** One line of the journal that each runner process writes. */
export type RunnerEvent =
  /** Also says that we can read this runner: from here on, no test means that none ran. */
  | { type: "state"; running: boolean }
  | { type: "test"; file?: string; titles: string[]; outcome: Outcome; message?: string }
  /** A failure outside any test. */
  | { type: "failure"; file?: string; message: string }
  /** The last one counts. A journal without any was cut short. */
  | { type: "exit"; code: number };

/**
 * How one test runner is made to tell what it ran. The scripts are text because they run in the suite's processes,
 * from a temporary folder, and we may be a single bundled file.
 */
export interface Runner {
  name: string;
  /** Scripts to write, by their path in the temporary folder. */
  files: Record<string, string>;
  /** The one among `files` that every Node process of the suite loads first. */
  preload?: string;
  /** Shell code to run in place of a program, by its name. `$probes` is the folder; the program runs afterwards. */
  shims?: Record<string, string>;
  /** What joins a test's file, suites and title. */
  separator?: string;
  /** For a runner whose own output is its report. */
  readOutput?(lines: AsyncIterable<string>): AsyncIterable<RunnerEvent>;
}

/** The most that is kept of one failure's message. */
export const MESSAGE_LENGTH = 2000;
