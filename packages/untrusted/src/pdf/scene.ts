// Plays a page's operations, and notes where each glyph and each patch of paint lands, in the order of drawing.
import { type Color, grey, parseColor } from "../css/color.ts";
import {
  along,
  apply,
  type Box,
  compose,
  IDENTITY,
  inside,
  intersection,
  invert,
  linesOf,
  type Matrix,
  type Point,
  type Region,
  rectangle,
} from "./geometry.ts";
import { type Glyph, newTypesetter, type Typesetter, typeset } from "./glyphs.ts";
import type { Drawing, Operation, Picture, Setting } from "./operations.ts";

/** A colour that is not known, as of a pattern, is `undefined`. */
export interface Ink {
  color: Color | undefined;
  alpha: number;
  /** It is mixed with what lies beneath, in a way that we compute only for `multiply`. */
  blend: "normal" | "multiply" | "other";
}

export interface Patch {
  region: Region;
  inkAt(point: Point): Ink;
  isPicture: boolean;
}

/** Glyphs that one operation draws. */
export interface Run {
  glyphs: Glyph[];
  /** Of the fill and of the outline. None if nothing is drawn. */
  inks: Ink[];
  clip: Region;
  /** How many patches were drawn before. */
  over: number;
  /** It is in a layer that is off. */
  isOff: boolean;
}

export interface Scene {
  runs: Run[];
  patches: Patch[];
}

interface State {
  matrix: Matrix;
  clip: Region;
  fill: Color | undefined;
  stroke: Color | undefined;
  fillAlpha: number;
  strokeAlpha: number;
  /** Of the transparency groups around. */
  groupAlpha: number;
  groupBlend: Ink["blend"];
  blend: Ink["blend"];
  isMasked: boolean;
  /** What is drawn makes a soft mask, and is not itself shown. */
  makesMask: boolean;
  lineWidth: number;
  mode: number;
  type: Typesetter;
  /** Glyphs that serve as the clip, and so take the colour of whatever is painted next. */
  stencils: Run[];
}

const UNIT: Box = [0, 0, 1, 1];
const CLEAR: Color = { ...grey(0), alpha: 0 };
/** A thinner line neither hides a letter nor gives it a ground. */
const THICK_LINE = 3;
/** PDF.js's codes for the operators that paint a path. */
const PAINTERS = { stroke: [20, 21, 24, 25, 26, 27], nonzero: [22, 24, 26], evenodd: [23, 25, 27] };

