// Where the text operators put each glyph.
import { apply, compose, IDENTITY, type Matrix, type Point } from "./geometry.ts";
import type { Character, Font, Operation } from "./operations.ts";

export interface Glyph {
  text: string;
  /** Where it starts on its line, and where the next would. */
  start: Point;
  end: Point;
  /** A vector of one point, along the line. */
  direction: Point;
  /** The height of its font on the page, in points, and the same measure across. */
  size: number;
  breadth: number;
  /** Three points within it, on a diagonal, so that no rule through the line meets them all. */
  samples: Point[];
}

export type Typesetter = ReturnType<typeof newTypesetter>;

/** Spacing beyond this share of the font's size stands for a gap between words. */
const WIDEST_TRACKING = 0.15;

export function newTypesetter() {
  const font: Font = { scale: 0.001, vertical: false, isDrawn: false };
  return { font, size: 0, tracking: 0, wordSpacing: 0, stretch: 1, leading: 0, rise: 0, line: IDENTITY, pen: IDENTITY };
}

/** Obeys a text operator. Gives the glyphs of one that shows text. */
export function typeset(type: Typesetter, operation: Operation, page: Matrix): Glyph[] | undefined {
  const startLine = (line: Matrix) => void Object.assign(type, { line, pen: line });
  const move = (x: number, y: number) => startLine(compose(type.line, [1, 0, 0, 1, x, y]));
  const change = (changes: Partial<Typesetter>) => void Object.assign(type, changes);
  switch (operation[0]) {
    case "beginText":
      return startLine(IDENTITY);
    case "setTextMatrix":
      return startLine(operation[1]);
    case "moveText":
      return move(operation[1], operation[2]);
    case "setLeadingMoveText":
      change({ leading: -operation[2] });
      return move(operation[1], operation[2]);
    case "nextLine":
      return move(0, -type.leading);
    case "setLeading":
      return change({ leading: operation[1] });
    case "setCharSpacing":
      return change({ tracking: operation[1] });
    case "setWordSpacing":
      return change({ wordSpacing: operation[1] });
    case "setHScale":
      return change({ stretch: operation[1] / 100 });
    case "setTextRise":
      return change({ rise: operation[1] });
    case "setFont":
      return change({ font: operation[1], size: operation[2] });
    case "showText":
      return show(type, operation[1], page);
    default:
      return undefined;
  }
}

function show(type: Typesetter, items: (Character | number)[], page: Matrix): Glyph[] {
  const { font, size, tracking, wordSpacing, stretch, rise } = type;
  // A frame whose first axis runs along the line, and whose second points to the top of the letters.
  const turn: Matrix = font.vertical ? [0, -1, stretch, 0, -size / 2, 0] : [stretch, 0, 0, 1, 0, rise];
  const frame = compose(compose(page, type.pen), turn);
  const [a, b, c, d] = frame;
  const widthOf = ({ width, vmetric }: Character) =>
    (font.vertical ? -(vmetric?.[0] ?? -1000) : width) * font.scale * size;
  const widths = font.isDrawn ? items.flatMap((item) => (typeof item === "number" ? [] : Math.abs(widthOf(item)))) : [];
  const em = font.isDrawn ? 1.5 * widths.reduce((most, width) => Math.max(most, width), 0) : size;
  const length = Math.hypot(a, b) * Math.sign(size);
  const direction: Point = [a / length || 0, b / length || 0];
  const [height, breadth] = [Math.abs((em * (a * d - b * c)) / length) || 0, Math.abs(em * length)];

  const glyphs: Glyph[] = [];
  let at = 0;
  for (const item of items) {
    if (typeof item === "number") {
      at += ((font.vertical ? item : -item) * size) / 1000;
      continue;
    }
    const width = widthOf(item);
    const samples = [
      apply(frame, at + 0.5 * width, 0.35 * em),
      apply(frame, at + 0.3 * width, 0.1 * em),
      apply(frame, at + 0.7 * width, 0.6 * em),
    ];
    const end = apply(frame, at + width + Math.min(tracking, WIDEST_TRACKING * Math.abs(em)), 0);
    glyphs.push({ text: item.unicode, start: apply(frame, at, 0), end, samples, direction, size: height, breadth });
    at += width + tracking + (item.isSpace ? wordSpacing : 0);
  }
  type.pen = compose(type.pen, font.vertical ? [1, 0, 0, 1, 0, -at] : [1, 0, 0, 1, at * stretch, 0]);
  return glyphs;
}
