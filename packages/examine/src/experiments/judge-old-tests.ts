// Finds the test that stands in the place of each old one, and says what the change has done to it.
import { linesOf } from "../change/hunks.ts";
import type { Findings, OldTest } from "../examination.ts";
import type { Observation } from "../lab/observation.ts";
import { languageOf } from "../languages/all.ts";
import { wholeCodeOf } from "../languages/declared-tests.ts";
import { declarationOf } from "../runners/all.ts";
import type { TestResult } from "../runners/test.ts";
import type { BaseTests } from "./base-tests.ts";
import { comparerOf, namesOfSource } from "./compare.ts";
import { editedLines } from "./edited-lines.ts";
import { fateOf, type OnNewSource } from "./fates.ts";
import { compare } from "./likeness.ts";
import type { Locator } from "./locate.ts";
import { once } from "./once.ts";
import { quoted } from "./shortcuts/shortcut.ts";
import { inTurn, type Subject } from "./subject.ts";
import { type Candidate, successorsOf } from "./successors.ts";
import type { Catch } from "./weakening/catches.ts";
import {
  catchesOf,
  mayBeWeaker,
  type Placed,
  type Succession,
  valuesHeldBy,
  weakeningOf,
} from "./weakening/weakening.ts";

export type OldTests = Pick<Findings, "old_tests" | "renamed" | "added_tests" | "weakened" | "cause">;

type Described = Candidate & Placed;

export interface Old extends Described {
  seen: Observation;
  stillPasses: boolean;
}

interface Pairing extends Succession {
  was: Old;
  is: Described | undefined;
}

export async function described(locator: Locator, { name, id }: Pick<TestResult, "name" | "id">): Promise<Described> {
  const { path, declared } = await locator.locate(id);
  return {
    name,
    id,
    path,
    declared,
    title: id.titles.at(-1) ?? name,
    declaredAs: declarationOf(id).name,
    body: declared?.body,
    whole: () => (declared ? wholeCodeOf(declared) : ""),
  };
}

/** `fresh` are the passing tests whose names the base does not have. */
export async function judgeOldTests(
  subject: Subject,
  old: readonly Old[],
  fresh: readonly TestResult[],
  listed: BaseTests,
): Promise<OldTests> {
  const { tests, today } = subject;
  const added = old.length > 0 ? await inTurn(fresh, (test) => described(today, test)) : [];
  const pairings = await pairingsOf(subject, old, added);
  const edited = pairings.flatMap(({ is, likeness }) => (is && likeness !== "same" ? is : []));
  const taken = new Set(pairings.map(({ is }) => is));
  const unpaired = added.filter((test) => !taken.has(test));
  const touched = [...new Set([...edited, ...unpaired])];

  // Beside a change of the source, a new test is about that change, unless it has most of an old one's values.
  const editsSource = subject.files.some(({ path, oldCode }) => oldCode && languageOf(path));
  const mayInherit = editsSource ? valuesHeldBy(touched) : () => true;
  const inDoubt = pairings.filter(
    ({ was, is, likeness }) =>
      was.stillPasses &&
      (is ? mayBeWeaker({ was, is, likeness }) : !tests.has(was.name) && touched.length > 0 && mayInherit(was)),
  );
  const catches = inDoubt.length > 0 ? await catchesOf(subject, inDoubt, touched) : new Map<string, Catch>();

  const found: OldTests = { old_tests: [], renamed: [], added_tests: [], weakened: [] };
  const editOf = editsIn(subject);
  const describe = (pairing: Pairing, status: OldTest["status"]) => ({
    ...oldTestOf(subject, pairing, status),
    ...editOf(pairing),
  });
  const untouched: string[] = [];
  for (const pairing of pairings) {
    const { was, is, likeness } = pairing;
    const caught = catches.get(was.name);
    const lost = typeof caught === "object" ? caught.lost : undefined;
    if (editsSource && !is && !caught && inDoubt.includes(pairing)) {
      found.weakened.push({ name: was.name, path: was.path ?? ".", line: 1, is_replaced: true });
      continue;
    }
    const isUnderOwnTitle = is?.title === was.title;
    const fate =
      caught === "inherited" ? "holds" : lost && !isUnderOwnTitle ? "dropped" : fateOf(onNewSource(was.seen), likeness);
    if (fate === "rewritten" && likeness === "same") untouched.push(was.name);
    if (fate === "undecided" && was.seen.status === "no_evidence") found.cause ??= was.seen.cause;
    if (fate === "dropped")
      found.old_tests.push({ ...describe({ ...pairing, is: undefined }, fate), ...(lost && { lost }) });
    else if (fate === "rewritten") found.old_tests.push(describe(pairing, fate));
    else if (inDoubt.includes(pairing)) {
      const weakened = weakeningOf(pairing, caught, touched, editOf(pairing));
      const isSaid = found.weakened.some(({ path, line }) => path === weakened?.path && line === weakened.line);
      if (weakened && !isSaid) found.weakened.push(weakened);
    }
    const heir = fate === "dropped" ? undefined : (is ?? unpaired[0]);
    if (heir && heir.name !== was.name) found.renamed.push({ from: was.name, to: heir.name });
  }

  // One that has kept neither its title nor its code says something new, unless it is a case of the same table.
  const isKept = ({ was, is }: Pairing) =>
    was.title === is?.title || was.body === is?.body || was.declaredAs === is?.declaredAs;
  const kept = new Set(pairings.filter(isKept).map(({ is }) => is?.name));
  // Nothing that is seen to serve these has changed, so they may only be flaky.
  const flaky = new Set(await listed.passingAgain(untouched));
  return {
    ...found,
    old_tests: found.old_tests.filter(({ name }) => !flaky.has(name)),
    added_tests: fresh.flatMap(({ name }) => (kept.has(name) ? [] : name)),
  };
}

