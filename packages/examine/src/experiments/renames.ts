// The old code with the new names of the functions that a change has renamed.
import type { Edit } from "../change/edits.ts";
import { differences } from "../change/hunks.ts";
import type { Routine } from "../languages/outline.ts";
import { piecesOf } from "../languages/tokens.ts";
import { inTurn, type Subject } from "./subject.ts";

/** Undefined where nothing was renamed. */
export async function renamedOldCode({
  change,
  files,
}: Pick<Subject, "change" | "files">): Promise<Edit[] | undefined> {
  const changed = files.filter(({ oldCode }) => oldCode);
  const named = await inTurn(changed, async ({ path }) =>
    renamesIn(
      (await change.before.outline(path))?.functions ?? [],
      (await change.after.outline(path))?.functions ?? [],
    ),
  );
  const renames = new Map(named.flat());
  if (renames.size === 0) return undefined;
  const renamed = (text: string) => text.replace(/[\w$]+/g, (word) => renames.get(word) ?? word);
  return changed.flatMap(({ path, oldCode = [], before, after }) => {
    const text = "text" in oldCode ? oldCode.text : before;
    return text === "" ? oldCode : { path, start: 0, end: after.length, text: renamed(text) };
  });
}

/** A function that is gone, and a new one of its file that has most of its code. */
function renamesIn(before: readonly Routine[], after: readonly Routine[]): [from: string, to: string][] {
  const only = (own: readonly Routine[], other: readonly Routine[]) =>
    own.filter(({ name }) => name !== "" && !other.some((one) => one.name === name));
  const gained = only(after, before);
  return only(before, after).flatMap((was) => {
    const old = piecesOf(was.own);
    const lostTo = ({ own }: Routine) => differences(old, piecesOf(own)).reduce((sum, { removed }) => sum + removed, 0);
    const [is] = gained.filter((one) => lostTo(one) <= old.length / 3).sort((a, b) => lostTo(a) - lostTo(b));
    return is ? [[was.name, is.name]] : [];
  });
}
