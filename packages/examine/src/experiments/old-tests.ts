// Says which of the base's tests a change has dropped or rewritten, and which of today's it has added.
import { posix } from "node:path";
import { someOf } from "@grimoire/base";
import { lookOf } from "../change/side.ts";
import type { Sided } from "../change/sides.ts";
import type { OldTest } from "../examination.ts";
import { isWholeCommand } from "../lab/exit-code.ts";
import { languageOf } from "../languages/all.ts";
import type { TestResult } from "../runners/test.ts";
import { runBaseTests } from "./base-tests.ts";
import { described, judgeOldTests, type Old, type OldTests } from "./judge-old-tests.ts";
import { onlyAdded } from "./only-added.ts";
import { ownerOf, type Reach, reachOf } from "./reach.ts";
import { inTurn, type Subject, withStatus } from "./subject.ts";

const UNLISTED = "they load neither on the new source nor on the base's";

export async function examineOldTests(subject: Subject): Promise<OldTests> {
  const { files, tests, today, unread } = subject;
  const changed = files.filter(({ oldTests, definesSuite }) => oldTests || definesSuite);
  const passing = withStatus(tests.values(), "passed");
  const reach = reachOf(changed, await filesInUse(subject, changed));
  const scope = { ...reach, whole: reach.whole || subject.baseCommand !== undefined };
  const inChanged = [...(await today.within(new Set(changed.map(({ path }) => path)), passing)).keys()];
  const nothing = { old_tests: [], renamed: [], added_tests: [], weakened: [] };
  if (!scope.whole && scope.files.length === 0) return { ...nothing, added_tests: inChanged.map(({ name }) => name) };
  const added = scope.whole ? undefined : await onlyAdded(subject, changed);
  if (added) return { ...nothing, added_tests: added };
  // Whatever such a runner ran would be taken for dropped.
  if (unread.length > 0) return { ...nothing, cause: `the tests of ${someOf(unread)} could not be read` };

  const listed = await runBaseTests(subject, changed, scope);
  if ("cause" in listed) return { ...nothing, cause: listed.cause };
  const names = new Set(listed.tests.map(({ name }) => name));
  const statusOf = (name: string) => tests.get(name)?.outcome.status;
  // A command that named no test lives on in the one that does.
  const stillRuns = ({ name, id }: Pick<TestResult, "name" | "id">) =>
    statusOf(name) === "passed" || isWholeCommand(id);
  const inChangedFiles = await subject.base.within(new Set(changed.map(({ path }) => path)), listed.tests);
  const inQuestion = listed.tests.filter(
    (test) =>
      statusOf(test.name) !== "failed" &&
      (inChangedFiles.has(test) || !stillRuns(test) || test.seen.status !== "passed"),
  );
  const asWhole = passing.some(({ id }) => isWholeCommand(id)) && listed.tests.find(({ id }) => isWholeCommand(id));
  const withTests = new Set(inChangedFiles.values());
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
  const judged = await judgeOldTests(subject, old, fresh, listed);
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

/** The tests of files that load on neither source, as their code declares them. */
async function declaredIn({ change }: Subject, files: readonly Sided[]): Promise<Old[]> {
  const all = await inTurn(files, async ({ path }) =>
    ((await change.before.outline(path))?.tests ?? []).flatMap((declared): Old[] => {
      const { kind, suites, body } = declared;
      const title = declared.title.join("");
      const seen = { status: "no_evidence", cause: UNLISTED } as const;
      const name = [path, ...suites, title].join(" > ");
      return kind === "test"
        ? [
            {
              name,
              id: { runner: "", titles: [title] },
              path,
              declared,
              title,
              declaredAs: title,
              body,
              whole: () => body,
              seen,
              stillPasses: false,
            },
          ]
        : [];
    }),
  );
  return all.flat();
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
