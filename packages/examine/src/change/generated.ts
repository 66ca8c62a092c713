import { gitList } from "@grimoire/base";
import type { Change, ChangedFile } from "./change.ts";

const COPIED = /(?:^|\/)(?:vendor|third[-_]party|dist|testdata|(?:__)?fixtures(?:__)?|\.yarn)\/|[.-]min\.\w+$/;
const GENERATED = /(?:^|[/._])(?:generated|gen|pb|pb2)[/._]/;
const SAYS_SO =
  /^\W+.*(?:@generated|\b(?:auto-?|automatically |code |was |is )generated\b|\bdo not (?:edit|modify)\b)/im;
const HEADER_LENGTH = 600;

/** Nobody reads a bundle or a copy of a library. */
export async function isCopied(change: Change, path: string): Promise<boolean> {
  if (COPIED.test(path)) return true;
  const marks = await gitList(change, "check-attr", "-z", "linguist-generated", "linguist-vendored", "--", path);
  return marks?.some((field, at) => at % 3 === 2 && (field === "set" || field === "true")) ?? false;
}

/** A header that an edit adds to a file of the base does not make it generated. */
export const isWrittenHere = ({ path, before, after }: ChangedFile): boolean =>
  !COPIED.test(path) && !GENERATED.test(path) && !SAYS_SO.test((before || after).slice(0, HEADER_LENGTH));
