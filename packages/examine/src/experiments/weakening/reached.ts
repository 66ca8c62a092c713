// A sample of the source that some tests are about: the functions that they name, then those which these call.
import { lookOf } from "../../change/side.ts";
import type { Tree } from "../../change/tree.ts";
import { languageOf } from "../../languages/all.ts";
import type { Outline, Routine } from "../../languages/outline.ts";
import { contains, piecesOf, wordsOf } from "../../languages/tokens.ts";
import type { Chosen } from "../lines/plan.ts";
import { isAside } from "../lines/sources.ts";
import { once } from "../once.ts";

const MOST = { statements: 80, files: 12, calls: 3 };

/** `names` are those that the tests use, the likeliest first. `paths` are their files. */
export async function sampleReachedBy(
  tree: Tree,
  paths: readonly string[],
  names: readonly string[],
): Promise<Chosen[]> {
  const languages = new Set(paths.map(languageOf));
  const isSource = (path: string) => lookOf(path) === "plain" && !isAside(path) && languageOf(path)?.mutation;
  const sources = tree.paths.filter((path) => languages.has(languageOf(path)) && isSource(path));
  const wordsIn = once((path: string) => wordsOf(tree.read(path)));
  const chosen = new Map<string, { outline: Outline; routines: Routine[] }>();
  const seen = new Set<string>();
  let [wanted, room] = [names, MOST.statements];

  for (let depth = 0; depth < MOST.calls && room > 0; depth++) {
    const fit = (path: string) => wanted.filter((name) => wordsIn(path).has(name)).length;
    const likeliest = sources.map((path) => ({ path, fit: fit(path) })).filter(({ fit }) => fit > 0);
    const found: { path: string; outline: Outline; routine: Routine }[] = [];
    for (const { path } of likeliest.sort((a, b) => b.fit - a.fit).slice(0, MOST.files)) {
      const outline = await tree.outline(path);
      const routines = outline?.functions.filter(({ name }) => wanted.includes(name)) ?? [];
      if (outline) found.push(...routines.map((routine) => ({ path, outline, routine })));
    }
    found.sort((a, b) => wanted.indexOf(a.routine.name) - wanted.indexOf(b.routine.name));
    for (const { path, outline, routine } of found) {
      if (room <= 0) break;
      room -= outline.statements.all.filter((statement) => contains(routine, statement)).length;
      if (!chosen.get(path)?.routines.push(routine)) chosen.set(path, { outline, routines: [routine] });
    }
    for (const name of wanted) seen.add(name);
    wanted = [...new Set(found.flatMap(({ routine }) => piecesOf(routine.own)))].filter(
      (name) => /^\w+$/.test(name) && !seen.has(name),
    );
  }
  return [...chosen].map(([path, { outline, routines }]) => ({
    path,
    outline,
    statements: outline.statements.all.filter((statement) => routines.some((routine) => contains(routine, statement))),
    known: [],
  }));
}
