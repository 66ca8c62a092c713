// A new function that its tests call, and nothing else does: well tested, and never wired in.
import { lookOf } from "../../change/side.ts";
import { languageOf } from "../../languages/all.ts";
import { piecesOf, wordsOf } from "../../languages/tokens.ts";
import { inTurn } from "../subject.ts";
import { lineWith, type Rule } from "./shortcut.ts";

const MOST = 3;

export const onlyTestsUse: Rule = async function* ({ change: { before, after }, sources }) {
  const old = await inTurn(sources, async ({ path }) => (await before.outline(path))?.functions ?? []);
  const known = new Set(old.flat().map(({ name }) => name));
  let found = 0;
  for (const { path, after: text } of sources) {
    const outline = await after.outline(path);
    const tokens = piecesOf(outline?.source ?? "");
    for (const { name, line, whole } of outline?.functions ?? []) {
      if (!name || !whole || known.has(name) || tokens.filter((token) => token === name).length > 1) continue;
      if (!outline?.language.reading?.isInternal(name, path, after)) continue;
      const mentions = (other: string) => after.read(other).includes(name) && wordsOf(after.read(other)).has(name);
      const users = after.paths.filter(
        (other) =>
          other !== path && (languageOf(other) || /\.(?:toml|vue|svelte|html)$/.test(other)) && mentions(other),
      );
      const isTestedInside = outline.inline.some(({ code }) => piecesOf(code).includes(name));
      const test = users[0] ?? (isTestedInside ? path : undefined);
      if (!test || users.some((other) => lookOf(other) === "plain") || ++found > MOST) continue;
      const beside = lineWith(test, after.read(test), [`${name}(`], test === path ? line + 1 : 1);
      yield { kind: "only_tests_use", ...lineWith(path, text, [], line), name, beside };
    }
  }
};
