// Says which of the base's tests a change has dropped or rewritten, and which of today's it has added.
import { posix } from "node:path";
import { someOf } from "@grimoire/base";
import { lookOf } from "../change/side.ts";
import type { Sided } from "../change/sides.ts";
import type { Findings, OldTest } from "../examination.ts";
import { isWholeCommand } from "../lab/exit-code.ts";
import type { Observation } from "../lab/observation.ts";
import { languageOf } from "../languages/all.ts";
import { wholeCodeOf } from "../languages/declared-tests.ts";
import { declarationOf } from "../runners/all.ts";
import type { TestResult } from "../runners/test.ts";
import { type BaseTests, runBaseTests } from "./base-tests.ts";
import { comparerOf } from "./compare.ts";
import { fateOf, type OnNewSource } from "./fates.ts";
import type { Located, Locator } from "./locate.ts";
import { ownerOf, type Reach, reachOf } from "./reach.ts";
import { inTurn, type Subject, withStatus } from "./subject.ts";
import { type Candidate, successorsOf } from "./successors.ts";

export type OldTests = Pick<Findings, "old_tests" | "renamed" | "added_tests" | "cause">;

const UNLISTED = "they load neither on the new source nor on the base's";

interface Described extends Candidate, Located {
  name: string;
}

interface Old extends Described {
  seen: Observation;
  stillPasses: boolean;
}

export async function examineOldTests(subject: Subject): Promise<OldTests> {
  const { files, tests, today, unread } = subject;
  const changed = files.filter(({ oldTests, definesSuite }) => oldTests || definesSuite);
  const passing = withStatus(tests.values(), "passed");
  const reach = reachOf(changed, await filesInUse(subject, changed));
  const scope = { ...reach, whole: reach.whole || subject.baseCommand !== undefined };
  const inChanged = [...(await today.within(new Set(changed.map(({ path }) => path)), passing)).keys()];
  const nothing = { old_tests: [], renamed: [], added_tests: [] };
  if (!scope.whole && scope.files.length === 0) return { ...nothing, added_tests: inChanged.map(({ name }) => name) };
  // Whatever such a runner ran would be taken for dropped.
  if (unread.length > 0) return { ...nothing, cause: `the tests of ${someOf(unread)} could not be read` };

  const listed = await runBaseTests(subject, changed, scope);
  if ("cause" in listed) return { ...nothing, cause: listed.cause };
  const names = new Set(listed.tests.map(({ name }) => name));
  const statusOf = (name: string) => tests.get(name)?.outcome.status;
  // A command that named no test lives on in the one that does.
  const stillRuns = ({ name, id }: Pick<TestResult, "name" | "id">) =>
    statusOf(name) === "passed" || isWholeCommand(id);
  const inQuestion = listed.tests.filter(
    (test) => statusOf(test.name) !== "failed" && !(stillRuns(test) && test.seen.status === "passed"),
  );
  const asWhole = passing.some(({ id }) => isWholeCommand(id)) && listed.tests.find(({ id }) => isWholeCommand(id));
  const withTests = new Set(
    (await subject.base.within(new Set(changed.map(({ path }) => path)), listed.tests)).values(),
  );
  const unlisted = changed.filter(({ path, status }) => status !== "added" && !withTests.has(path));
  const old: Old[] = [
    ...(await inTurn(inQuestion, async ({ seen, ...test }) => ({
      ...(await described(subject.base, test)),
      seen,
      stillPasses: seen.status === "passed",
    }))),
    ...(listed.isComplete ? [] : await declaredIn(subject, unlisted)),
  ];
  const isBlind = names.size === 0 && old.length === 0 && !listed.isComplete;
  if (isBlind && (await hadTests(subject, scope))) return { ...nothing, cause: UNLISTED };

  // Where all of the base's tests ran, a new one may also come from a table of cases, or from a wider command.
  const fresh = (scope.whole && (listed.isComplete || isBlind) ? passing : inChanged).filter(
    ({ name }) => !names.has(name),
  );
  const judged = await judge(subject, old, fresh, listed);
  const lost = asWhole && judged.old_tests.length === 0 ? await lostFiles(subject) : [];
  return { ...judged, old_tests: [...judged.old_tests, ...lost] };
}

/** Those of the changed files, of their owners and of their neighbours that the runners take tests from as they are. */
async function filesInUse({ change, tests, today }: Subject, changed: readonly Sided[]): Promise<Set<string>> {
  const folders = new Set(
    changed.flatMap(({ path }) => (languageOf(path)?.testsShareFolder ? posix.dirname(path) : [])),
  );
  const paths = new Set([
    ...changed.map(({ path }) => ownerOf(path)),
    ...change.after.paths.filter((path) => folders.has(posix.dirname(path))),
  ]);
  const found = await today.within(paths, [...tests.values()]);
  return new Set([...found].flatMap(([{ id }, path]) => ((id.file ?? path) === path ? path : [])));
}

