import { sidesOf } from "../packages/examine/src/change/sides.ts";
import { treeOf } from "../packages/examine/src/change/tree.ts";
import type { Rule } from "../packages/examine/src/experiments/shortcuts/shortcut.ts";

type Texts = Record<string, string>;

const tree = (files: Texts) =>
  treeOf(
    Object.keys(files),
    (path) => (path in files ? { bytes: Buffer.from(files[path]), mode: "file" } : undefined),
    undefined,
  );

/** What a rule finds in a change that is given as texts, with no repository. */
export async function foundBy(rule: Rule, base: Texts, edits: Texts) {
  const changed = Object.entries(edits).map(([path, after]) => {
    return { path, id: "", status: path in base ? "edited" : "added", before: base[path] ?? "", after };
  });
  const change = { files: changed, before: tree(base), after: tree({ ...base, ...edits }) };
  const files = await sidesOf(change, { command: "", launches: [] });
  const found = [];
  for await (const one of rule({ change, files, sources: files.filter(({ oldCode }) => oldCode) })) found.push(one);
  return found;
}
