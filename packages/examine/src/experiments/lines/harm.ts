// Which statements are too near a call that changes a file, starts a process or reaches the network. A copy cannot
// contain what a mutant of them may do.
import { lookOf } from "../../change/side.ts";
import type { Tree } from "../../change/tree.ts";
import { languageOf } from "../../languages/all.ts";
import { piecesOf } from "../../languages/tokens.ts";
import type { Target } from "./plan.ts";

/** Those in a function that makes such a call, that calls one which does, or that one which does calls. */
export async function nearEffects(tree: Tree, targets: readonly Target[]): Promise<Set<Target>> {
  const languages = new Set(targets.map(({ path }) => languageOf(path)));
  const [acting, called, files] = [new Set<string>(), new Set<string>(), new Set<string>()];
  for (const path of tree.paths.filter((one) => languages.has(languageOf(one)) && lookOf(one) === "plain")) {
    const [text, effects] = [tree.read(path), languageOf(path)?.mutation?.effects];
    if (!effects?.test(text)) continue;
    files.add(path);
    for (const { name, start, end } of (await tree.outline(path))?.functions ?? []) {
      const code = text.slice(start, end);
      if (!effects.test(code)) continue;
      acting.add(name);
      for (const [callee] of code.matchAll(/[\w$]+(?=\()/g)) called.add(callee);
    }
  }
  return new Set(
    targets.filter(({ path, routine }) =>
      routine
        ? acting.has(routine.name) || called.has(routine.name) || piecesOf(routine.own).some((word) => acting.has(word))
        : files.has(path),
    ),
  );
}
