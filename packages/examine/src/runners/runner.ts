import type { Environment, Step } from "@grimoire/base";
import type { FailureKind, Outcome, TestId } from "./test.ts";

/** All that is known of one test runner, or of a tool that starts runners. Its folder has its name, as in `go-test`. */
export interface Runner {
  name: string;

  // Recognise
  /** Whether a step of a command line starts it. */
  isStartedBy?(step: Call): boolean;
  /** The source files that it could run. */
  files?: RegExp;
  /** The files that are tests by its own convention, beyond those of their language. */
  testFiles?: RegExp;
  /** Its own configuration files. */
  settings?: RegExp;
  /** Its keys in a manifest, such as package.json or the `tool` table of pyproject.toml. */
  manifestKeys?: readonly string[];

  // Watch
  /** The programs in whose place a shim stands on the PATH. It runs this runner's `probe/shim.sh`, if there is one. */
  shims?: readonly string[];
  /** What makes it load its probe. */
  watch?(site: ProbeSite): Watch;

  // Select
  /** The commands that run only some files. Running more than was asked is always safe, and only slower. */
  select?(launch: Launch, selection: Selection): string[][];
  /** The variable that puts a launch's `imports` before what is installed. */
  importPath?: string;
  /** A test that ends its process takes the later ones with it, so those must be asked for again. */
  stopsAtCrash?: boolean;
  /** All its files run in one process, and so share the state of the source. */
  sharesProcess?: boolean;

  // Read
  /** For a runner whose own output is its report. */
  readOutput?(lines: AsyncIterable<string>, start: Start | undefined): AsyncIterable<RunnerEvent>;
  /** For a runner that writes JUnit XML: what a case says beyond its result. */
  readCase?(junit: JunitCase, folder: Folder): Partial<Reported> & Pick<Reported, "titles">;
  /** What a failure's message has in it, for each kind but `assertion`. */
  signs?: Partial<Record<FailureKind, RegExp>>;
  /** Of the messages that are signs of something missing, those that an assertion gives for any false value. */
  ownCheck?: RegExp;
  /** What joins a test's file and titles into its name. Default: ` > `. */
  separator?: string;
  /** Where it differs from the test's last title and its file. */
  declaration?(id: TestId): Partial<Declaration>;
}

export type Call = Pick<Step, "program" | "args">;

/** One start of a runner as its probe saw it, with all that is needed to start it again without the test command. */
export interface Launch {
  runner: string;
  cwd: string;
  argv: string[];
  /** The variables that the command had set for it. */
  env: Environment;
  /** The folders that it imported from, where an installed package can lead back into the checkout. */
  imports?: string[];
  /** From the project's root, the files that it reported tests or failures from, where it names them. */
  files: string[];
}

export type Start = Omit<Launch, "runner" | "files">;

/** How to find a test in the source. */
export interface Declaration {
  /** Its function, or its title, without a case or a subtest. For examples, what they document: "" is a whole module. */
  name: string;
  /** It is an example in documentation. */
  isDoc?: boolean;
  /** From the project's root, where the runner says it. */
  file?: string;
  /** Otherwise, the files that it may be in. One of a few constants, so that it can be a key. */
  files?: RegExp;
}

/** One run. Its paths are absolute. */
export interface ProbeSite {
  root: string;
  /** The project declares a JUnit report. */
  hasJunit: boolean;
  /** Where the runner's `probe/` lies, and where the shared one does. */
  own: string;
  shared: string;
  /** The path of its reports, but for a suffix of their own. */
  journal: string;
}

/** Additions to variables. A runner that starts takes them out again, so that one which its tests start is not heard. */
export interface Watch {
  /** Folders, for lists such as PYTHONPATH. */
  paths?: Record<string, string[]>;
  /** Words, for command lines such as NODE_OPTIONS. */
  options?: Record<string, string>;
}

/** The folder that a runner starts in, as the runner will find it. Paths are from there. */
export interface Folder {
  path: string;
  has(path: string): boolean;
  /** Empty for a file that cannot be read. */
  read(path: string): string;
}

export interface Selection extends Folder {
  files: string[];
  /** At least these. Undefined: all that the files have. */
  tests: TestId[] | undefined;
}

/** A test's result in its runner's words. */
export interface Reported {
  /** Absolute, a `file:` URL, or from the project's root. */
  file?: string | undefined;
  titles: string[];
  project?: string;
  outcome: Outcome["status"];
  message?: string | undefined;
  /** Where the runner knows better than the `signs` in the message. */
  kind?: FailureKind;
  retried?: boolean;
}

/** One line of the journal that each process of a runner writes. */
export type RunnerEvent =
  /** Also says that we can read this runner: from here on, no test means that none ran. */
  | { type: "state"; running: boolean }
  | ({ type: "launch" } & Start)
  | ({ type: "test" } & Reported)
  /** A failure outside any test. */
  | { type: "failure"; file?: string | undefined; message: string }
  /** The last one counts. A journal without any was cut short. */
  | { type: "exit"; code: number };

/** A `testcase` of JUnit XML. */
export interface JunitCase {
  /** The names of the `testsuite` elements around it, from the outermost. */
  suites: string[];
  attributes: Record<string, string>;
  result: Pick<Reported, "outcome" | "message" | "kind" | "retried">;
}

/** The most that is kept of one failure's message. */
export const MESSAGE_LENGTH = 2000;
