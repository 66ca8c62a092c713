import type { Environment } from "@grimoire/base";

export type Outcome = "passed" | "failed" | "skipped";

export interface TestResult {
  name: string;
  outcome: Outcome;
  message?: string;
  /** It passed only on a later attempt. */
  retried?: boolean;
  /** Where one runner has several, such as browsers. */
  project?: string;
}

/** One start of a runner by the test command, with all that is needed to start it again without the command. */
export interface Launch {
  runner: string;
  cwd: string;
  argv: string[];
  /** The variables that the command had set for it. */
  env: Environment;
  /** The folders that Python imported from. */
  imports?: string[];
  /** The files that it reported tests or failures from, where the runner names them. */
  files: string[];
}

export type Start = Omit<Launch, "runner" | "files">;

/** One line of the journal that each runner process writes. */
export type RunnerEvent =
  /** Also says that we can read this runner: from here on, no test means that none ran. */
  | { type: "state"; running: boolean }
  | ({ type: "test"; file?: string | undefined; titles: string[] } & Omit<TestResult, "name">)
  | ({ type: "launch" } & Start)
  /** A failure outside any test. */
  | { type: "failure"; file?: string; message: string }
  /** The last one counts. A journal without any was cut short. */
  | { type: "exit"; code: number };

/** How the journals of one test runner are read. */
export interface Runner {
  name: string;
  /** How a step of a command line that starts it begins. */
  program: RegExp;
  /** The files that it could run. */
  files?: RegExp;
  /** What joins a test's file, suites and title. */
  separator?: string;
  /** The commands that run only some files, given from the launch's folder, and of those at least some tests. */
  narrow?(launch: Launch, files: string[], tests: readonly string[]): string[][];
  /** For a runner whose own output is its report. */
  readOutput?(lines: AsyncIterable<string>, start: Start | undefined): AsyncIterable<RunnerEvent>;
  /** For a runner that writes JUnit XML: one case as a test, with its file from `cwd`. */
  readCase?(junit: JunitCase, cwd: string): { file?: string; titles: string[]; outcome?: Outcome };
}

/** A `testcase` of JUnit XML. */
export interface JunitCase extends Omit<TestResult, "name"> {
  /** The names of the `testsuite` elements around it, from the outermost. */
  suites: string[];
  attributes: Record<string, string>;
}

/** The most that is kept of one failure's message. */
export const MESSAGE_LENGTH = 2000;
