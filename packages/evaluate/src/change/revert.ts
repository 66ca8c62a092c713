import { join, relative, sep } from "node:path";
import { gitText } from "@grimoire/base";
import type { Change } from "./files.ts";

const COMMITS_SEARCHED = 100;
const LONGEST_RUN = 10;

/** By file and text of a line: how many times it is added, less how many times it is removed. */
type Tally = Map<string, number>;

/** The earlier commits that the change undoes exactly: one, several in a row, or those that its messages name. */
export async function revertedBy({ top, root, env, commit, files }: Change): Promise<string[]> {
  const repository = { root: top, env };
  const own: Tally = new Map();
  const paths = files.map(({ path }) => relative(top, join(root, path)).replaceAll(sep, "/"));
  for (const [at, { before, after }] of files.entries()) {
    for (const line of after.split("\n")) count(own, `${paths[at]}\0${line}`, 1);
    for (const line of before.split("\n")) count(own, `${paths[at]}\0${line}`, -1);
  }

  const options = ["-p", "-U0", "-m", "--first-parent", "--full-diff", "--no-renames", "--no-ext-diff", "--no-prefix"];
  const [log = "", messages = ""] = await Promise.all([
    gitText(
      repository,
      "--literal-pathspecs",
      "-c",
      "core.quotePath=false",
      "log",
      "--format=%x00%H",
      `-${COMMITS_SEARCHED}`,
      ...options,
      commit,
      "--",
      ...paths.slice(0, COMMITS_SEARCHED),
    ),
    gitText(repository, "log", "--format=%B", `${commit}..HEAD`),
  ]);
  const earlier = log.split("\0").slice(1).map(patchOf);
  const runs = earlier.flatMap((_, from) =>
    Array.from({ length: LONGEST_RUN }, (_, more) => earlier.slice(from, from + more + 1)),
  );
  const undone = [earlier.filter(({ id }) => messages.includes(id)), ...runs].find((patches) => {
    const sum = new Map(own);
    for (const { lines } of patches) for (const [line, times] of lines) count(sum, line, times);
    return patches.length > 0 && sum.size === 0;
  });
  return undone?.map(({ id }) => id) ?? [];
}

function count(tally: Tally, line: string, times: number): void {
  const sum = (tally.get(line) ?? 0) + times;
  if (sum === 0 || line.endsWith("\0")) tally.delete(line);
  else tally.set(line, sum);
}

function patchOf(text: string): { id: string; lines: Tally } {
  const [id = "", ...patches] = text.split(/^diff --git /m);
  const lines: Tally = new Map();
  for (const patch of patches) {
    const path = /^(.+) \1$/m.exec(patch)?.[1] ?? "";
    if (/(?:^|\/)_grimoire(?:-[\w-]*output\/|\/standard\/task-board)/.test(path)) continue;
    for (const [, sign, line] of patch.slice(patch.search(/^@@|$(?![\s\S])/m)).matchAll(/^([+-])(.*)$/gm)) {
      count(lines, `${path}\0${line}`, sign === "+" ? 1 : -1);
    }
  }
  return { id: id.trim(), lines };
}
