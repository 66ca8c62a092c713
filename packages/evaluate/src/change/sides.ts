import { posix } from "node:path";
import { fieldsOf, parseJson } from "@grimoire/base";
import { type Change, type ChangedFile, isOurs, textNow } from "./files.ts";
import { DATA_FILE, mentionsBy } from "./mentions.ts";
import { hasFunctions, isSameSource } from "./syntax/functions.ts";
import { type Syntax, syntaxOf } from "./syntax/parse.ts";
import { splitInlineTests } from "./syntax/tests.ts";

/** What a changed file is in each mixture of the two trees: as it is now, as the base has it, or a text made of both. */
export type Version = "now" | "base" | { text: string };

export interface Sided extends ChangedFile {
  /** `support` serves the tests: helpers, data, snapshots, settings. `both` has tests or their settings beside source. */
  side: "source" | "test" | "support" | "both";
  oldTests: Version;
  oldCode: Version;
}

const TEST_FILE =
  /\.(?:test|spec|test-d)\.[cm]?[jt]sx?$|(?:^|\/)test_[^/]*\.py$|_test\.(?:py|go|[jt]s)$|\.bats$|(?:^|\/)t\/[^/]+\.t$|(?:^|\/)tests\/[\w-]+\.rs$/;
const TEST_FOLDER =
  /(?:^|\/)(?:tests?|specs?|testdata|test[-_]?(?:data|utils?|helpers?)|fixtures|snapshots|__(?:tests|mocks|fixtures|snapshots)__)\//;
const SUPPORT_FILE =
  /\.snap(?:shot)?$|(?:^|\/)(?:tests?\.rs|\w+_tests?\.rs|(?:jest|vitest|mocha|tests?)[.-]setup\.\w+|setup[-.]?[tT]ests?\.\w+)$/;
export const RUNNER_SETTINGS =
  /(?:^|\/)(?:conftest\.py|\.?pytest\.(?:ini|toml)|tox\.ini|\.coveragerc|\.(?:mocha|nyc|c8)rc(?:\.\w+)?|(?:vitest|jest|ava|nyc|playwright)(?:\.[\w-]+)*\.(?:config|workspace)(?:\.[\w-]+)+|codecov\.ya?ml|bunfig\.toml|\.taprc|nextest\.toml)$/;
const HELPER_NAME =
  /(?:^|[/._-])(?:fixtures?|cases|mocks?|stubs?|fakes?|factor(?:y|ies)|testing|test[-_]?(?:utils?|helpers?|data))[/._-]/i;
