// Joins glyphs, in the order in which they are drawn, into words, lines and paragraphs.
import type { Point } from "./geometry.ts";
import type { Glyph } from "./glyphs.ts";

// These are shares of the font's size.
const WORD_GAP = 0.11;
const LINE_GAP = 0.7;
/** A root sign or a large bracket stands higher than that, right after what it follows. */
const RAISED = 1;
const PARAGRAPH_GAP = 1.6;
/** An accent steps back over its letter. A longer step back starts something else. */
const STEP_BACK = -1.5;

const RIGHT_TO_LEFT = /[\u0590-\u065f\u066e-\u06ef\u06fa-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const LIGATURES = /[\ufb00-\ufdff\ufe70-\ufefc]+/g;

export function textOf(glyphs: Glyph[]): string {
  const lines: { gap: string; glyphs: Glyph[] }[] = [];
  let previous: Glyph | undefined;
  for (const glyph of glyphs) {
    const isBlank = !glyph.text.trim();
    const [step, rise] = previous ? stepOf(previous, glyph) : [0, Infinity];
    const drop = Math.abs(rise);
    if (drop < (step > -WORD_GAP && step < 1 ? RAISED : LINE_GAP)) lines.at(-1)?.glyphs.push(glyph);
    else if (!isBlank) lines.push({ gap: drop > PARAGRAPH_GAP ? "\n\n" : "\n", glyphs: [glyph] });
    if (!isBlank) previous = glyph;
  }
  const text = lines.map(({ gap, glyphs }) => gap + lineOf(glyphs)).join("");
  return text.replace(LIGATURES, (letters) => letters.normalize("NFKC")).trim();
}

/** From the end of one glyph to the start of the next: along the line, and across it. */
function stepOf({ end, direction: [dx, dy], size }: Glyph, next: Glyph): Point {
  const [x, y, em] = [next.start[0] - end[0], next.start[1] - end[1], Math.max(size, next.size, 1)];
  const turns = dx * next.direction[0] + dy * next.direction[1] < 0.9 && size > 0;
  return [(x * dx + y * dy) / em, turns ? 1 : (y * dx - x * dy) / em];
}

function lineOf(drawn: Glyph[]): string {
  const isMixed = drawn.some(({ text }) => RIGHT_TO_LEFT.test(text));
  const placeOf = ({ start, direction }: Glyph) => start[0] * direction[0] + start[1] * direction[1];
  const glyphs = isMixed ? drawn.toSorted((a, b) => placeOf(a) - placeOf(b)) : drawn;
  const letters: string[] = [];
  let previous: Glyph | undefined;
  for (const glyph of glyphs) {
    const step = previous ? stepOf(previous, glyph)[0] : 0;
    if (step > WORD_GAP || step < STEP_BACK) letters.push(" ");
    letters.push(glyph.text);
    previous = glyph;
  }
  return (isMixed ? inReadingOrder(letters) : letters).join("").replace(/\s+/g, " ").trim();
}

/** Hebrew and Arabic are drawn from the left like the rest, and so end first. */
function inReadingOrder(letters: string[]): string[] {
  const kinds = letters
    .map((letter) => (RIGHT_TO_LEFT.test(letter) ? "R" : /[\p{L}\p{N}]/u.test(letter) ? "L" : " "))
    .join("");
  const isRightToLeft = kinds.split("R").length > kinds.split("L").length;
  const ordered = [...letters];
  for (const { 0: run, index } of kinds.matchAll(isRightToLeft ? /L(?: *L)*/g : /R(?: *R)*/g)) {
    ordered.splice(index, run.length, ...letters.slice(index, index + run.length).reverse());
  }
  return isRightToLeft ? ordered.reverse() : ordered;
}
