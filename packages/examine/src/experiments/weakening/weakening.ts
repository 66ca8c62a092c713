// What has become of the old tests that still pass on the new source, and that the change edits or replaces.
import type { Weakened } from "../../examination.ts";
import { languageOf } from "../../languages/all.ts";
import { wholeCodeOf } from "../../languages/declared-tests.ts";
import { piecesOf } from "../../languages/tokens.ts";
import type { TestResult } from "../../runners/test.ts";
import type { Likeness } from "../likeness.ts";
import type { Located } from "../locate.ts";
import { literalsIn } from "../shortcuts/literals.ts";
import { quoted } from "../shortcuts/shortcut.ts";
import type { Subject } from "../subject.ts";
import { type Catch, compareCatches } from "./catches.ts";
import { loosened } from "./loosened.ts";

export type Placed = Located & Pick<TestResult, "name" | "id">;

/** An old test, and the one that stands in its place. */
export interface Succession {
  was: Placed;
  is: Placed | undefined;
  likeness: Likeness | undefined;
}

/** What may take a check out of a test that has only gained code. */
const ESCAPES = /^(?:return|continue|break|catch|except|rescue|\|\||or|if)$/;

/** Whether an edit may have cost a test some of its power. */
export function mayBeWeaker({ was, is, likeness }: Succession & { is: Placed }): boolean {
  const escapesIn = ({ declared }: Located) =>
    piecesOf(declared?.body ?? "").filter((token) => ESCAPES.test(token)).length;
  return likeness === "different" || escapesIn(is) > escapesIn(was);
}

/** Gives the function that tells whether some tests have most of the values of an old one. */
export function valuesHeldBy(tests: readonly Located[]): (was: Located) => boolean {
  const valuesOf = ({ declared }: Located) => new Set(declared ? literalsIn(piecesOf(wholeCodeOf(declared))) : []);
  const held = new Set(tests.flatMap((test) => [...valuesOf(test)]));
  return (was) => {
    const own = [...valuesOf(was)];
    return own.length === 0 || own.filter((value) => held.has(value)).length > own.length / 2;
  };
}

/** `touched` are today's new and edited tests. */
export function catchesOf(subject: Subject, successions: readonly Succession[], touched: readonly Placed[]) {
  const located = (tests: readonly Placed[]) =>
    new Map(
      tests.flatMap(({ name, id, path }) =>
        path ? [[{ name, id, outcome: { status: "passed" } } as const, path]] : [],
      ),
    );
  const tokensOf = (test: Located | undefined) => (test?.declared ? piecesOf(wholeCodeOf(test.declared)) : []);
  const lostSteps = successions.flatMap(({ was, is }) => {
    const kept = new Set(is?.declared?.steps().map(({ code }) => code));
    return was.declared?.steps().flatMap(({ code }) => (kept.has(code) ? [] : piecesOf(code))) ?? [];
  });
  const names = new Set(
    [...lostSteps, ...successions.flatMap(({ was }) => tokensOf(was))].filter((token) =>
      /^[a-z_$][\w$]*$/i.test(token),
    ),
  );
  return compareCatches(subject, located(successions.map(({ was }) => was)), located(touched), [...names]);
}

/** By what it no longer catches or, failing that, by its syntax. `edit` is shown where the syntax tells nothing. */
export function weakeningOf(
  { was, is }: Succession,
  caught: Catch | undefined,
  touched: readonly Placed[],
  edit: Pick<Weakened, "line" | "was" | "is"> | undefined,
): Weakened | undefined {
  if (!is?.path) return undefined;
  const reading = languageOf(is.path)?.reading;
  const elsewhere = touched.flatMap(({ declared }) =>
    declared && declared !== is.declared ? piecesOf(wholeCodeOf(declared)) : [],
  );
  const read =
    reading && was.declared && is.declared && loosened(was.declared.steps(), is.declared.steps(), reading, elsewhere);
  const lost = typeof caught === "object" ? caught.lost : undefined;
  if (!read && !lost) return undefined;
  return {
    name: is.name,
    path: is.path,
    line: read?.is?.line ?? is.declared?.line ?? 1,
    ...(!read && edit),
    ...(read && { was: quoted(read.was.text) }),
    ...(read?.is && { is: quoted(read.is.text) }),
    ...(lost && { lost }),
  };
}