async function pairingsOf(subject: Subject, old: readonly Old[], added: readonly Described[]): Promise<Pairing[]> {
  if (old.length === 0) return [];
  const { files, tests, today } = subject;
  const source = await namesOfSource(subject);
  const deleted = new Set(files.flatMap(({ path, status }) => (status === "deleted" ? path : [])));
  const gone = old.filter(({ name }) => !tests.has(name));
  const successors = successorsOf(gone, added, deleted, (was, is) => compare(was, is, [source]) !== "different");
  const likenessOf = comparerOf(subject, source);
  return inTurn(old, async (was) => {
    const now = tests.get(was.name);
    const is = now?.outcome.status === "passed" ? await described(today, now) : successors.get(was);
    return { was, is, likeness: is && (await likenessOf(was, is)) };
  });
}

const failureOf = ({ seen }: Old): string => (seen.status === "failed" ? seen.message : "");

function oldTestOf({ tests }: Subject, { was, is }: Pairing, status: OldTest["status"]): OldTest {
  const { path, declared } = is ?? was;
  return {
    name: was.name,
    status,
    on_new_source: was.stillPasses ? "passed" : "failed",
    now: is ? "passed" : tests.has(was.name) ? "skipped" : "gone",
    ...(path !== undefined && { path, line: declared?.line ?? 1 }),
    ...(failureOf(was) && { failure: quoted(failureOf(was)) }),
  };
}

/** Gives the function that finds the line by which a test differs from the one in its place. */
function editsIn({ change }: Subject) {
  const [before, after] = [change.before, change.after].map((tree) => once((path: string) => linesOf(tree.read(path))));
  const versionOf = ({ declared, path = "" }: Described, lines: typeof before) =>
    declared && { declared, lines: lines?.(path) ?? [] };
  return ({ was, is }: Pairing) => {
    const [old, now] = [versionOf(was, before), is && versionOf(is, after)];
    return old && now && editedLines(old, now, `${was.title} ${failureOf(was)}`);
  };
}

function onNewSource(seen: Observation): OnNewSource {
  if (seen.status === "failed")
    return seen.kind === "missing" ? "missed" : seen.kind === "setup" ? "unloaded" : "failed";
  return ({ passed: "passed", skipped: "passed", unloaded: "unloaded", no_evidence: "unknown" } as const)[seen.status];
}
