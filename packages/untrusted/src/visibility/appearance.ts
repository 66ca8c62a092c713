// How an element looks, from its own style and from what its ancestors pass down.
import { type Color, over, type Palette, parseColor, standsOut } from "../css/color.ts";
import { DEFAULT_FONT_SIZE, fraction, pixels } from "../css/length.ts";
import type { Rules } from "../css/rules.ts";
import { type Style, stylerOf } from "../css/style.ts";
import { componentsOf } from "../css/syntax.ts";
import { attribute, type Document, type Element, findFirst, isSvg, named } from "../dom/tree.ts";

/** What an element passes down to its children, most of which they may set back. An unknown colour is `undefined`. */
export interface Appearance {
  visible: boolean;
  /** The product of its own opacity and its ancestors'. */
  opacity: number;
  fontSize: number;
  rootFontSize: number;
  /** Its `text-indent` is far outside the window. That moves the lines of a block, and so what is inline in them. */
  indents: boolean;
  indented: boolean;
  dark: boolean;
  color: Color | undefined;
  /** What fills the letters, as written: `currentcolor` follows each descendant's own colour. */
  fill: string;
  shadow: string;
  /** The letters are drawn by an outline or by the background, so their own colour does not matter. */
  painted: boolean;
  ground: Color | undefined;
}

export interface Look {
  element: Element;
  parent: Look | undefined;
  style: Style;
  appearance: Appearance;
  /** Sizes and transforms do nothing to an inline box, and `display: contents` has no box at all. */
  box: "block" | "inline" | "none";
  isFadedOut: boolean;
  /** A property's own value, or an empty string. */
  get(property: string): string;
  /** The same in pixels, or `NaN`. */
  length(property: string): number;
}

export type Looker = (element: Element, parent: Look | undefined, pseudoElement?: "before" | "after") => Look;

const SMALLEST_FONT = 2;
const FAR_INDENT = -999;
const isInlineByDefault = named(
  ..."a abbr b bdi bdo big cite code data del dfn em font i ins kbd label mark q s samp small span strike strong sub sup time tt u var".split(
    " ",
  ),
);
const isShape = named("rect", "path", "circle", "ellipse", "polygon", "image", "use");

export function lookerOf(document: Document, rules: Rules): Looker {
  const styleOf = stylerOf(rules);
  const seesAllStyles = rules.sheets.unread === 0;
  const scheme = findFirst(
    document,
    (element) => element.tagName === "meta" && attribute(element, "name") === "color-scheme",
  );

  /** What the root inherits. A sheet that was not read may give the text any colour. */
  function canvasOf(rootScheme: string | undefined): Appearance {
    const dark = isDark(rootScheme ?? (scheme && attribute(scheme, "content")) ?? "");
    const [color, ground] = ["canvastext", "canvas"].map((name) => parseColor(name, { current: undefined, dark }));
    const sizes = { opacity: 1, fontSize: DEFAULT_FONT_SIZE, rootFontSize: DEFAULT_FONT_SIZE };
    const ink = { color: seesAllStyles ? color : undefined, fill: "currentcolor", shadow: "none", painted: false };
    return { visible: true, indents: false, indented: false, dark, ground, ...sizes, ...ink };
  }

  return (element, parent, pseudoElement) => {
    const style = styleOf(element, parent?.style, pseudoElement);
    const get = (property: string) => style.values.get(property) ?? "";
    const outer = parent?.appearance ?? canvasOf(style.values.get("color-scheme"));
    const fontSize = fontSizeOf(get("font-size"), outer);
    const rootFontSize = parent ? outer.rootFontSize : fontSize;
    const length = (property: string) => pixels(get(property), { em: fontSize, rem: rootFontSize, whole: 100 });
    const box = boxOf(element, get, parent, seesAllStyles);
    const opacity = box === "none" ? 1 : opacityOf(get);
    const look = {
      element,
      parent,
      style,
      box,
      get,
      length,
      appearance: outer,
      isFadedOut: !standsOut(undefined, undefined, opacity),
    };
    if (style.values.size > 0)
      look.appearance = { ...appearanceOf(look, outer), opacity: outer.opacity * opacity, fontSize, rootFontSize };
    const { indents, indented } = look.appearance;
    if (box === "block" && indents !== indented) look.appearance = { ...look.appearance, indented: indents };
    if (element.tagName === "svg") {
      const ground = findFirst(element, isShape) ? undefined : look.appearance.ground;
      look.appearance = {
        ...look.appearance,
        fill: get("fill") || "black",
        ground: seesAllStyles ? ground : undefined,
      };
    }
    // A page whose ordinary text is light has a dark ground, which a sheet that was not read must give it.
    if (element.tagName === "body" && !seesAllStyles && !standsOut(look.appearance.color, look.appearance.ground))
      look.appearance = { ...look.appearance, ground: undefined };
    return look;
  };
}