export function sceneOf({ view, unit, operations }: Drawing): Scene {
  const scene: Scene = { runs: [], patches: [] };
  const matrix: Matrix = [unit, 0, 0, unit, 0, 0];
  const start = (): State => ({
    ...{ matrix, clip: rectangle(view, matrix), fill: grey(0), stroke: grey(0), lineWidth: 1, mode: 0, stencils: [] },
    ...{ fillAlpha: 1, strokeAlpha: 1, groupAlpha: 1, isMasked: false, makesMask: false },
    blend: "normal",
    groupBlend: "normal",
    type: newTypesetter(),
  });
  let state = start();
  const saved: State[] = [];
  /** For each open marked content, whether it is shown. */
  const marks: boolean[] = [];
  let clipRule: "nonzero" | "evenodd" | undefined;
  let isTransformUnused = false;

  const save = () => saved.push({ ...state, type: { ...state.type } });
  const clipTo = (region: Region) => Object.assign(state, { clip: intersection(state.clip, region) });
  const transform = (inner: Matrix | null) =>
    Object.assign(state, { matrix: compose(state.matrix, inner ?? IDENTITY) });
  const isOff = () => marks.includes(false);
  const inkOf = (color: Color | undefined, alpha: number): Ink => ({
    color: color && { ...color, alpha: 1 },
    alpha: alpha * state.groupAlpha * (color?.alpha ?? 1),
    blend: state.isMasked ? "other" : state.blend === "normal" ? state.groupBlend : state.blend,
  });

  function paint(shape: Region, ink: Ink, picture?: { inkAt?: Patch["inkAt"] }) {
    if (isOff() || state.makesMask) return;
    for (const run of state.stencils) run.inks.push(ink);
    if (state.stencils.length > 0) return;
    const inkAt = picture?.inkAt ?? (() => ink);
    scene.patches.push({ region: intersection(state.clip, shape), inkAt, isPicture: picture !== undefined });
  }

  /** A picture that was not decoded may be transparent anywhere, so it hides nothing. */
  function paintPicture(picture?: Picture | null) {
    const [ink, toPicture] = [inkOf(undefined, state.fillAlpha), invert(state.matrix)];
    function inkAt([x, y]: Point): Ink {
      const color = picture && pixelOf(picture, apply(toPicture, x, y));
      return color
        ? { ...ink, color: { ...color, alpha: 1 }, alpha: ink.alpha * color.alpha }
        : { ...ink, blend: "other" };
    }
    paint(rectangle(UNIT, state.matrix), ink, { inkAt });
  }

  function paintPath(painter: number, path: ArrayLike<number>) {
    const width = state.lineWidth * Math.hypot(state.matrix[0], state.matrix[1]);
    const rule = (["nonzero", "evenodd"] as const).find((name) => PAINTERS[name].includes(painter));
    const isThick = width >= THICK_LINE && PAINTERS.stroke.includes(painter);
    const lines = rule || isThick || clipRule ? linesOf(path, state.matrix) : [];
    if (rule) paint(inside(lines, rule), inkOf(state.fill, state.fillAlpha));
    if (isThick) paint(along(lines, width), inkOf(state.stroke, state.strokeAlpha));
    if (clipRule) clipTo(inside(lines, clipRule));
    clipRule = undefined;
  }

  /** Modes 0 to 3 fill, outline, do both or do neither. Modes 4 to 7 do the same, and clip. */
  function write(glyphs: Glyph[]) {
    if (state.makesMask) return;
    const [fill, stroke] = [inkOf(state.fill, state.fillAlpha), inkOf(state.stroke, state.strokeAlpha)];
    const inks = [[fill], [stroke], [fill, stroke]][state.mode % 4] ?? [];
    const run = { glyphs, inks, clip: state.clip, over: scene.patches.length, isOff: isOff() };
    scene.runs.push(run);
    if (state.mode >= 4) state.stencils = [...state.stencils, run];
  }

  function set([key, value]: Setting) {
    if (key === "ca") state.fillAlpha = value;
    if (key === "CA") state.strokeAlpha = value;
    if (key === "LW") state.lineWidth = value;
    if (key === "SMask") state.isMasked = value;
    if (key === "BM") state.blend = value === "source-over" ? "normal" : value === "multiply" ? value : "other";
  }

  function play(operation: Operation): unknown {
    switch (operation[0]) {
      case "save":
        return save();
      case "restore":
      case "paintFormXObjectEnd":
      case "endGroup":
        // PDF.js leaves out a large picture without a word. What remains is the transformation that placed it.
        if (isTransformUnused) paintPicture();
        state = saved.pop() ?? state;
        return;
      case "transform": {
        const [, ...inner] = operation;
        return transform(inner);
      }
      case "paintFormXObjectBegin":
        save();
        transform(operation[1]);
        return operation[2] && clipTo(rectangle(operation[2], state.matrix));
      case "beginGroup":
        save();
        return Object.assign(state, {
          ...{ groupAlpha: state.groupAlpha * state.fillAlpha, fillAlpha: 1, strokeAlpha: 1 },
          groupBlend: inkOf(undefined, 1).blend,
          makesMask: state.makesMask || Boolean(operation[1].smask),
        });
      case "beginAnnotation":
        state = start();
        clipTo(rectangle(operation[2], matrix));
        return transform(compose(operation[3], operation[4]));
      case "beginMarkedContent":
        return marks.push(operation[1]);
      case "endMarkedContent":
        return marks.pop();
      case "clip":
      case "eoClip":
        clipRule = operation[0] === "clip" ? "nonzero" : "evenodd";
        return;
      case "constructPath":
        return paintPath(operation[1], operation[2][0] ?? []);
      case "shadingFill":
        return paint(state.clip, inkOf(undefined, state.fillAlpha));
      case "paintSolidColorImageMask":
        return paint(rectangle(UNIT, state.matrix), inkOf(state.fill, state.fillAlpha));
      case "paintImageMaskXObject":
        return paintPicture();
      case "paintInlineImageXObject":
        return paintPicture(operation[1]);
      case "setGState":
        return operation[1].map(set);
      case "setLineWidth":
        return set(["LW", operation[1]]);
      case "setFillRGBColor":
      case "setFillColorN":
      case "setFillTransparent":
        return Object.assign(state, { fill: colorOf(operation) });
      case "setStrokeRGBColor":
      case "setStrokeColorN":
      case "setStrokeTransparent":
        return Object.assign(state, { stroke: colorOf(operation) });
      case "setTextRenderingMode":
        return Object.assign(state, { mode: operation[1] });
      default: {
        const glyphs = typeset(state.type, operation, state.matrix);
        return glyphs && write(glyphs);
      }
    }
  }

  for (const operation of operations) {
    play(operation);
    if (!/^set|MarkedContent$/.test(operation[0])) isTransformUnused = operation[0] === "transform";
  }
  return scene;
}

function colorOf([name, value]: [string, string?]): Color | undefined {
  if (name.endsWith("RGBColor")) return parseColor(value ?? "");
  return name.endsWith("Transparent") ? CLEAR : undefined;
}

/** A picture fills the unit square, with its first row at the top. */
function pixelOf({ kind, width, height, data }: Picture, [x, y]: Point): Color | undefined {
  if (!data) return undefined;
  const [column, row] = [
    Math.min(width - 1, Math.floor(x * width)),
    Math.min(height - 1, Math.floor((1 - y) * height)),
  ];
  if (kind === 1) return grey(((data[row * Math.ceil(width / 8) + (column >> 3)] ?? 0) >> (7 - (column % 8))) & 1);
  const channel = (index: number) => (data[(row * width + column) * (kind + 1) + index] ?? 0) / 255;
  return { mode: "rgb", r: channel(0), g: channel(1), b: channel(2), alpha: kind === 3 ? channel(3) : 1 };
}
