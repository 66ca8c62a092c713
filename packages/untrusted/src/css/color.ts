import {
  converter,
  modeHsl,
  modeHwb,
  modeLab,
  modeLch,
  modeOklab,
  modeOklch,
  modeP3,
  modeRgb,
  type Rgb,
  useMode,
} from "culori/fn";
import { LRUCache } from "lru-cache";
import { fraction } from "./length.ts";
import { callOf, componentsOf, oneOf, split } from "./syntax.ts";

/** Channels and opacity from 0 to 1. */
export type Color = Required<Rgb>;

export const grey = (level: number): Color => ({ mode: "rgb", r: level, g: level, b: level, alpha: 1 });

/** What the colours that depend on their place stand for. */
export interface Palette {
  current: Color | undefined;
  dark: boolean;
}

const LONGEST_COLOR = 300;
/** Real colours, which depend on the system or which we do not compute. */
const isOpaqueToUs = oneOf(
  "(?:accent|button|field|highlight|mark|selecteditem|window|menu)(?:color|face|border)?(?:text)?",
  "(?:link|visited|active|gray)text currentcolor (?:color|color-mix|light-dark|contrast-color)\\(.*\\)",
  "(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch))\\((?:from\\s.*|.*\\(.*)\\)",
);

for (const mode of [modeRgb, modeHsl, modeHwb, modeLab, modeLch, modeOklab, modeOklch, modeP3]) useMode(mode);
const toRgb = converter("rgb");
const literals = new LRUCache<string, Color | false>({ max: 1000, memoMethod: literalOf });

export function isColor(value: string): boolean {
  return parseColor(value) !== undefined || (value.length <= LONGEST_COLOR && isOpaqueToUs(value));
}

/** A colour that is not known, such as one derived with `from`, is `undefined`, and hides nothing. */
export function parseColor(value: string, palette: Palette = { current: undefined, dark: false }): Color | undefined {
  // culori also takes `fff` and `100` for hexadecimal colours, which CSS does not.
  if (value.length > LONGEST_COLOR || /^[\da-f]+$/.test(value)) return undefined;
  if (value === "currentcolor") return palette.current;
  if (value === "canvas") return grey(palette.dark ? 0.07 : 1);
  if (value === "canvastext") return grey(palette.dark ? 1 : 0);
  const [name, content = ""] = callOf(value);
  if (name === "light-dark") return parseColor(split(content, ",")[Number(palette.dark)] ?? "", palette);
  if (name === "color-mix") return mixOf(split(content, ",").slice(-2), palette);
  return literals.memo(name ? `${name}(${content})` : value) || undefined;
}

function literalOf(value: string): Color | false {
  try {
    const color = toRgb(value);
    return color ? { ...color, r: color.r ?? 0, g: color.g ?? 0, b: color.b ?? 0, alpha: color.alpha ?? 1 } : false;
  } catch {
    // It throws on some functions that are cut short.
    return false;
  }
}

/** Mixed in sRGB whatever the space, which is exact where it matters: between like colours, or with `transparent`. */
function mixOf(stops: string[], palette: Palette): Color | undefined {
  const [first, second] = stops.map(componentsOf).map((parts) => ({
    color: parseColor(parts.find((part) => Number.isNaN(fraction(part))) ?? "", palette),
    share: parts.map(fraction).find((share) => share >= 0),
  }));
  if (!first?.color || !second?.color) return undefined;
  const share = first.share ?? 1 - (second.share ?? 0.5);
  const [one, other] = [first.color.alpha * share, second.color.alpha * (second.share ?? 1 - share)];
  return {
    ...over({ ...first.color, alpha: one / (one + other) || 0 }, second.color),
    alpha: Math.min(1, one + other),
  };
}

/** What is seen of a colour that is laid on an opaque ground. */
export function over(top: Color, ground: Color): Color {
  const channel = (name: "r" | "g" | "b") => top[name] * top.alpha + ground[name] * (1 - top.alpha);
  return { mode: "rgb", r: channel("r"), g: channel("g"), b: channel("b"), alpha: 1 };
}

/** At or under this opacity, nothing can be read. */
const FAINTEST = 0.05;
/** Colours that differ by no more than this on every channel look the same. */
const NEAREST = 8.5 / 255;

/** Whether ink, laid with this opacity, can be told from its ground. What is not known may be any colour. */
export function standsOut(ink: Color | undefined, ground: Color | undefined, opacity = 1): boolean {
  const alpha = (ink?.alpha ?? 1) * opacity;
  if (alpha <= FAINTEST) return false;
  if (!ink || !ground) return true;
  return (["r", "g", "b"] as const).some((channel) => Math.abs(ink[channel] - ground[channel]) * alpha > NEAREST);
}