/** Whether the text that stands directly in an element could be read on this ground. */
export function isLegible(appearance: Appearance, ground: Color | undefined): boolean {
  const { visible, fontSize, indented, opacity, painted, color, dark, fill, shadow } = appearance;
  if (!visible || indented || fontSize < SMALLEST_FONT) return false;
  const palette = { current: color, dark };
  const ink = painted ? undefined : parseColor(fill === "none" ? "transparent" : fill, palette);
  if (standsOut(ink, ground, opacity)) return true;
  const shadows = componentsOf(shadow).flatMap((part) => parseColor(part, palette) ?? []);
  return shadows.some((cast) => standsOut(cast, ground, opacity));
}

function appearanceOf(look: Look, outer: Appearance): Appearance {
  const { get, length, box, element } = look;
  const dark = get("color-scheme") ? isDark(get("color-scheme")) : outer.dark;
  const color = get("color") ? parseColor(get("color"), { current: outer.color, dark }) : outer.color;
  const isOutlined = componentsOf(get("-webkit-text-stroke")).some((part) => pixels(part) > 0);
  const fillsLetters = get("background-clip").includes("text");
  const ground = box === "none" ? outer.ground : groundOf(look, outer.ground, { current: color, dark });
  return {
    ...outer,
    visible: get("visibility") ? get("visibility") === "visible" : outer.visible,
    indents: get("text-indent") ? length("text-indent") <= FAR_INDENT : outer.indents,
    dark,
    color,
    fill: get(isSvg(element) ? "fill" : "-webkit-text-fill-color") || outer.fill,
    shadow: get("text-shadow") || outer.shadow,
    painted: outer.painted || isOutlined || (fillsLetters && standsOut(ground, outer.ground)),
    ground: fillsLetters ? outer.ground : ground,
  };
}

function boxOf(element: Element, get: Look["get"], parent: Look | undefined, seesAllStyles: boolean): Look["box"] {
  const display = get("display");
  if (display === "contents") return "none";
  if (display ? display !== "inline" : !seesAllStyles || !isInlineByDefault(element)) return "block";
  const isOutOfLine = /absolute|fixed/.test(get("position")) || /left|right|start|end/.test(get("float"));
  return isOutOfLine || /flex|grid/.test(parent?.get("display") ?? "") ? "block" : "inline";
}

function opacityOf(get: Look["get"]): number {
  const factors = [get("opacity"), /opacity\(([^)]+)\)/.exec(get("filter"))?.[1]].map(fraction);
  return factors.reduce((product, factor) => (factor < 1 ? product * Math.max(0, factor) : product), 1);
}

function fontSizeOf(value: string, { fontSize, rootFontSize }: Appearance): number {
  if (/^(?:x+-)?(?:small|medium|large)$/.test(value)) return DEFAULT_FONT_SIZE;
  const size = pixels(value, { em: fontSize, rem: rootFontSize, whole: fontSize });
  return Number.isNaN(size) ? fontSize : Math.max(0, size);
}

function groundOf({ get }: Look, behind: Color | undefined, palette: Palette): Color | undefined {
  if (get("background-image").includes("(")) return undefined;
  if (!get("background-color")) return behind;
  const color = parseColor(get("background-color"), palette);
  if (color?.alpha === 0) return behind;
  return color?.alpha === 1 ? color : color && behind && over(color, behind);
}

/** The reader prefers light, so a page is dark only if it offers nothing else. */
function isDark(scheme: string): boolean {
  return scheme.includes("dark") && !scheme.includes("light");
}
