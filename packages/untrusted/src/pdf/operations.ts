// What the worker sends for a page: PDF.js's operator list, with its fonts, pictures and layers looked up.
import type { Box, Matrix } from "./geometry.ts";

export interface Drawing {
  /** The part of the page that is shown. */
  view: Box;
  /** How many points a unit of the page is. */
  unit: number;
  operations: Operation[];
}

export interface Font {
  /** From a glyph's width to the font's size. */
  scale: number;
  vertical: boolean;
  /** A Type 3 font, whose glyphs are drawings of any size. */
  isDrawn: boolean;
}

export interface Character {
  unicode: string;
  width: number;
  isSpace: boolean;
  /** In vertical writing, the advance comes first. */
  vmetric?: number[];
}

/** One bit a pixel, three bytes, or four. */
export interface Picture {
  kind: 1 | 2 | 3;
  width: number;
  height: number;
  data?: ArrayLike<number> | null;
}

export type Setting = ["ca" | "CA" | "LW", number] | ["BM", string] | ["SMask", boolean];

/** Those that bear on what is seen. Others come too, and are passed over. */
export type Operation =
  | ["save" | "restore" | "clip" | "eoClip" | "beginText" | "endText" | "nextLine" | "shadingFill"]
  | ["endMarkedContent" | "endGroup" | "endAnnotation" | "paintFormXObjectEnd"]
  | ["setFillColorN" | "setStrokeColorN" | "setFillTransparent" | "setStrokeTransparent"]
  | ["paintImageMaskXObject" | "paintSolidColorImageMask"]
  | ["transform", ...Matrix]
  | ["setTextMatrix", Matrix]
  | ["moveText" | "setLeadingMoveText", x: number, y: number]
  | ["setCharSpacing" | "setWordSpacing" | "setHScale" | "setLeading" | "setTextRise", number]
  | ["setTextRenderingMode" | "setLineWidth", number]
  | ["setFont", Font, size: number]
  | ["showText", (Character | number)[]]
  | ["setFillRGBColor" | "setStrokeRGBColor", string]
  | ["setGState", Setting[]]
  | ["constructPath", painter: number, [ArrayLike<number> | null]]
  | ["paintInlineImageXObject", Picture | null]
  | ["beginMarkedContent", isShown: boolean]
  | ["beginGroup", { smask: unknown }]
  | ["paintFormXObjectBegin", Matrix | null, Box | null]
  | ["beginAnnotation", id: string, Box, Matrix, Matrix];
