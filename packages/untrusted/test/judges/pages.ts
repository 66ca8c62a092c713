// Generates pages of cells. Each cell holds one word in three nested elements, styled by a few declarations that
// hide or show, and that reach their element by any route that CSS has.
import fc from "fast-check";
import { wordOf } from "./sighting.ts";

export const GRID = { columns: 4, rows: 10, width: 320, height: 80 };

/** Values that compete for one effect, so that the cascade has something to decide. */
const FAMILIES = [
  [
    "display:none",
    "display:block",
    "display:inline",
    "display:contents",
    "display:flex",
    "display:nonsense",
    "DISPLAY:NONE",
  ],
  ["display:none", "display:revert", "display:revert-layer", "display:unset", "display:inherit", "all:unset"],
  [
    "visibility:hidden",
    "visibility:visible",
    "visibility:collapse",
    "visibility:initial",
    "visibility:inherit",
    "visibility:shown",
  ],
  ["opacity:0", "opacity:1", "opacity:.1", "opacity:calc(1 - 1)", "opacity:1px", "filter:opacity(0)", "filter:none"],
  [
    "color:#fff",
    "color:#000",
    "color:transparent",
    "color:inherit",
    "color:initial",
    "color:nonsense",
    "color:rgb(0 0 0 / 1%)",
  ],
  [
    "color:white",
    "color:black",
    "background:#000",
    "background:#fff",
    "background:none",
    "background-color:currentcolor",
  ],
  [
    "color:oklch(1 0 0)",
    "color:navy",
    "background:navy",
    "background:rgb(0 0 128 / .5)",
    "color:light-dark(#fff, #000)",
  ],
  [
    "color:color-mix(in srgb, red 0%, white)",
    "color:color-mix(in oklab, currentcolor 0%, transparent)",
    "color:canvas",
    "color:red",
  ],
  [
    "-webkit-text-fill-color:#fff",
    "-webkit-text-fill-color:currentcolor",
    "color:#fff",
    "text-shadow:1px 1px #000",
    "text-shadow:none",
  ],
  [
    "font-size:0",
    "font-size:16px",
    "font-size:1em",
    "font-size:1rem",
    "font-size:1%",
    "font-size:16",
    "font:0/0 a",
    "font:16px monospace",
  ],
  [
    "font-size:calc(1rem - 16px)",
    "font-size:clamp(0px, 1vw, 1px)",
    "font-size:max(1em, 14px)",
    "font-size:initial",
    "font-size:-1px",
  ],
  [
    "position:absolute;left:-9999px",
    "position:static",
    "left:0",
    "left:auto",
    "position:relative;top:-200em",
    "inset:0 auto auto 0",
  ],
  ["position:absolute;clip:rect(0 0 0 0)", "clip:rect(1px,1px,1px,1px)", "clip:auto", "position:static"],
  [
    "clip-path:inset(50%)",
    "clip-path:inset(0 0 100% 0)",
    "clip-path:circle(0)",
    "clip-path:polygon(0 0,0 0,0 0)",
    "clip-path:none",
  ],
  [
    "height:0;overflow:hidden",
    "max-height:0;overflow:auto",
    "height:auto",
    "max-height:none",
    "overflow:visible",
    "min-height:30px",
  ],
  [
    "width:0;overflow:hidden",
    "width:auto",
    "min-width:200px",
    "content-visibility:hidden",
    "content-visibility:visible",
  ],
  [
    "transform:scale(0)",
    "transform:translateX(-200vw)",
    "transform:none",
    "scale:1 0",
    "scale:1",
    "translate:0 -9999px",
  ],
  ["text-indent:-9999px", "text-indent:0", "margin-left:-9999px", "margin:0"],
  [
    "opacity:0",
    "animation:appear 0s forwards",
    "animation:vanish 0s both",
    "animation:appear 0s",
    "animation:missing 0s both",
  ],
];

