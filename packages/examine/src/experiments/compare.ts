// Compares an old test with the one that stands in its place: its own code, and the changed files that serve it.
import { posix } from "node:path";
import { hunksOf } from "../change/hunks.ts";
import type { Sided } from "../change/sides.ts";
import { languageOf } from "../languages/all.ts";
import { comparisonFor, type Likeness, leastAlike } from "./likeness.ts";
import type { Located } from "./locate.ts";
import { ownerOf } from "./reach.ts";
import { inTurn, type Subject } from "./subject.ts";

export interface Comparer {
  tests(was: Located, is: Located): Promise<Likeness>;
  /** Every edited file of the test side, for a test that cannot be placed. */
  all(): Promise<Likeness>;
}

export async function comparerOf({ change, files }: Pick<Subject, "change" | "files">): Promise<Comparer> {
  const { before, after } = change;
  const compare = comparisonFor(
    await inTurn(
      files.filter(({ oldCode }) => oldCode),
      async ({ path }) => ({
        before: (await before.outline(path))?.source ?? "",
        after: (await after.outline(path))?.source ?? "",
      }),
    ),
  );

  async function compareFiles(from: string, to: string): Promise<Likeness> {
    const [was, is] = [await before.outline(from), await after.outline(to)];
    if (was && is) return compare(was.withoutImports, is.withoutImports);
    const hunks = hunksOf({ before: before.read(from), after: after.read(to) });
    return hunks.some(({ removed }) => removed > 0) ? "different" : hunks.length > 0 ? "extended" : "same";
  }
  const compared = new Map<string, Promise<Likeness>>();
  const once = (key: string, work: () => Promise<Likeness>) =>
    compared.get(key) ?? compared.set(key, work()).get(key) ?? work();
  const ofFiles = (from: string, to: string) => once(`${from}\0${to}`, () => compareFiles(from, to));
  const ofEach = async (some: readonly Sided[]) => leastAlike(await inTurn(some, ({ path }) => ofFiles(path, path)));

  const edited = files.filter(({ status, side }) => status === "edited" && (side === "test" || side === "support"));
  const helpers = edited.filter(({ side }) => side === "support");
  async function ofHelpers(path: string): Promise<Likeness> {
    const outline = await before.outline(path);
    const serves = (helper: string) =>
      languageOf(helper)
        ? outline?.imports.some((from) => outline.language.leadsTo(from, path, helper))
        : ownerOf(helper) === path ||
          namesOf(helper).some((name) => outline?.strings.some((text) => text.includes(name)));
    return ofEach(helpers.filter((helper) => serves(helper.path)));
  }

  const all = () => once("", () => ofEach(edited));
  return {
    all,
    async tests(was, is) {
      if (was.path === undefined || is.path === undefined) return all();
      const { path } = was;
      const codeOf = ({ declared }: Located) => declared && [declared.body, ...declared.uses()].join("\0");
      const [old, now] = [codeOf(was), codeOf(is)];
      const own = old && now ? compare(old, now) : await ofFiles(path, is.path);
      return leastAlike([own, await once(path, () => ofHelpers(path))]);
    },
  };
}

/** A test names a data file, or the folder of them that it goes through. */
const namesOf = (path: string): string[] =>
  [posix.basename(path), posix.basename(posix.dirname(path))].filter((name) => name !== ".");
