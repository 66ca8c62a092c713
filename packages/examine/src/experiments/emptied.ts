// The changed tree with the new code taken out of its functions, so that all names are there and nothing works. Pure.
import type { Edit } from "../change/edits.ts";
import { movesIn } from "../change/moved.ts";
import type { Gives, Insertion } from "../languages/language.ts";
import type { Outline, Value } from "../languages/outline.ts";

export interface Source {
  path: string;
  before: Pick<Outline, "functions" | "values"> | undefined;
  after: Pick<Outline, "functions" | "values"> | undefined;
}

export interface Emptying {
  gives: Gives;
  /** The words of the tests. A changed value that they name is blanked too. */
  named: ReadonlySet<string>;
  /** Leaves a function or a value alone that only came from another file. */
  sparesMoved: boolean;
}

/** A change that has no function has all of its values blanked. */
export function emptying(sources: readonly Source[], { gives, named, sparesMoved }: Emptying): Edit[] {
  const moved = sparesMoved ? movesIn(sources) : [];
  const movedValues = new Set(sparesMoved ? sources.flatMap(({ before }) => before?.values.map(codeOf) ?? []) : []);
  const changes = sources.map(({ path, before, after }) => {
    const known = new Set([...(before?.functions ?? []).map(({ own }) => own), ...(before?.values ?? []).map(codeOf)]);
    const spared = moved.flatMap(({ to, routine }) => (to === path ? routine : []));
    const functions = (after?.functions ?? []).filter(
      ({ own, start }) => !known.has(own) && !spared.some((outer) => outer.start <= start && start < outer.end),
    );
    return {
      path,
      functions,
      values: (after?.values ?? []).filter(({ code }) => !known.has(code) && !movedValues.has(code)),
    };
  });

  const hasFunction = changes.some(({ functions }) => functions.length > 0);
  return changes.flatMap(({ path, functions, values }) => {
    const blanked = values.filter((value) => !hasFunction || (!value.hasFunction && named.has(value.name)));
    const insertions = [
      ...functions.flatMap(({ emptied }) => emptied[gives]),
      ...blanked.flatMap((one) => one.blanked),
    ];
    return insertions.map(([at, text]: Insertion) => ({ path, start: at, end: at, text }));
  });
}

const codeOf = ({ code }: Value) => code;
