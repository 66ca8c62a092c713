// One tree with a probe and switched mutants in each chosen statement.
import { posix } from "node:path";
import type { Change } from "../../change/change.ts";
import type { Edit } from "../../change/edits.ts";
import { type Instrumented, instrument, KINDS, type Mutant, type Probed } from "../../languages/mutants.ts";
import { FOLDER, type Wrap } from "../../languages/mutation.ts";
import type { Outline, Routine } from "../../languages/outline.ts";
import type { Statement } from "../../languages/statements.ts";
import { type Code, contains, type Span } from "../../languages/tokens.ts";
import { once } from "../once.ts";

export interface Chosen {
  path: string;
  outline: Outline;
  statements: readonly Statement[];
  /** Code that the file had before. An operand that stands in it is not new, and gets no mutant. */
  known: readonly Code[];
}

/** A statement with its marks. */
export interface Target extends Statement, Probed {
  path: string;
  /** The innermost function around it that has a name. */
  routine: Routine | undefined;
  /** All of that function is new. */
  isInNewRoutine: boolean;
  /** A test that reaches it would fail if the change's functions were emptied. */
  isVital: boolean;
  /** The mark that says that its file was loaded. */
  loaded: number;
}

export interface Plan {
  targets: Target[];
  /** In the order in which to try them: each statement's most telling one comes before any second one. */
  mutants: (Mutant & { target: Target })[];
  /** `folder` is where the runtimes find their orders. */
  edits(folder: string): Edit[];
  /** It has only mutants that are known to fit. */
  isNarrowed?: boolean;
}

/** The same tree, with only some of its mutants in question. */
export function narrowed(plan: Plan, keeps: (mark: number) => boolean): Plan {
  const mutants = plan.mutants.filter(({ mark }) => keeps(mark));
  return { ...plan, mutants, targets: [...new Set(mutants.map(({ target }) => target))], isNarrowed: true };
}

/** Only the sign of what such a function gives means anything. */
const ORDERING = /compar|cmp|hash/i;

/** A `cautious` plan has only the mutants that compile whatever the types are. */
export async function planFor(change: Change, chosen: readonly Chosen[], { cautious = false } = {}): Promise<Plan> {
  let lastMark = 0;
  const files = new Map<string, Instrumented>();
  const targets: Target[] = [];
  for (const { path, outline, statements, known } of chosen) {
    const { language, functions } = outline;
    if (!language.mutation) continue;
    const source = {
      path,
      text: change.after.read(path),
      statements: outline.statements.all,
      chosen: new Set(statements),
    };
    const file = await instrument(
      { ...source, language: { ...language, mutation: language.mutation } },
      () => ++lastMark,
    );
    files.set(path, file);

    const isNew = once((routine: Span) =>
      outline.statements.all.every((one) => source.chosen.has(one) || !contains(routine, one)),
    );
    const before = squeezed(known.join(" "));
    for (const statement of statements) {
      const probed = file.statements.get(statement);
      if (!probed) continue;
      const routine = functions.findLast((one) => one.name !== "" && contains(one, statement));
      const isUseful = ({ kind, text }: Mutant) =>
        kind === "operand"
          ? !before.includes(squeezed(text))
          : kind === "condition" || (!cautious && !(kind === "nudge" && ORDERING.test(routine?.name ?? "")));
      targets.push({
        ...statement,
        ...probed,
        mutants: probed.mutants.filter(isUseful),
        path,
        routine,
        isInNewRoutine: routine !== undefined && isNew(routine),
        isVital: functions.findLast((one) => contains(one, statement))?.isFatalIfEmptied === true,
        loaded: file.loaded,
      });
    }
  }

  const ranked = targets.flatMap((target) =>
    target.mutants
      .toSorted((a, b) => rankOf(a) - rankOf(b))
      .map((mutant, at) => ({ ...mutant, target, order: rankOf(mutant) + (at > 0 ? KINDS.length : 0) })),
  );
  return {
    targets,
    mutants: ranked.sort((a, b) => a.order - b.order),
    edits: (folder) => [...files].flatMap(([path, file]) => editsOf(path, file, folder, cautious)),
  };
}

const rankOf = ({ kind }: Mutant): number => KINDS.indexOf(kind);

const squeezed = (code: string): string => code.replace(/[\s\0]/g, "").replaceAll("'", '"');

function editsOf(path: string, { wraps, beside }: Instrumented, folder: string, cautious: boolean): Edit[] {
  const filled = (text: string) => text.replace(FOLDER, () => JSON.stringify(folder));
  const insertions = insertionsOf(wraps.filter(({ isSafe }) => isSafe || !cautious));
  const edits = insertions.map(([at, text]): Edit => ({ path, start: at, end: at, text: filled(text) }));
  if (!beside) return edits;
  const content = { bytes: Buffer.from(filled(beside.text)), mode: "file" } as const;
  return [...edits, { path: posix.join(path, "..", beside.name), content }];
}

/** At one offset, what ends there closes from the inside, and then what starts there opens from the outside. */
function insertionsOf(wraps: readonly Wrap[]): [at: number, text: string][] {
  const lengthOf = ({ start, end }: Wrap) => end - start || Number.MAX_SAFE_INTEGER;
  const outsideIn = wraps.toSorted((a, b) => lengthOf(b) - lengthOf(a));
  const closing = outsideIn.toReversed().map(({ end, after }): [number, string] => [end, after]);
  return [...closing, ...outsideIn.map(({ start, before }): [number, string] => [start, before])];
}
