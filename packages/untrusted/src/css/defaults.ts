// The styles that a page has without saying so.
import { attribute, type Element, isSvg } from "../dom/tree.ts";
import { type Declaration, parseStyleSheet } from "./sheet.ts";

/** The part of a browser's own sheet that hides or colours. */
export const BROWSER_SHEET = parseStyleSheet(`
  dialog:not([open]), [popover] { display: none }
  slot { display: contents }
  a[href] { color: linktext }
  mark { color: black; background: yellow }
  button { color: buttontext; background: buttonface; font-size: 13px }
  dialog, [popover] { color: canvastext; background: canvas }
`);

const SHOWN = "block inline inline-block flex inline-flex grid table table-cell table-row contents".split(" ");
/** The breakpoints of Tailwind and Bootstrap that a desktop's window is past, from the narrowest. */
const RESPONSIVE = ["sm", "md", "lg", "xl"].map(
  (size) => `.${size}\\:hidden, .d-${size}-none { display: none } .${size}\\:visible { visibility: visible }
    ${SHOWN.map((kind) => `.${size}\\:${kind}, .d-${size}-${kind} { display: ${kind} }`).join(" ")}
    .${size}\\:not-sr-only { clip-path: none }`,
);

/** The usual meaning of the common hiding classes, which stands in for a sheet that could not be read. */
export const ASSUMED_SHEET = parseStyleSheet(`
  .hidden, .hide, .is-hidden, .u-hidden, .d-none, .display-none { display: none }
  .hidden-lg, .hidden-desktop, .is-hidden-desktop, .visible-xs, .visible-print, .print-only { display: none }
  .invisible, .is-invisible { visibility: hidden }
  .sr-only, .is-sr-only, .show-for-sr, .screen-reader-text, .screen-reader-only, .visually-hidden, .visuallyhidden,
  .element-invisible, .offscreen { clip-path: inset(50%) }
  ${RESPONSIVE.join(" ")}
`);

const SVG_HINTS = ["display", "visibility", "opacity", "fill"];
const COLOR_HINTS = [
  { attribute: "color", name: "color", tags: ["font"] },
  { attribute: "text", name: "color", tags: ["body"] },
  { attribute: "bgcolor", name: "background-color", tags: ["body", "table", "thead", "tbody", "tr", "td", "th"] },
];

/** The attributes that stand for a declaration, and that any rule of the page overrides. */
export function hintsOf(element: Element): Declaration[] {
  const hints: Declaration[] = [];
  const add = (name: string, value?: string) => value && hints.push({ name, value, important: false });
  // `until-found` is folded content that a person can open, like a closed `<details>`.
  if ((attribute(element, "hidden")?.toLowerCase() ?? "until-found") !== "until-found") add("display", "none");
  if (isSvg(element)) for (const name of SVG_HINTS) add(name, attribute(element, name));
  for (const { attribute: source, name, tags } of COLOR_HINTS) {
    if (!tags.includes(element.tagName)) continue;
    add(name, attribute(element, source)?.replace(/^[\da-f]{6}$/i, "#$&"));
    if (source === "bgcolor" && attribute(element, "background")) add("background-image", "url()");
  }
  return hints;
}
