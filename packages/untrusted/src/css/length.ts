import { callOf, split } from "./syntax.ts";

/** The window in which the page is imagined. */
export const VIEWPORT = { width: 1280, height: 800 };
export const DEFAULT_FONT_SIZE = 16;

/** What relative units stand for, in pixels. `whole` is 100%. */
interface Basis {
  em: number;
  rem: number;
  whole: number;
}

const USUAL: Basis = { em: DEFAULT_FONT_SIZE, rem: DEFAULT_FONT_SIZE, whole: 100 };
const [VW, VH] = [VIEWPORT.width / 100, VIEWPORT.height / 100];
const PIXELS_IN = new Map([
  ...Object.entries({ "": 1, px: 1, pt: 4 / 3, pc: 16, in: 96, cm: 37.8, mm: 3.78, q: 0.945 }),
  ...Object.entries({ w: VW, i: VW, max: VW, h: VH, b: VH, min: VH }).flatMap(([side, size]) =>
    ["v", "sv", "lv", "dv", "cq"].map((window) => [window + side, size] as const),
  ),
]);
const SHARE_OF_FONT = new Map(Object.entries({ em: 1, ex: 0.5, ch: 0.5, cap: 0.7, ic: 1, lh: 1.2 }));
const DIMENSION = /^([+-]?(?:\d+|\d*\.\d+)(?:e[+-]?\d+)?)([a-z]*|%)$/;
const LONGEST_FORMULA = 1000;
const FUNCTIONS = new Map<string, (...values: number[]) => number>([
  ["", Number],
  ["calc", Number],
  ["abs", Math.abs],
  ["min", Math.min],
  ["max", Math.max],
  ["clamp", (least, value, most) => Math.max(least, Math.min(value, most))],
]);

/** A CSS length in pixels. Anything else is `NaN`, which fails every comparison. */
export function pixels(value = "", basis = USUAL): number {
  if (!value || value.length > LONGEST_FORMULA) return Number.NaN;
  const [, number, unit] = DIMENSION.exec(value) ?? [];
  if (unit !== undefined) return Number(number) * sizeOf(unit, basis);
  const [name, content = ""] = callOf(value);
  const compute = name === undefined ? undefined : FUNCTIONS.get(name);
  return compute ? compute(...split(content, ",").map((formula) => sumOf(formula, basis))) : Number.NaN;
}

/** A number or a percentage, where 1 is the whole. */
export function fraction(value = ""): number {
  return pixels(value, { ...USUAL, whole: 1 });
}

function sizeOf(unit: string, { em, rem, whole }: Basis): number {
  if (unit === "%") return whole / 100;
  return PIXELS_IN.get(unit) ?? (unit.startsWith("r") ? rem : em) * Number(SHARE_OF_FONT.get(unit.replace(/^r/, "")));
}

function sumOf(formula: string, basis: Basis): number {
  const tokens = split(formula.replace(/[*/]/g, " $& "), " ").filter(Boolean);
  let [sum, term] = [0, pixels(tokens[0], basis)];
  for (let at = 1; at < tokens.length; at += 2) {
    const [operator, operand] = [tokens[at], pixels(tokens[at + 1], basis)];
    if (operator === "*") term *= operand;
    else if (operator === "/") term /= operand;
    else if (operator === "+" || operator === "-") [sum, term] = [sum + term, operator === "+" ? operand : -operand];
    else return Number.NaN;
  }
  return sum + term;
}