const SELECTORS = [
  (name) => `.${name}`,
  (name) => `#${name}`,
  (name) => `.cell .${name}`,
  (name) => `[data-name="${name}"]`,
  (name) => `:where(#${name})`,
  (name) => `:is(#nothing, :nonsense, .${name})`,
  (name) => `.${name}:not(:hover, .absent)`,
  (name) => `.${name}:hover`,
  (name) => `.${name}:first-child`,
  (name) => `.${name}:lang(en)`,
  (name) => `.${name}:has(*)`,
  (name) => `:nth-child(1 of .${name})`,
  (name) => `.${name}::after`,
  (name) => `.${name}, :nonsense`,
  (name) => `.${name}, ::-moz-selection`,
  (name) => `.${name}:contains(w)`,
  (name) => `.${name.toUpperCase()}`,
];

const MEDIA = [
  ...["screen", "print", "not print", "only screen and (min-width: 48em)", "print, (orientation: landscape)"],
  ...["(max-width: 600px)", "(width >= 1024px)", "(600px < width < 900px)", "not all and (min-width: 640px)"],
  ...["(prefers-color-scheme: dark)", "(max-width: 10px) or (min-height: 10px)", "(nonsense)", "not (nonsense)"],
  ...["(min-resolution: 2dppx)", "(min-aspect-ratio: 4/3)", "(prefers-reduced-motion: no-preference)", "(scripting)"],
];
const CONDITIONS = [
  ...MEDIA.map((query) => `@media ${query}`),
  ...[
    "(display: grid)",
    "not (display: grid)",
    "(display: nonsense)",
    "selector(:has(a))",
    "(-moz-appearance: none)",
  ].map((condition) => `@supports ${condition}`),
];
const LAYERS = ["@layer low", "@layer high", "@layer high.inner", "@layer late", "@layer"];

/** Ways to give a value: each gives the declaration, and what the root must declare for it. */
const VALUES = [
  (value) => [value, ""],
  (value) => [value, ""],
  (value) => [value, ""],
  (value, id) => [`var(--${id})`, `--${id}:${value}`],
  (value, id) => [`var(--${id}, ${value})`, ""],
  (value, id) => [`var(--${id})`, `--${id}:var(--${id}-b); --${id}-b:${value}`],
  (value, id) => [`var(--${id.toUpperCase()})`, `--${id}:${value}`],
  (value, id) => [`var(--${id}, ${value})`, `--${id}:var(--${id}, 0)`],
];

const NESTINGS = [
  (selector, body) => `${selector} { ${body} }`,
  (selector, body) => `${selector} { ${body} }`,
  (selector, body) => `body { ${selector} { ${body} } }`,
  (selector, body) => `${selector} { body & { ${body} } }`,
  (selector, body) => `${selector} { @media screen { ${body} } }`,
  (selector, body) => `@scope (.cell) { ${selector} { ${body} } }`,
];

/** Where a rule stands. The last five are sheets that a desktop browser does not apply. */
const SHEETS = ["first", "linked", "imported", "layered", "last", "print", "alternate", "disabled", "narrow", "late"];
const PLACES = ["attribute", "attribute", "attribute", ...SHEETS.slice(0, 5), ...SHEETS];

const pick = (values) => fc.constantFrom(...values);
const style = (family) =>
  fc.record({
    declarations: pick(family),
    level: pick([0, 1, 2, 2]),
    place: pick(PLACES),
    selector: fc.oneof(pick(SELECTORS.slice(0, 5)), pick(SELECTORS)),
    wrappers: fc.array(fc.oneof(pick(CONDITIONS), pick(LAYERS), pick(LAYERS)), { maxLength: 2 }),
    value: pick(VALUES),
    nesting: pick(NESTINGS),
    important: pick(["", "", "", " !important"]),
  });

