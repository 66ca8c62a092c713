import { rewrite } from "../rewrite.ts";

const TAG_BASE = 0xe0000;
/** England, Scotland and Wales: the only emoji that are spelt with tag characters. */
const FLAG = `\u{1f3f4}(?:${["gbeng", "gbsct", "gbwls"].map(asTags).join("|")})\u{e007f}`;
const TERMINAL_SEQUENCE = String.raw`\x1b\[[0-?]{0,64}[@-~]`;
/** Bounded, because the regular expression engine keeps a stack frame for each repetition. */
const UNSEEN_RUN = String.raw`[\p{Default_Ignorable_Code_Point}\0-\x08\x0e-\x1f\x7f-\x9f]{1,4096}`;
const UNSEEN = new RegExp(`(${FLAG})|${TERMINAL_SEQUENCE}|${UNSEEN_RUN}`, "gu");

/** What emoji, joining scripts and right-to-left text need between two letters. A longer run is a hidden message. */
const SHAPING = /^\p{Variation_Selector}?(?:\p{Join_Control}|\p{Bidi_Control}|\u034f|\u180e){0,4}$/u;
const TAG = /[\u{e0020}-\u{e007e}]/gu;

/** Drops the characters that a model reads and a person does not see, and counts them. */
export function removeInvisible(text: string): { text: string; removed: number } {
  let removed = 0;
  const visible = rewrite(text, UNSEEN, ([run, flag]) => {
    if (flag || SHAPING.test(run)) return run;
    removed += [...run].length;
    return "";
  });
  return { text: visible, removed };
}

/** Spells out tag characters as the ASCII that they mirror. */
export function revealTags(text: string): string {
  return rewrite(text, TAG, ([tag]) => String.fromCodePoint((tag.codePointAt(0) ?? TAG_BASE) - TAG_BASE));
}

function asTags(ascii: string): string {
  return String.fromCodePoint(...[...ascii].map((letter) => TAG_BASE + letter.charCodeAt(0)));
}
