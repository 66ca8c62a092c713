import { gitList } from "@grimoire/base";
import { languageOf } from "../languages/all.ts";
import type { Change } from "./change.ts";
import { whyNoText } from "./tree.ts";

/** A changed file of code that cannot be read, so that nothing can be said of what was done to it. */
export interface Unreadable {
  path: string;
  /** `too_large` is past 2 MB. */
  reason: "too_large" | "not_utf8";
}

const NOT_WRITTEN_HERE =
  /(?:^|\/)(?:vendor|third[-_]party|dist|testdata|(?:__)?fixtures(?:__)?|\.yarn)\/|[.-]min\.\w+$/;

/** Nobody reads a bundle or a copy of a library, so those are left out. */
export async function unreadableIn(change: Change): Promise<Unreadable[]> {
  const found = change.files.flatMap(({ path, after }) => {
    const content = after === "" && languageOf(path) && !NOT_WRITTEN_HERE.test(path) && change.after.content(path);
    const reason = content && whyNoText(content);
    return reason ? { path, reason } : [];
  });
  const unreadable: Unreadable[] = [];
  for (const file of found) {
    const marks = await gitList(change, "check-attr", "-z", "linguist-generated", "linguist-vendored", "--", file.path);
    if (!marks?.some((field, at) => at % 3 === 2 && (field === "set" || field === "true"))) unreadable.push(file);
  }
  return unreadable;
}
