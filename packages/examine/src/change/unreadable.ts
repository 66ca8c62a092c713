import { languageOf } from "../languages/all.ts";
import type { Change } from "./change.ts";
import { isCopied } from "./generated.ts";
import { whyNoText } from "./tree.ts";

/** A changed file of code that cannot be read, so that nothing can be said of what was done to it. */
export interface Unreadable {
  path: string;
  /** `too_large` is past 2 MB. */
  reason: "too_large" | "not_utf8";
}

export async function unreadableIn(change: Change): Promise<Unreadable[]> {
  const unreadable: Unreadable[] = [];
  for (const { path, after } of change.files) {
    const content = after === "" && languageOf(path) && change.after.content(path);
    const reason = content && whyNoText(content);
    if (reason && !(await isCopied(change, path))) unreadable.push({ path, reason });
  }
  return unreadable;
}
