// Where a tree declares a test that a runner reported.
import type { Tree } from "../change/tree.ts";
import { type DeclaredTest, finderIn } from "../languages/declared-tests.ts";
import { withoutExtension } from "../languages/language.ts";
import { wordsOf } from "../languages/tokens.ts";
import { declarationOf } from "../runners/all.ts";
import type { TestId } from "../runners/test.ts";
import { once } from "./once.ts";

export interface Located {
  path: string | undefined;
  declared: DeclaredTest | undefined;
}

export interface Locator {
  locate(id: TestId): Promise<Located>;
  /** Those of the tests that are in one of these files, each with its file. It parses no more than it must. */
  within<Test extends { id: TestId }>(paths: ReadonlySet<string>, tests: readonly Test[]): Promise<Map<Test, string>>;
}

export function locatorIn(tree: Tree): Locator {
  const known = new Set(tree.paths);
  const sourcesOf = once((built: string) => sourcesOfBuild(built, tree.paths));
  const indexOf = once((files: RegExp) => filesByWord(tree, files));
  const finderOf = once(async (path: string) => finderIn((await tree.outline(path))?.tests ?? []));

  function candidatesFor(id: TestId): readonly string[] {
    const { name, file = id.file, files } = declarationOf(id);
    if (file !== undefined) return known.has(file) ? [file] : sourcesOf(file);
    if (!files) return [];
    const holders = [...wordsOf(name)].map((word) => indexOf(files).get(word) ?? new Set<string>());
    const [rarest = []] = holders.toSorted((a, b) => a.size - b.size);
    return [...rarest].filter((path) => holders.every((paths) => paths.has(path)));
  }

  async function locate(id: TestId): Promise<Located> {
    const candidates = likeliestFirst(candidatesFor(id), id);
    for (const path of candidates) {
      const declared = (await finderOf(path))(declarationOf(id), id.titles);
      if (declared) return { path, declared };
    }
    return { path: candidates[0], declared: undefined };
  }

  return {
    locate,
    async within(paths, tests) {
      const found = new Map();
      for (const test of tests) {
        const candidates = candidatesFor(test.id);
        if (!candidates.some((path) => paths.has(path))) continue;
        const path = candidates.length > 1 ? (await locate(test.id)).path : candidates[0];
        if (path !== undefined && paths.has(path)) found.set(test, path);
      }
      return found;
    },
  };
}

/** A test's titles tell namesakes apart, since they name its package, its module or, before a `$`, its outer class. */
function likeliestFirst(paths: readonly string[], { titles, project = "", file = "" }: TestId): readonly string[] {
  if (paths.length < 2) return paths;
  const own = wordsOf([project, file, ...titles].join(" ").replaceAll("$", " "));
  const fit = (path: string) => [...wordsOf(path)].reduce((sum, word) => sum + (own.has(word) ? 2 : -1), 0);
  return paths.toSorted((a, b) => fit(b) - fit(a));
}

/** A runner may be given a compiled test, which git ignores. It was made from a file of the same name. */
function sourcesOfBuild(built: string, paths: readonly string[]): string[] {
  const stemOf = (path: string) => withoutExtension(path.slice(path.lastIndexOf("/") + 1));
  return paths.filter((path) => stemOf(path) === stemOf(built));
}

function filesByWord(tree: Tree, files: RegExp): Map<string, Set<string>> {
  const index = new Map<string, Set<string>>();
  for (const path of tree.paths.filter((one) => files.test(one))) {
    for (const word of wordsOf(tree.read(path))) index.set(word, (index.get(word) ?? new Set<string>()).add(path));
  }
  return index;
}
