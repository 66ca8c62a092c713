// Which new test took the place of an old one that no longer runs under its name. Pure.
import { groupBy } from "@grimoire/base";
import { type Code, piecesOf, wordsOf } from "../languages/tokens.ts";
import { once } from "./once.ts";

export interface Candidate {
  /** Without its suites. */
  title: string;
  /** What its file declares it as, which the cases of one table share. */
  declaredAs: string;
  path: string | undefined;
  /** Undefined where its declaration is not found. */
  body: Code | undefined;
  /** With the cases and the helpers that it uses. */
  whole(): Code;
}

/** A test that several were merged into has nearly all the words of each. A short one would be found in any. */
const MERGED = { share: 0.9, least: 12 };
/** A table that a test was folded into has its numbers and its strings, but perhaps for a message. */
const FOLDED = { share: 0.75, least: 2 };
/** Tests keep their order, roughly. Looking only this far on each side keeps the search linear. */
const WINDOW = 25;

/**
 * Pairs tests that went with tests that came, the surest pairs first. `deleted` are the paths of deleted files.
 * `isSameCode` may allow for new names, and for additions.
 */
export function successorsOf<Old extends Candidate & { stillPasses: boolean }, New extends Candidate>(
  gone: readonly Old[],
  added: readonly New[],
  deleted: ReadonlySet<string>,
  isSameCode: (before: Code, after: Code) => boolean,
): Map<Old, New> {
  const [successors, taken] = [new Map<Old, New>(), new Set<New>()];
  const open = () => gone.filter((was) => !successors.has(was));
  const free = () => added.filter((is) => !taken.has(is));
  function pair(was: Old, is: New | undefined): void {
    if (!is || successors.has(was) || taken.has(is)) return;
    successors.set(was, is);
    taken.add(is);
  }
  function pairBy(keyOf: (test: Candidate) => string | undefined, may = (_was: Old, _is: New) => true): void {
    const waiting = groupBy(free().toReversed(), keyOf);
    waiting.delete(undefined);
    for (const was of open()) {
      const namesakes = waiting.get(keyOf(was)) ?? [];
      const next = namesakes.at(-1);
      if (next && may(was, next)) pair(was, namesakes.pop());
    }
  }

  pairBy(({ path, title }) => `${path}\0${title}`);
  pairBy(({ title }) => title);
  // The cases of one table share their code, so it cannot tell a renamed case from another.
  pairBy(
    ({ body }) => body,
    (was, is) => was.declaredAs !== is.declaredAs,
  );
  pairBy(
    ({ path, declaredAs, body }) => `${path}\0${body === undefined ? "" : declaredAs}`,
    (was) => was.stillPasses || was.body !== undefined,
  );

  for (const [was, is] of nearby(open(), free(), deleted)) {
    const isOpen = !successors.has(was) && !taken.has(is) && was.declaredAs !== is.declaredAs;
    if (isOpen && was.body !== undefined && is.body !== undefined && isSameCode(was.body, is.body)) pair(was, is);
  }

  const words = once((text: string | undefined) => wordsOf(text ?? ""));
  const values = once((test: Candidate) => new Set(piecesOf(test.whole()).filter((token) => /^[\d"`]/.test(token))));
  const isIn = (own: ReadonlySet<string>, other: ReadonlySet<string>, { share, least }: typeof MERGED) =>
    own.size >= least && countShared(own, other) >= own.size * share;
  for (const [was, is] of nearby(open(), added, deleted)) {
    const isFolded = () => was.stillPasses && was.declaredAs !== is.declaredAs && isIn(values(was), values(is), FOLDED);
    if (!successors.has(was) && (isIn(words(was.body), words(is.body), MERGED) || isFolded())) successors.set(was, is);
  }
  return successors;
}

/** Each old test with the new ones near it in its file or, where that was deleted, in any. */
function nearby<Old extends Candidate, New extends Candidate>(
  gone: readonly Old[],
  added: readonly New[],
  deleted: ReadonlySet<string>,
): [Old, New][] {
  const byFile = groupBy(added, ({ path }) => path);
  return [...groupBy(gone, ({ path }) => path)].flatMap(([path, own]) => {
    const others = deleted.has(path ?? "") ? added : (byFile.get(path) ?? []);
    return own.flatMap((was, at) => {
      const middle = Math.floor(((at + 0.5) * others.length) / own.length);
      return others.slice(Math.max(0, middle - WINDOW), middle + WINDOW).map((is): [Old, New] => [was, is]);
    });
  });
}

const countShared = (a: ReadonlySet<string>, b: ReadonlySet<string>): number =>
  [...a].filter((word) => b.has(word)).length;
