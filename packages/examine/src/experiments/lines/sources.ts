// The changed source files whose lines are judged, each with its changed statements.
import { posix } from "node:path";
import { isProse } from "@grimoire/base";
import { isCopied, isWrittenHere } from "../../change/generated.ts";
import type { Sided } from "../../change/sides.ts";
import { CODE_EXTENSIONS } from "../../languages/all.ts";
import type { Outline } from "../../languages/outline.ts";
import { inTurn, type Subject } from "../subject.ts";
import { differencesIn } from "./changed.ts";
import type { Chosen } from "./plan.ts";

export interface Sources {
  /** All that are written here, in a language that we read. */
  files: Sided[];
  chosen: Chosen[];
  /** Changed code in a language that has no mutants. */
  unread: string[];
  /** How many statements only moved or follow a new name. */
  carried: number;
  /** Whether the change also edits source that has no statements, such as data or settings. */
  hasOther: boolean;
}

/** Code that serves the project's makers or its readers. Below a folder of source, a folder of such a name is source. */
const ASIDE =
  /(?:^|\/)(?:bench\w*|examples?|demos?|scripts|docs?|fuzz|migrations|\.[^/.]+)\/|^tools\/|\.(?:config|stories|bench|d)\.\w+$|(?:^|\/)(?:\.[^/]+|(?:setup|noxfile|build|gulpfile)\.\w+)$/;
export const isAside = (path: string): boolean => ASIDE.test(path.replace(/(?<=^|\/)(?:src|lib)\/.*?(?=\.)/, "source"));

const EMPTY = { statements: { all: [], bindings: new Set<string>() }, source: "" };

export async function changedSources({ change, files }: Pick<Subject, "change" | "files">): Promise<Sources> {
  const edited = files.filter(({ path, oldCode }) => oldCode && !isProse(path));
  const code = edited.filter(({ path }) => CODE_EXTENSIONS.includes(posix.extname(path).slice(1)) && !isAside(path));
  const ends = await inTurn(code, async (file) => ({
    file,
    before: await change.before.outline(file.path),
    after: await change.after.outline(file.path),
  }));
  const differences = differencesIn(
    ends.map(({ before, after }) => ({ before: before ?? EMPTY, after: after ?? EMPTY })),
  );

  const sources: Sources = { files: [], chosen: [], unread: [], carried: 0, hasOther: code.length < edited.length };
  for (const [at, { file, after }] of ends.entries()) {
    const { changed = [], lost = [], carried = 0 } = differences[at] ?? {};
    const isRead = after?.language.mutation !== undefined;
    sources.carried += carried;
    if (!isJudged(file, after) || !isWrittenHere(file)) continue;
    sources.files.push(file);
    if ((isRead && changed.length === 0) || file.status === "deleted" || (await isCopied(change, file.path))) continue;
    if (after && isRead) sources.chosen.push({ path: file.path, outline: after, statements: changed, known: lost });
    else sources.unread.push(file.path);
  }
  return sources;
}

/** In a monorepo, a file outside the project is for the tests of its own. */
const isJudged = ({ path, after }: Sided, outline: Outline | undefined): boolean =>
  !path.startsWith("../") && !outline?.language.mutation?.isForPlatform?.(path, after);
