// Which side of a change a file is on. Pure.
import { LANGUAGES } from "../languages/all.ts";
import { RUNNERS } from "../runners/all.ts";

/** `support` serves the tests: helpers, data, snapshots, settings. `both` has tests, or their settings, beside source. */
export type Side = "source" | "test" | "support" | "both";

/** What a file's path suggests. */
export type Look = "test" | "support" | "in_test_folder" | "helper" | "data" | "plain";

/**
 * Who needs a file. `subject`: only tests do, and it is what they test. For a file in a test folder, `source` means that
 * the source imports from that folder.
 */
export type Use = "source" | "subject" | "tests" | "none";

export interface Facts {
  look: Look;
  /** A runner reported tests from it. */
  isReported: boolean;
  /** The project lists it, its runner loads it before the tests, or its command runs it as a test. */
  isNamed: boolean;
  /** It is code with tests or examples inside. */
  hasInlineTests: boolean;
  /** An edited module without functions, which may be a table of cases. */
  isTable: boolean;
}

const TEST_FOLDER =
  /(?:^|\/)(?:tests?|specs?|e2e|testdata|test[-_]?(?:data|utils?|helpers?)|fixtures|snapshots|__(?:tests|mocks|fixtures|snapshots)__)\//;
const HELPER =
  /(?:^|[/._-])(?:fixtures?|cases|mocks?|stubs?|fakes?|factor(?:y|ies)|testing|test[-_]?(?:utils?|helpers?|data))[/._-]/i;
const DATA = /\.(?:jsonl?|[ct]sv|ya?ml|txt|xml|golden)$/;
const MANIFEST = /(?:^|\/)(?:package|tsconfig|\.)/;
const SNAPSHOT = /\.snap(?:shot)?$/;
const COVERAGE_SERVICE = /(?:^|\/)\.?codecov\.ya?ml$/;

export const isRunnerSettings = (path: string): boolean => RUNNERS.some(({ settings }) => settings?.test(path));

export function lookOf(path: string): Look {
  if ([...LANGUAGES, ...RUNNERS].some(({ testFiles }) => testFiles?.test(path))) return "test";
  const serves = [SNAPSHOT, COVERAGE_SERVICE, ...LANGUAGES.map(({ supportFiles }) => supportFiles)];
  if (isRunnerSettings(path) || serves.some((files) => files?.test(path))) return "support";
  if (TEST_FOLDER.test(path)) return "in_test_folder";
  if (DATA.test(path)) return MANIFEST.test(path) ? "plain" : "data";
  return HELPER.test(path) ? "helper" : "plain";
}

/** Of a runner, its setup or coverage. */
export const isTestSettings = (path: string): boolean => lookOf(path) === "support" && !SNAPSHOT.test(path);

/** The outermost test folder that holds a file, with a final slash. */
export function testFolderOf(path: string): string | undefined {
  const found = TEST_FOLDER.exec(path);
  return found ? path.slice(0, found.index + found[0].length) : undefined;
}

/** A side, or what the side is unless the file's use says otherwise. `source` may still turn out to be `both`. */
export type Presumed = Exclude<Side, "both"> | "support_unless_source_uses_it" | "source_unless_only_tests_use_it";

export function presumedSide({ look, isReported, isNamed, hasInlineTests, isTable }: Facts): Presumed {
  const isOfTests = look === "support" || look === "in_test_folder";
  if (look === "test" || (isReported && (isOfTests || !hasInlineTests))) return "test";
  if (look === "support" || isNamed) return "support";
  if (look === "in_test_folder") return "support_unless_source_uses_it";
  return look !== "plain" || isTable ? "source_unless_only_tests_use_it" : "source";
}

export function sideOf(presumed: Presumed, use: Use): Exclude<Side, "both"> {
  if (presumed === "support_unless_source_uses_it") return use === "source" || use === "subject" ? "source" : "support";
  if (presumed === "source_unless_only_tests_use_it") return use === "tests" ? "support" : "source";
  return presumed;
}