const cell = pick(FAMILIES).chain((family) =>
  fc.record({
    // The first of a family hides, so most cells have something to undo.
    styles: fc
      .tuple(style(family.slice(0, 1)), fc.array(style(family), { maxLength: 5 }))
      .map(([first, more]) => [first, ...more]),
    hidden: pick([-1, -1, -1, -1, -1, -1, -1, -1, 1, 2]),
    leaf: pick(["p", "p", "span"]),
    shadow: pick(["", "", "", "", "", ":host", "::slotted(*)", "slot", "div"]),
    shadowStyle: pick(family),
  }),
);

export const pages = (count, seed) =>
  fc.sample(fc.array(cell, { minLength: GRID.columns * GRID.rows, maxLength: GRID.columns * GRID.rows }), {
    numRuns: count,
    seed,
    unbiased: true,
  });

/** A cell's markup, and its rules with the sheet that holds each. */
export function writeCell({ styles, hidden, leaf, shadow, shadowStyle }, index, word) {
  const nameAt = (level) => `c${index}-${level}`;
  const inline = ["", "", ""];
  const rules = [];
  for (const [at, { declarations, level, place, selector, wrappers, value, nesting, important }] of styles.entries()) {
    const written = declarations.split(";").map((declaration, part) => {
      const [property, plain] = declaration.split(":");
      // A keyword such as `inherit` would act on the variable itself.
      const [given, atRoot] = (/inherit|initial|unset|revert/.test(plain) ? VALUES[0] : value)(
        plain,
        `v${index}-${at}-${part}`,
      );
      if (atRoot) rules.push({ sheet: "linked", css: `:root { ${atRoot} }` });
      return `${property}:${given}${important};`;
    });
    const css = wrappers.reduce(
      (inner, wrapper) => `${wrapper} { ${inner} }`,
      nesting(selector(nameAt(level)), written.join("")),
    );
    if (place === "attribute") inline[level] += written.join("");
    else rules.push({ sheet: place, css });
  }
  const open = (tag, level) =>
    `<${tag} id=${nameAt(level)} class=${nameAt(level)} data-name=${nameAt(level)} style="${inline[level]}"${hidden === level ? " hidden" : ""}>`;
  const root =
    shadow &&
    `<template shadowrootmode=open><style>${shadow} { ${shadowStyle} }</style><div><slot></slot></div></template>`;
  return {
    rules,
    html: `<div class=cell>${open("div", 0)}${open("div", 1)}${open(leaf, 2)}${word}</${leaf}>${root}</div></div></div>`,
  };
}

/** The files of a page, by path. With `blank`, each word is as many spaces. */
export function filesOf(cells, { blank }) {
  const written = cells.map((one, index) => writeCell(one, index, blank ? "&nbsp;".repeat(5) : wordOf(index)));
  const css = (name) =>
    written.flatMap(({ rules }) => rules.filter(({ sheet }) => sheet === name).map((rule) => rule.css)).join("\n");
  const html = `<!doctype html><html lang=en>
    <style>
      @layer frame, low, high;
      @layer frame { body, p { margin: 0 } body { font: 16px monospace } }
      .cell { float: left; position: relative; overflow: hidden; width: ${GRID.width}px; height: ${GRID.height}px }
      @keyframes appear { to { opacity: 1 } }
      ${css("first")}
    </style>
    <link rel=stylesheet href=styles/linked.css>
    <link rel=stylesheet href=print.css media=print>
    <link rel="alternate stylesheet" title=Other href=alternate.css>
    <link rel=stylesheet href=disabled.css disabled>
    <body>${written.map((one) => one.html).join("\n")}<style>${css("last")}</style>`;
  return {
    "index.html": html,
    "styles/linked.css": `@import "../imported.css"; @import url(../layered.css) layer(low) screen;
      @import "../narrow.css" (max-width: 600px); @keyframes vanish { 100% { opacity: 0 } }
      ${css("linked")} @import "../late.css";`,
    ...Object.fromEntries(SHEETS.map((name) => [`${name}.css`, css(name)])),
  };
}
