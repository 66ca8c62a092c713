import { oneLine } from "@grimoire/base";
import type { Change } from "../../change/change.ts";
import type { Sided } from "../../change/sides.ts";
import type { Quote, Shortcut } from "../../examination.ts";

const LONGEST = 120;

/** A change, with the source files whose lines are judged. */
export interface Suspect {
  change: Pick<Change, "before" | "after">;
  files: readonly Sided[];
  sources: readonly Sided[];
}

/** One that needs no run. */
export type Rule = (suspect: Suspect) => AsyncIterable<Shortcut>;

export const quoted = (code: string): string => oneLine(code).replace(new RegExp(`^(.{${LONGEST}}).+`, "u"), "$1…");

/** The first line of a file, from line `from` on, that has all of some texts, or else one of them. */
export function lineWith(path: string, text: string, parts: readonly string[], from = 1): Quote {
  const lines = text.split("\n");
  const find = (fits: (line: string) => boolean) => lines.findIndex((line, at) => at >= from - 1 && fits(line));
  const found = [
    find((line) => parts.every((part) => line.includes(part))),
    find((line) => parts.some((part) => line.includes(part))),
  ];
  const at = found.find((one) => one >= 0) ?? from - 1;
  return { path, line: at + 1, code: quoted(lines[at] ?? "") };
}
