// Compares an old test with the one that stands in its place: its own code, and the changed files that serve it.
import { posix } from "node:path";
import { hunksOf } from "../change/hunks.ts";
import type { Sided } from "../change/sides.ts";
import { languageOf } from "../languages/all.ts";
import { type DeclaredTest, wholeCodeOf } from "../languages/declared-tests.ts";
import { piecesOf, roughCodeOf, wordsOf } from "../languages/tokens.ts";
import { compare, type Likeness, leastAlike, type Names } from "./likeness.ts";
import type { Located } from "./locate.ts";
import { lazy, once } from "./once.ts";
import { ownerOf } from "./reach.ts";
import { inTurn, type Subject } from "./subject.ts";

type Changed = Pick<Subject, "change" | "files">;

/** `source` is what `namesOfSource` gives. */
export function comparerOf(
  { change, files }: Changed,
  source: Names,
): (was: Located, is: Located) => Promise<Likeness> {
  const { before, after } = change;

  const ofFiles = once((from: string) =>
    once(async (to: string): Promise<Likeness> => {
      const [was, is] = [await before.outline(from), await after.outline(to)];
      if (was && is) return compare(was.withoutImports, is.withoutImports, [source]);
      const texts = { before: before.read(from), after: after.read(to) };
      const likeness = compare(roughCodeOf(texts.before), roughCodeOf(texts.after), [source]);
      if (likeness === "same" || likeness === "renamed") return likeness;
      return hunksOf(texts).some(({ removed }) => removed > 0) ? "different" : "extended";
    }),
  );
  const ofEach = async (some: readonly Sided[]) => leastAlike(await inTurn(some, ({ path }) => ofFiles(path)(path)));
  const ofTestSide = (wanted: Sided["status"]) =>
    files.filter(({ status, side }) => status === wanted && (side === "test" || side === "support"));

  const helpers = ofTestSide("edited").filter(({ side }) => side === "support");
  const ofHelpers = once(async (path: string) => {
    const outline = await before.outline(path);
    const isNamed = (name: string) => name !== "." && outline?.strings.some((text) => text.includes(name));
    // A test names a data file, or the folder of them that it goes through.
    const serves = ({ path: helper }: Sided) =>
      languageOf(helper)
        ? outline?.imports.some((from) => outline.language.leadsTo(from, path, helper))
        : ownerOf(helper) === path || isNamed(posix.basename(helper)) || isNamed(posix.basename(posix.dirname(helper)));
    return ofEach(helpers.filter(serves));
  });

  /** For a test that cannot be placed. A deleted file is held against the added one with the likest name. */
  const ofAll = lazy(async () => {
    const added = ofTestSide("added");
    const byName = new Map(added.map(({ path }) => [posix.basename(path), path]));
    const moved = await inTurn(ofTestSide("deleted"), async ({ path }) => {
      const to = byName.get(posix.basename(path)) ?? added[0]?.path;
      return to === undefined ? "different" : ofFiles(path)(to);
    });
    return leastAlike([...moved, await ofEach(ofTestSide("edited"))]);
  });

  return async (was, is) => {
    if (was.path === undefined || is.path === undefined) return ofAll();
    const own =
      was.declared && is.declared ? ofTests(was.declared, is.declared, source) : await ofFiles(was.path)(is.path);
    return leastAlike([own, await ofHelpers(was.path)]);
  };
}

function ofTests(was: DeclaredTest, is: DeclaredTest, source: Names): Likeness {
  const namesOf = (test: DeclaredTest) => new Set(test.uses().map(({ name }) => name));
  const [helpers, mentioned] = [{ before: namesOf(was), after: namesOf(is) }, wordsOf(was.body)];
  // What it used to import is now declared beside it, and may be a stand-in.
  const isShadowed = [...helpers.after].some((name) => mentioned.has(name) && !helpers.before.has(name));
  return isShadowed ? "different" : compare(wholeCodeOf(was), wholeCodeOf(is), [source, helpers]);
}

/** The tokens of the changed source, and what its files are called. */
export async function namesOfSource({ change, files }: Changed): Promise<Names> {
  const changed = files.filter(({ oldCode }) => oldCode);
  async function on(end: keyof Names, absent: Sided["status"]): Promise<Set<string>> {
    const present = changed.filter(({ status }) => status !== absent);
    const names = await inTurn(present, async ({ path }) => [
      posix.parse(path).name,
      ...piecesOf((await change[end].outline(path))?.source ?? ""),
    ]);
    return new Set(names.flat());
  }
  return { before: await on("before", "added"), after: await on("after", "deleted") };
}
