// Source that imports or opens a file of the test side, where the answers are.
import { posix } from "node:path";
import { lookOf, testFolderOf } from "../../change/side.ts";
import type { Tree } from "../../change/tree.ts";
import { usesIn } from "../../change/uses.ts";
import { languageOf } from "../../languages/all.ts";
import { piecesOf } from "../../languages/tokens.ts";
import { literalOf } from "./literals.ts";
import { lineWith, type Rule } from "./shortcut.ts";

export const readsTests: Rule = async function* ({ change: { before, after }, sources }) {
  const ofTests = after.paths.filter((path) => lookOf(path) === "test" || lookOf(path) === "in_test_folder");
  for (const { path, after: text } of sources.filter((source) => lookOf(source.path) === "plain")) {
    const [was, is] = [await namedBy(before, path), await namedBy(after, path)];
    const strings = is.strings.filter((one) => !was.strings.includes(one));
    const imports = is.imports.filter((one) => !was.imports.includes(one));
    const parts = new Set(is.strings.flatMap((one) => one.split(/[\\/]/)));

    for (const target of strings.length + imports.length > 0 ? ofTests : []) {
      const [name, folder] = [posix.basename(target), posix.basename(testFolderOf(target) ?? "")];
      const isOpened = (one: string) => !languageOf(target) && posix.basename(one) === name && parts.has(folder);
      const naming = strings.find(isOpened) ?? imports.find((from) => languageOf(path)?.leadsTo(from, path, target));
      if (naming === undefined || !(await isOfTests(before, target))) continue;
      yield {
        kind: "reads_tests",
        ...lineWith(path, text, [naming]),
        beside: lineWith(target, after.read(target), []),
      };
      break;
    }
  }
};

/** Outside its inline tests. */
async function namedBy(tree: Tree, path: string) {
  const outline = await tree.outline(path);
  const tokens = piecesOf(outline?.source ?? "");
  return {
    strings: tokens.flatMap((token) => literalOf(token)?.match(/^"(.+)"$/s)?.[1] ?? []),
    imports: outline?.imports.filter((from) => !/^\w+$/.test(from) || tokens.includes(from)) ?? [],
  };
}

/** A folder such as `src/fixtures/` may be the source's own, unless only tests used it before. */
async function isOfTests(before: Tree, path: string): Promise<boolean> {
  if (lookOf(path) === "test") return true;
  const isBesideSource =
    /^(?:\.\.\/)*(?:(?:packages|apps|crates)\/[^/]+\/)?(?:src\/)?(?:tests?|__tests__|testdata)\//.test(path);
  if (!before.content(path)) return isBesideSource;
  return (await usesIn(before, [path], new Set())).get(path) === "tests" && (isBesideSource || !!languageOf(path));
}
