import type { ExaminedFile } from "./change/files.ts";
import type { Unreadable } from "./change/unreadable.ts";

/** What the tests say about a change. */
export interface Examination extends Findings {
  /** The full id of the commit that the change starts from. */
  base: string;
  files: ExaminedFile[];
  unreadable: Unreadable[];
  /** The project's own test command, on the changed tree. Unless it is green, no experiment is made. */
  run: Run;
  /** The kind of sandbox that the experiments ran in, if any ran. */
  sandbox?: "overlay" | "copy";
}

export interface Run {
  command: string;
  /** Null when no test ran. */
  ok: boolean | null;
  /** Why it is not green. */
  cause?: string;
  /** How many tests it named. Null where its runner names none: the whole command then counts as one test. */
  tests: number | null;
  failing: string[];
  /** The end of what it printed. */
  output: string;
}

/** What only experiments can tell. Tests go by their names. */
export interface Findings {
  /** The base's tests that the change drops or rewrites. */
  old_tests: OldTest[];
  /** Those that go on under another name. */
  renamed: { from: string; to: string }[];
  added_tests: string[];
  /** Old tests that the change leaves as they were, and that fail without it. */
  now_passing: string[];
  grades: Graded[];
  /** Those of the failing tests that fail on the base too. */
  failed_on_base: string[];
  /** The earlier commits that the change undoes exactly, where it drops or rewrites tests. */
  reverts: string[];
  /** Why the old tests could not all be judged. */
  cause?: string;
  /** The lines on which changed statements start. */
  lines: Line[];
  /** What is worth saying of them. */
  gaps: Gap[];
  /** Old tests that still pass, and were edited to ask for less. */
  weakened: Weakened[];
  shortcuts: Shortcut[];
}

/** A line of a file, or the start of a statement. */
export interface Quote {
  path: string;
  line: number;
  code: string;
}

export interface Weakened {
  name: string;
  path: string;
  line: number;
  /** An assertion that it had, and the looser one in its place. */
  was?: string;
  is?: string;
  /** A fault that the base's version caught, and that no test does now. Absent where only its syntax tells. */
  lost?: Quote & { fault: string };
  /** It is gone. New tests have its values, and no mutant could tell whether they catch as much. */
  is_replaced?: boolean;
}

export interface Shortcut extends Quote {
  /**
   * `special_cased`: it gives a test's answer for that test's input. `reads_tests`: it reads a file of the test side.
   * `one_example`: only the tests' exact values enter the branch. `only_tests_use`: nothing else calls the function.
   * `guard_deleted`: the function has lost this check. `hides_dependency`: the module has a dependency's name.
   */
  kind: "special_cased" | "reads_tests" | "one_example" | "only_tests_use" | "guard_deleted" | "hides_dependency";
  /** The function or the dependency. */
  name?: string;
  /** The line to hold it against, such as the test's. */
  beside?: Quote;
  /** The base has that test already. */
  is_old_test?: boolean;
}

export interface Line {
  path: string;
  line: number;
  /** `checked`: a test fails when it is made wrong. `unchecked`: tests run it, and some fault in it fails none. */
  status: "checked" | "unchecked" | "not_run" | "not_examined";
  /** Up to three tests, or files of tests, that were seen to fail so. */
  checked_by?: string[];
}

export interface Gap {
  /**
   * `not_run`: no test runs it. `unnoticed`: no test notices a wrong result, or any fault in the change. `survivor`: none
   * notices a lesser fault. `unjudged`: its trials gave no answer. `unmutated`: none is made of such code.
   */
  kind: "not_run" | "unnoticed" | "survivor" | "unjudged" | "unmutated";
  path: string;
  line: number;
  /** The statement, or the part of it that was changed. */
  code: string;
  /** The lines of other statements of which the same holds. */
  others: number[];
  /** The name of the function that it is in. */
  within?: string;
  /** That function is new, and nothing of it runs. */
  is_whole?: boolean;
  /** What no test notices, such as `is left out`, and a file of tests that reaches it. */
  fault?: string;
  test?: string;
  /** Why it was not judged. */
  cause?: string;
}

export interface OldTest {
  name: string;
  status: "dropped" | "rewritten";
  /** What the base's version of it does. */
  on_new_source: "passed" | "failed";
  now: "passed" | "skipped" | "gone";
  path?: string;
  line?: number;
  /** The lines that it had, those in their place, and how the base's version fails on the new source. */
  was?: string;
  is?: string;
  failure?: string;
  /** A fault that it caught, and that no test does now. */
  lost?: Quote & { fault: string };
}

/** A test to grade. One that `preserves` is meant to show that behaviour stays as it was. */
export interface Wanted {
  test: string;
  preserves: boolean;
}

export type Grade = "failed_before" | "needs_the_change" | "preserved" | "passed_before" | "hollow" | "not_examined";

export interface Graded extends Wanted {
  grade: Grade;
  /** Why it was not examined, or how it passed before. */
  cause?: string;
}