const CODE_FILE = /\.(?:[cm]?[jt]sx?|py|go|rs|java|kt|rb|php|cs|[ch](?:pp)?|sh|vue|svelte)$/;
const PACKAGE_KEYS = ["jest", "mocha", "ava", "c8", "nyc", "jest-junit"];
const PYTHON_SECTION = /^\[(?:tool[.:])?(?:pytest|coverage)\b[^\]\n]*\](?:\n(?!\[[\w["]).*)*\n?/gm;

export interface TestSide {
  /** The files that runners reported tests from. */
  reported: ReadonlySet<string>;
  /** `tests.paths` of project-context.yaml. */
  isDeclared(path: string): boolean;
  /** The runners' command lines, which may name a setup file. */
  commands: string;
}

/** Puts each changed file on its side. */
export async function sidesOf(change: Change, { reported, isDeclared, commands }: TestSide): Promise<Sided[]> {
  const isTest = (path: string) => reported.has(path) || TEST_FILE.test(path);
  const isSupport = (path: string) =>
    [TEST_FOLDER, SUPPORT_FILE, RUNNER_SETTINGS].some((pattern) => pattern.test(path)) || isDeclared(path);
  const setupFiles = setupFilesOf(change, commands);
  const code = change.tree.filter((path) => CODE_FILE.test(path) && !path.startsWith("../"));
  const ofTests = new Set(code.filter((path) => isTest(path) || isSupport(path) || HELPER_NAME.test(path)));
  const isNamedByTests = mentionsBy(change, [...ofTests]);
  const isNamedBySource = mentionsBy(
    change,
    code.filter((path) => !ofTests.has(path)),
  );

  /** Data, or a module of cases or helpers, belongs to the tests when they name it and no source does. */
  function servesOnlyTests({ path, stored, after }: ChangedFile, syntax: Syntax | undefined): boolean {
    const { name } = posix.parse(path);
    // A module without functions may be a table of cases, unless it is new or a test is named after it.
    const isTable = () =>
      stored &&
      syntax &&
      !hasFunctions(syntax, after) &&
      !/^(?:index|__init__)$/.test(name) &&
      ![...reported].some((test) => posix.basename(test).includes(name));
    const isData = DATA_FILE.test(path) && !/(?:^|\/)(?:package|tsconfig|\.)/.test(path);
    if (!isData && !(/\.(?:[cm]?[jt]sx?|py)$/.test(path) && (HELPER_NAME.test(path) || isTable()))) return false;
    return isNamedByTests(path) && !isNamedBySource(path);
  }

  async function sideOf(file: ChangedFile): Promise<Omit<Sided, keyof ChangedFile>> {
    const { path, before, after } = file;
    if (isOurs(path)) return { side: "source", oldTests: "now", oldCode: "now" };
    const syntax = await syntaxOf(path);
    const isEdited = file.stored !== undefined && !file.deleted && before !== "";
    const hasOnlyInlineTests =
      /import\.meta\.vitest|^\s*>>> /m.test(after) && !TEST_FILE.test(path) && !isSupport(path);
    const side =
      isTest(path) && !hasOnlyInlineTests
        ? "test"
        : isSupport(path) || setupFiles(path) || servesOnlyTests(file, syntax)
          ? "support"
          : undefined;
    // A new setup file may be named on the command line, which would not start without it.
    if (side) return { side, oldTests: !file.stored && setupFiles(path) ? { text: "" } : "base", oldCode: "now" };

    const oldCode = isEdited && syntax && isSameSource(syntax, before, after) ? "now" : "base";
    const split = splitterOf(path, syntax);
    const [was, is] = [split?.(before), split?.(after)];
    if (!was || !is || was.tests === is.tests) return { side: "source", oldTests: "now", oldCode };
    return {
      side: "both",
      oldTests: file.deleted ? "now" : { text: is.join(was.tests) },
      oldCode: oldCode === "now" || !file.stored ? oldCode : { text: was.join(is.tests) },
    };
  }

  const sided: Sided[] = [];
  for (const file of change.files) sided.push({ ...file, ...(await sideOf(file)) });
  return sided;
}

/** Whether a file is loaded before the tests, by a runner's command line or settings. */
function setupFilesOf(change: Change, commands: string): (path: string) => boolean {
  const settings = change.tree.filter(
    (path) => RUNNER_SETTINGS.test(path) || /(?:^|\/)(?:vite\.config\.\w+|package\.json)$/.test(path),
  );
  const lists = settings.flatMap(
    (path) =>
      textNow(change, path).match(/\b(?:setupFiles\w*|globalSetup|globalTeardown)["']?\s*:\s*(?:\[[^\]]*|.*)/g) ?? [],
  );
  const flags = commands.match(/(?:--(?:import|require|file)|\s-r)[= ]\S+/g) ?? [];
  const named = [...lists, ...flags]
    .flatMap((text) => text.match(/[\w./-]+/g) ?? [])
    .map((word) => posix.parse(word).name);
  return (path) => CODE_FILE.test(path) && named.includes(posix.parse(path).name) && posix.parse(path).name !== "index";
}

type Splitter = (text: string) => { tests: string; join(tests: string): string };

/** For a file that has both sides in it: takes its test side out, and puts another in. */
function splitterOf(path: string, syntax: Syntax | undefined): Splitter | undefined {
  const name = posix.basename(path);
  if (name === "package.json") {
    return (text) => {
      const manifest = fieldsOf(parseJson(text));
      const without = Object.fromEntries(PACKAGE_KEYS.map((key) => [key, undefined]));
      return {
        tests: JSON.stringify(Object.fromEntries(PACKAGE_KEYS.map((key) => [key, manifest[key]])), null, 2),
        join: (tests) => JSON.stringify({ ...manifest, ...without, ...fieldsOf(parseJson(tests)) }, null, 2),
      };
    };
  }
  if (name === "pyproject.toml" || name === "setup.cfg") {
    return (text) => ({
      tests: (text.match(PYTHON_SECTION) ?? []).map((section) => section.trim()).join("\n"),
      join: (tests) => `${text.replace(PYTHON_SECTION, "")}\n${tests}\n`,
    });
  }
  if (/^vite\.config\./.test(name)) {
    // Its settings cannot be taken apart, so the whole file goes with the tests when their part of it changes.
    return (text) => ({
      tests: /\btest\s*:/.test(text) ? text : "",
      join: (tests) => tests || text.replace(/\btest(?=\s*:)/, "_"),
    });
  }
  if (!syntax?.language.isInlineTest) return undefined;
  return (text) => {
    const { source, tests } = splitInlineTests(syntax, text);
    return { tests, join: (others) => `${source}\n${others}\n` };
  };
}
