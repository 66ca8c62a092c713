import type { Style } from "./cascade.ts";
import { blendsInto, type Color, FAINTEST, fraction, parseColor } from "./color.ts";
import { pixels } from "./length.ts";
import { attribute, type Element } from "./tree.ts";

/** What an element passes down to its children, any of which may set it back. An unknown colour is `undefined`. */
export interface Appearance {
  visible: boolean;
  fontSize: number;
  color: Color | undefined;
  background: Color | undefined;
  /** The background shows through the letters, so their own colour does not matter. */
  painted: boolean;
}

const SMALLEST_FONT = 2;
const OFF_SCREEN = 999;
const FONT_KEYWORD = /^(?:(?:x+-)?(?:small|large)|medium|initial)$|^(?:calc|clamp|max|min|var)\(/;

/** Whether an element is hidden with all that it holds. */
export function isConcealed(element: Element, style: Style): boolean {
  const get = (property: string) => style.get(property) ?? attributeInSvg(element, property) ?? "";
  const hidden = attribute(element, "hidden");
  // `until-found` is folded content that a person can open, like a closed `<details>`.
  if (hidden !== undefined && hidden !== "until-found") return true;
  if (element.tagName === "dialog" && attribute(element, "open") === undefined) return true;
  if (get("display") === "none" || get("content-visibility") === "hidden") return true;

  const fadesIn = !/^(?:none)?$/.test(get("animation") || get("animation-name"));
  const opacity = /opacity\(([^)]{1,16})\)/.exec(get("filter"))?.[1] ?? get("opacity");
  return (fraction(opacity) <= FAINTEST && !fadesIn) || isOffScreen(get) || isClipped(get);
}

function attributeInSvg(element: Element, name: string): string | undefined {
  return element.namespaceURI.endsWith("/svg") ? attribute(element, name) : undefined;
}

function isOffScreen(get: (property: string) => string): boolean {
  const offsets = /^(?:absolute|fixed|relative)$/.test(get("position")) ? [get("left"), get("top"), get("right")] : [];
  const moved = /translate(?:x|y|3d)?\(([^)]{1,64})\)/.exec(get("transform"))?.[1]?.split(/ ?, ?/) ?? [];
  const shifts = [...offsets, ...moved, get("text-indent"), get("margin-left"), get("margin-top")];
  return shifts.some((shift) => pixels(shift) <= -OFF_SCREEN) || offsets.some((at) => pixels(at) >= 10 * OFF_SCREEN);
}

function isClipped(get: (property: string) => string): boolean {
  const crops = ["overflow", "overflow-x", "overflow-y"].some((property) => /hidden|clip/.test(get(property)));
  const sizes = ["width", "height", "max-width", "max-height"].map(get);
  return (
    (crops && sizes.some((size) => pixels(size) <= (size.endsWith("%") ? 0 : 1))) ||
    /^rect\((?:[01](?:px)?[, ]{0,3}){4}\)$/.test(get("clip")) ||
    /^(?:inset\((?:[5-9]\d|100)%\)|circle\(0(?:px|%)?[ )])/.test(get("clip-path")) ||
    /scale[xy]?\( ?0(?:\.0+)? ?[,)]/.test(get("transform")) ||
    fraction(get("scale")) === 0
  );
}

export function appearanceOf(element: Element, style: Style, parent: Appearance): Appearance {
  const visibility = style.get("visibility") ?? attributeInSvg(element, "visibility") ?? "";
  const legacy = (name: string) => attribute(element, name)?.toLowerCase();
  const color = style.get("-webkit-text-fill-color") ?? style.get("color") ?? legacy("color");
  const background =
    style.get("background-image") ?? style.get("background-color") ?? style.get("background") ?? legacy("bgcolor");
  const inherited = element.tagName === "a" ? undefined : parent.color;
  // A box that is lifted out of the flow may lie over anything.
  const behind = /absolute|fixed/.test(style.get("position") ?? "") ? undefined : parent.background;
  return {
    visible: visibility === "visible" || (parent.visible && visibility !== "hidden" && visibility !== "collapse"),
    fontSize: fontSizeOf(style, parent.fontSize),
    color: color === undefined ? inherited : color === "inherit" ? parent.color : parseColor(color),
    background: backgroundOf(background, behind),
    painted: parent.painted || (style.get("background-clip") ?? style.get("-webkit-background-clip")) === "text",
  };
}

/** Whether the text that stands directly in an element can be read. */
export function isLegible({ visible, fontSize, color, background, painted }: Appearance): boolean {
  if (!visible || fontSize < SMALLEST_FONT) return false;
  if (!color || painted) return true;
  return color[3] > FAINTEST && !(background && blendsInto(color, background));
}

function fontSizeOf(style: Style, inherited: number): number {
  // In the shorthand, the size is the first length; a bare number other than 0 is a weight.
  const value = style.get("font-size") ?? /(?:^| )(0|[\d.]+[a-z%]+)(?=[ /])/.exec(style.get("font") ?? "")?.[1] ?? "";
  const size = FONT_KEYWORD.test(value)
    ? pixels(/^calc\(([^ ]+)\)$/.exec(value)?.[1] ?? "1rem")
    : pixels(value, inherited);
  return size >= 0 ? size : inherited;
}

function backgroundOf(value: string | undefined, behind: Color | undefined): Color | undefined {
  if (value === undefined || value === "none") return behind;
  const color = parseColor(value);
  if (color?.[3] === 0) return behind;
  return color?.[3] === 1 ? color : undefined;
}
