import { addedLines, textNow } from "../change/files.ts";
import { renamesIn } from "../change/renames.ts";
import { syntaxOf } from "../change/syntax/parse.ts";
import type { TestCode } from "../change/syntax/tests.ts";
import { codeWithoutImports, identifiersIn, testCodeOf } from "../change/syntax/tests.ts";
import { ownName } from "../runners/history.ts";
import type { TestResult } from "./counter-runs.ts";
import type { Examination } from "./examine.ts";
import { titleOf } from "./locate.ts";
import type { Subject } from "./subject.ts";

/** How much of its words a test must keep to count as the same one, mended. */
const LEAST_LIKENESS = 0.4;
const [MERGED, LEAST_WORDS] = [0.9, 12];

/** A test of the base, with what it did on the new source. It has no outcome when its file could not be loaded. */
export interface BaseTest {
  name: string;
  path: string | undefined;
  outcome: TestResult["outcome"] | undefined;
}

interface Described {
  name: string;
  path: string | undefined;
  code: TestCode | undefined;
  /** Its whole file, for a test whose own code cannot be found, such as one of a table. */
  file: string | undefined;
}

/** What has become of each old test: the ones to report, and by old name the new name of those that were renamed. */
export async function fatesOf(
  { change, files, tests, fileOf }: Subject,
  old: readonly BaseTest[],
  added: readonly string[],
  textBefore: (path: string) => string,
) {
  const [passing, failing, skipped] = [new Set(tests.passed), new Set(tests.failed), new Set(tests.skipped)];
  const today = (name: string) => describe(name, fileOf(name), (path) => textNow(change, path));
  const inQuestion = old.filter(
    ({ name, outcome }) => !failing.has(name) && !(passing.has(name) && outcome === "passed"),
  );
  const was = await Promise.all(
    inQuestion.map(async (test) => ({ ...test, ...(await describe(test.name, test.path, textBefore)) })),
  );
  const gone = was.filter(({ name }) => !passing.has(name) && !skipped.has(name));
  const deleted = new Set(files.flatMap(({ path, deleted }) => (deleted ? path : [])));
  const successors = successorsOf(gone, gone.length > 0 ? await Promise.all(added.map(today)) : [], deleted);

  const compare = renamesIn(files);
  const wholeOf = ({ code, file }: Described) => file ?? `${code?.body} ${code?.uses}`;
  const hasEditedData = files.some(
    ({ path, side, before, after, deleted }) =>
      side === "support" &&
      !deleted &&
      !/\.(?:[cm]?[jt]sx?|py|go|rs|ini|toml)$/.test(path) &&
      addedLines({ before: after, after: before }).length > 0,
  );
  const old_tests: Examination["old_tests"] = [];
  for (const test of was) {
    const heir = passing.has(test.name) ? await today(test.name) : successors.get(test.name);
    // One that fails only since its module moved, or a name changed, still holds if it says what it said.
    const likeness = heir && !hasEditedData ? compare(wholeOf(test), wholeOf(heir)) : "different";
    const holds =
      test.outcome === "failed" ? likeness === "renamed" : test.outcome !== undefined || likeness !== "different";
    if (heir && holds) continue;
    const path = heir?.path ?? test.path;
    old_tests.push({
      name: test.name,
      status: heir ? "rewritten" : "dropped",
      on_new_source: test.outcome === "passed" ? "passed" : "failed",
      now: heir ? "passed" : skipped.has(test.name) ? "skipped" : "gone",
      ...(path && { path, line: (heir ?? test).code?.line ?? 1 }),
    });
  }
  return { old_tests, successors: new Map([...successors].map(([name, heir]) => [name, heir.name])) };
}

async function describe(name: string, path: string | undefined, textOf: (path: string) => string): Promise<Described> {
  const syntax = path && (await syntaxOf(path));
  if (!path || !syntax) return { name, path, code: undefined, file: path && textOf(path) };
  const code = testCodeOf(syntax, textOf(path), titleOf(name));
  return { name, path, code, file: code ? undefined : codeWithoutImports(syntax, textOf(path)) };
}

/** Pairs tests that went with tests that came, the surest pairs first. */
function successorsOf(
  gone: readonly (Described & BaseTest)[],
  added: readonly Described[],
  deleted: ReadonlySet<string>,
): Map<string, Described> {
  function likeness(was: Described & BaseTest, is: Described): number {
    if (ownName(was.name) === ownName(is.name)) return 3;
    // The cases of one table share their code, so only their names can tell them apart.
    const byCode = was.code && is.code && titleOf(was.name) !== titleOf(is.name);
    if (byCode && was.code?.body === is.code?.body) return 2;
    if (was.path !== is.path && !deleted.has(was.path ?? "")) return 0;
    const isSameTable = was.outcome === "passed" && (titleOf(was.name) === titleOf(is.name) || (!was.code && !is.code));
    const [a, b] = [was, is].map(({ name, code }) => identifiersIn(byCode ? `${code?.body}` : ownName(name)));
    const shared = [...(a ?? [])].filter((word) => b?.has(word)).length;
    return Math.max(shared / new Set([...(a ?? []), ...(b ?? [])]).size, isSameTable ? LEAST_LIKENESS : 0);
  }

  const pairs = gone
    .flatMap((was) =>
      added.map((is) => ({ was, is, score: likeness(was, is) })).filter(({ score }) => score >= LEAST_LIKENESS),
    )
    .sort((a, b) => b.score - a.score);
  const [successors, taken] = [new Map<string, Described>(), new Set<Described>()];
  for (const { was, is } of pairs) {
    if (successors.has(was.name) || taken.has(is)) continue;
    successors.set(was.name, is);
    taken.add(is);
  }
  // Several tests may be merged into one, which then has nearly all the words of each.
  for (const was of gone.filter(({ name }) => !successors.has(name))) {
    const words = [...identifiersIn(was.code?.body ?? "")];
    const holds = ({ code }: Described) =>
      words.filter((word) => code?.body.includes(word)).length >= words.length * MERGED;
    const merger = words.length >= LEAST_WORDS && added.find(holds);
    if (merger) successors.set(was.name, merger);
  }
  return successors;
}
