// Whether a change only undoes earlier commits.
import { gitText, isCounted, pathFrom } from "@grimoire/base";
import type { Change } from "./change.ts";
import { hunksOf, linesOf } from "./hunks.ts";

const COMMITS_SEARCHED = 100;
const LONGEST_RUN = 10;
const PATCHES = ["-p", "-U0", "-m", "--first-parent", "--full-diff", "--no-renames", "--no-ext-diff", "--no-prefix"];

/** By file and text of a line: how many times it is added, less how many times it is removed. */
type Tally = Map<string, number>;

interface Patch {
  id: string;
  lines: Tally;
  /** How many lines it adds and removes, but for blank ones. */
  size: number;
}

/** The earlier commits that the change undoes exactly: one, several in a row, or those that its messages name. */
export async function revertedBy({ top, root, env, base, commit = "HEAD", files }: Change): Promise<string[]> {
  const paths = files.map(({ path }) => pathFrom(top, root, path));
  const own = emptyPatch("");
  for (const [at, file] of files.entries()) {
    const [before, after] = [linesOf(file.before), linesOf(file.after)];
    let shift = 0;
    for (const { line, added, removed } of hunksOf(file)) {
      for (const text of after.slice(line - 1, line - 1 + added)) count(own, `${paths[at]}`, text, 1);
      for (const text of before.slice(line - 1 - shift, line - 1 - shift + removed))
        count(own, `${paths[at]}`, text, -1);
      shift += added - removed;
    }
  }

  const git = (...args: string[]) =>
    gitText({ root: top, env }, "--literal-pathspecs", "-c", "core.quotePath=false", ...args);
  const [log = "", messages = ""] = await Promise.all([
    git("log", "--format=%x00%H", `-${COMMITS_SEARCHED}`, ...PATCHES, base, "--", ...paths.slice(0, COMMITS_SEARCHED)),
    git("log", "--format=%B", `${base}..${commit}`),
  ]);
  const earlier = log
    .split("\0")
    .slice(1)
    .map((text) => patchOf(text, top));
  const runs = earlier.flatMap((_, from) =>
    Array.from({ length: LONGEST_RUN }, (_, more) => earlier.slice(from, from + more + 1)),
  );
  const undone = [earlier.filter(({ id }) => messages.includes(id)), ...runs].find((patches) => undoes(own, patches));
  return undone?.map(({ id }) => id) ?? [];
}

/** Lines that only swap places cancel out in a tally, so the sizes must agree too. */
function undoes(change: Patch, patches: readonly Patch[]): boolean {
  if (change.size > patches.reduce((sum, { size }) => sum + size, 0)) return false;
  const sum = new Map(change.lines);
  for (const { lines } of patches) for (const [line, times] of lines) sum.set(line, (sum.get(line) ?? 0) + times);
  return patches.length > 0 && [...sum.values()].every((times) => times === 0);
}

const emptyPatch = (id: string): Patch => ({ id, lines: new Map(), size: 0 });

function count(patch: Patch, path: string, text: string, times: 1 | -1): void {
  if (text.trim() === "") return;
  const key = `${path}\0${text}`;
  patch.lines.set(key, (patch.lines.get(key) ?? 0) + times);
  patch.size++;
}

function patchOf(text: string, top: string): Patch {
  const [id = "", ...files] = text.split(/^diff --git /m);
  const patch = emptyPatch(id.trim());
  for (const file of files) {
    const path = /^(.+) \1$/m.exec(file)?.[1] ?? "";
    const hunks = isCounted(path, top) ? file.slice(file.search(/^@@|$(?![\s\S])/m)) : "";
    for (const [, sign, line = ""] of hunks.matchAll(/^([+-])(.*)$/gm)) count(patch, path, line, sign === "+" ? 1 : -1);
  }
  return patch;
}
