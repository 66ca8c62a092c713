// What the runners' `select` functions share. Running more than was asked is always safe, and only slower.
import { isAbsolute } from "node:path";
import type { Folder, Launch, Runner } from "./runner.ts";

export type Select = NonNullable<Runner["select"]>;

/** Characters. Windows allows 32,767 in a command line, and Linux 131,072 in one argument. */
const LONGEST = process.platform === "win32" ? 24_000 : 100_000;

/** The words in as few parts as each fit on a command line. */
export function batchesOf(words: Iterable<string>): string[][] {
  const batches: string[][] = [];
  let length = Number.POSITIVE_INFINITY;
  for (const word of words) {
    const room = word.length + 3;
    if (length + room > LONGEST) {
      batches.push([]);
      length = 0;
    }
    batches.at(-1)?.push(word);
    length += room;
  }
  return batches;
}

/** The command with the words at its end, as many times as they need. */
export const followedBy = (argv: readonly string[], words: Iterable<string>): string[][] =>
  batchesOf(words).map((batch) => [...argv, ...batch]);

/** Coverage and bailing out only cost time, or hide results. */
export const NEEDLESS = /^(?:--(?:experimental-test-)?coverage(?:[.=].*)?|--bail(?:=\d+)?|-b)$/;

const SWITCH =
  /^(?:--(?:run|exit|recursive|check-leaks|colors?|globals|ci|verbose|silent|runInBand|coverage|bail|no-.*)|-b)$/;

export const takesValue = (word = ""): boolean => /^-[^=]*$/.test(word) && !SWITCH.test(word);

/** Where a command line of Node has its script. */
const scriptAt = (argv: readonly string[]): number =>
  argv.findIndex((word, at) => at > 0 && isAbsolute(word) && !takesValue(argv[at - 1]));

/**
 * The command without the paths that it was given after its script, or after `verb`. A word after an option may be its
 * value, and stays.
 */
export function withoutPaths({ argv }: Launch, { has }: Folder, verb?: string): string[] {
  const lastFixed = verb === undefined ? scriptAt(argv) : argv.indexOf(verb);
  const isPath = (word: string) => word.includes("*") || (/[./]|^(?:tests?|spec|src)$/.test(word) && has(word));
  return argv.filter((word, at) => {
    if (at <= lastFixed) return true;
    if (word.startsWith("-")) return !NEEDLESS.test(word) || /^\d/.test(argv[at + 1] ?? "");
    return takesValue(argv[at - 1]) || !isPath(word);
  });
}

/** For a runner that takes paths. */
export const byPaths =
  (verb?: string): Select =>
  (launch, selection) =>
    followedBy(withoutPaths(launch, selection, verb), selection.files);

/** For one that runs nothing if one of its files does not load. */
export const byEachPath =
  (verb?: string): Select =>
  (launch, selection) => {
    const argv = withoutPaths(launch, selection, verb);
    return selection.files.map((file) => [...argv, file]);
  };

/** Whether Node was started on that installed program, rather than on a script of the project. */
export const runsProgram = ({ argv }: Launch, path: RegExp): boolean =>
  argv.some((word) => isAbsolute(word) && path.test(word));
