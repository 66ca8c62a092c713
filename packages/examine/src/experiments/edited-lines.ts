// The lines by which a test differs from the base's version of it. Pure.
import { differences } from "../change/hunks.ts";
import type { DeclaredTest } from "../languages/declared-tests.ts";
import { wordsOf } from "../languages/tokens.ts";
import { quoted } from "./shortcuts/shortcut.ts";

interface Version {
  declared: DeclaredTest;
  /** Of its file. */
  lines: readonly string[];
}

/** Of several edits, as in a table of cases, it gives the one that shares most words with `hint`. */
export function editedLines(
  was: Version,
  is: Version,
  hint: string,
): { line: number; was: string; is: string } | undefined {
  const [old, now] = [was, is].map(({ declared, lines }) =>
    [{ ...declared, line: declared.firstLine }, ...declared.uses()].flatMap(({ line, lastLine }) =>
      lines.slice(line - 1, lastLine).map((text, at) => ({ line: line + at, text: text.trim() })),
    ),
  );
  const textsOf = (some: readonly { text: string }[] = []) => some.map(({ text }) => text);
  let shift = 0;
  const edits = differences(textsOf(old), textsOf(now)).flatMap(({ line, added, removed }) => {
    const [from, to] = [
      old?.slice(line - 1 - shift).slice(0, removed) ?? [],
      now?.slice(line - 1).slice(0, added) ?? [],
    ];
    shift += added - removed;
    // Rows that follow each other are one hunk.
    const pairs =
      added === removed ? from.map((one, at) => [[one], to.slice(at, at + 1)] as const) : [[from, to] as const];
    return removed === 0
      ? []
      : pairs.map(([a, b]) => ({
          line: b[0]?.line ?? is.declared.line,
          was: textsOf(a).join(" "),
          is: textsOf(b).join(" "),
        }));
  });
  const words = wordsOf(hint);
  const fit = ({ line, was: text }: (typeof edits)[number]) =>
    [...wordsOf(text)].filter((word) => words.has(word)).length -
    (edits.length > 1 && line === is.declared.line ? words.size : 0);
  const [best] = edits.toSorted((a, b) => fit(b) - fit(a));
  return best && { line: best.line, was: quoted(best.was), is: quoted(best.is) };
}