/** A run that names no test may only mean that the base had none yet. */
async function hadTests({ change: { before } }: Subject, { files, whole }: Reach): Promise<boolean> {
  for (const path of whole ? before.paths.filter((one) => lookOf(one) === "test") : files) {
    if ((await before.outline(path))?.tests.length !== 0) return true;
  }
  return false;
}

async function described(locator: Locator, { name, id }: Pick<TestResult, "name" | "id">): Promise<Described> {
  const { path, declared } = await locator.locate(id);
  return {
    name,
    path,
    declared,
    title: id.titles.at(-1) ?? name,
    declaredAs: declarationOf(id).name,
    body: declared?.body,
    whole: () => (declared ? wholeCodeOf(declared) : ""),
  };
}

/** The tests of files that load on neither source, as their code declares them. */
async function declaredIn({ change }: Subject, files: readonly Sided[]): Promise<Old[]> {
  const all = await inTurn(files, async ({ path }) =>
    ((await change.before.outline(path))?.tests ?? []).flatMap((declared): Old[] => {
      const { kind, suites, body } = declared;
      const title = declared.title.join("");
      const seen = { status: "no_evidence", cause: UNLISTED } as const;
      const name = [path, ...suites, title].join(" > ");
      return kind === "test"
        ? [{ name, path, declared, title, declaredAs: title, body, whole: () => body, seen, stillPasses: false }]
        : [];
    }),
  );
  return all.flat();
}

async function judge(
  subject: Subject,
  old: readonly Old[],
  fresh: readonly TestResult[],
  listed: BaseTests,
): Promise<OldTests> {
  const { files, tests, today } = subject;
  const gone = old.filter(({ name }) => !tests.has(name));
  const added = gone.length > 0 ? await inTurn(fresh, (test) => described(today, test)) : [];
  const deleted = new Set(files.flatMap(({ path, status }) => (status === "deleted" ? path : [])));
  const successors = successorsOf(gone, added, deleted);
  const compare = old.length > 0 ? await comparerOf(subject) : undefined;

  const found: OldTests = { old_tests: [], renamed: [], added_tests: [] };
  const untouched: string[] = [];
  for (const test of old) {
    const { name, seen } = test;
    const now = tests.get(name);
    const heir = now?.outcome.status === "passed" ? await described(today, now) : successors.get(test);
    const likeness = heir && (await compare?.(test, heir));
    const fate = fateOf(onNewSource(seen), likeness);
    if (fate === "rewritten" && likeness === "same") untouched.push(name);
    if (heir && heir.name !== name) found.renamed.push({ from: name, to: heir.name });
    if (fate === "undecided" && seen.status === "no_evidence") found.cause ??= seen.cause;
    if (fate !== "dropped" && fate !== "rewritten") continue;
    const { path, declared } = heir ?? test;
    found.old_tests.push({
      name,
      status: fate,
      on_new_source: test.stillPasses ? "passed" : "failed",
      now: heir ? "passed" : now ? "skipped" : "gone",
      ...(path !== undefined && { path, line: declared?.line ?? 1 }),
    });
  }
  // One that has kept neither its title nor its code says something new, unless it is a case of the same table.
  const isKept = ([was, is]: [Old, Described]) =>
    was.title === is.title || was.body === is.body || (was.stillPasses && was.declaredAs === is.declaredAs);
  const kept = new Set([...successors].filter(isKept).map(([, { name }]) => name));
  // Nothing that is seen to serve these has changed, so they may only be flaky.
  const flaky = new Set(await listed.passingAgain(untouched));
  return {
    ...found,
    old_tests: found.old_tests.filter(({ name }) => !flaky.has(name)),
    added_tests: fresh.flatMap(({ name }) => (kept.has(name) ? [] : name)),
  };
}

function onNewSource(seen: Observation): OnNewSource {
  if (seen.status === "failed")
    return seen.kind === "missing" ? "missed" : seen.kind === "setup" ? "unloaded" : "failed";
  return ({ passed: "passed", skipped: "passed", unloaded: "unloaded", no_evidence: "unknown" } as const)[seen.status];
}

/** Without names, all that shows a dropped test is a deleted file of tests whose text is in no new one. */
async function lostFiles({ change, files }: Subject): Promise<OldTest[]> {
  const textOf = async (end: "before" | "after", { path }: Sided) =>
    (await change[end].outline(path))?.withoutImports ?? change[end].read(path);
  const moved = new Set(
    await inTurn(
      files.filter(({ status }) => status === "added"),
      (file) => textOf("after", file),
    ),
  );
  const lost: OldTest[] = [];
  for (const file of files.filter(({ status, side }) => status === "deleted" && side === "test")) {
    const { path } = file;
    if (moved.has(await textOf("before", file))) continue;
    lost.push({ name: path, status: "dropped", on_new_source: "passed", now: "gone", path, line: 1 });
  }
  return lost;
}
