// Whether `@media`, `@supports` and `@container` hold in a desktop Chromium with its light theme.
import { pixels, VIEWPORT } from "./length.ts";
import { expand, PROPERTIES } from "./properties.ts";
import { parseSelectors } from "./selectors.ts";
import { callOf, oneOf, split } from "./syntax.ts";

/** `undefined` for what a browser does not know: neither it nor its negation holds. */
type Truth = boolean | undefined;
type Test = (content: string, functionName: string) => Truth;

const { width, height } = VIEWPORT;
const MEASURES = new Map(
  Object.entries({
    ...{ width, height, "aspect-ratio": width / height, "inline-size": width, "block-size": height },
    ...{ "device-width": width, "device-height": height, "device-aspect-ratio": width / height },
    ...{ resolution: 1, "device-pixel-ratio": 1, color: 8, "color-index": 0, monochrome: 0, grid: 0 },
  }),
);
const STATES = new Map(
  Object.entries({
    ...{ orientation: "landscape", hover: "hover", "any-hover": "hover", pointer: "fine", "any-pointer": "fine" },
    ...{ "prefers-color-scheme": "light", "prefers-contrast": "no-preference", "forced-colors": "none" },
    ...{ "prefers-reduced-motion": "no-preference", "prefers-reduced-transparency": "no-preference" },
    ...{ scripting: "enabled", update: "fast", "display-mode": "browser", "color-gamut": "srgb" },
    ...{ "dynamic-range": "standard", "overflow-block": "scroll", "overflow-inline": "scroll" },
  }),
);
const COMPARISONS = new Map<string, (left: number, right: number) => boolean>([
  ["<", (left, right) => left < right],
  ["<=", (left, right) => left <= right],
  ["=", (left, right) => left === right],
  [">=", (left, right) => left >= right],
  [">", (left, right) => left > right],
]);
/** What sheets ask about to tell another browser. */
const isForeign = oneOf(
  "-(?:moz|ms|o|apple)-.* -webkit-(?:touch-callout|hyphens|overflow-scrolling) hanging-punctuation",
);
const LONGEST_CONDITION = 2000;

export function mediaApplies(queries: string): boolean {
  return queries.trim() === "" || split(normal(queries), ",").some(queryHolds);
}

/** A property that cannot hide text is taken to be supported. */
export function isSupported(condition: string): boolean {
  const test: Test = (content, name) => {
    if (name) return name === "selector" ? parseSelectors(content) !== undefined : name.startsWith("font-");
    const [, property, value = ""] = /^([\w-]+) ?:(.+)$/.exec(content) ?? [];
    if (!property) return false;
    return PROPERTIES.has(property) ? expand(property, value).length > 0 : !isForeign(property);
  };
  return holds(normal(condition), test) === true;
}

/** Only layout gives the size of a container, so it is taken to fill the window. */
export function containerApplies(query: string): boolean {
  return holds(normal(query).replace(/^(?!not )[\w-]+ /, ""), featureHolds) === true;
}

function normal(text: string): string {
  return text.length > LONGEST_CONDITION ? "" : text.toLowerCase().replace(/\s+/g, " ").replace(/\)\b/g, ") ").trim();
}

function queryHolds(query: string): boolean {
  const [, modifier, medium, rest] = /^(?:(not|only) )?([a-z-]+)(?: and (.+))?$/.exec(query) ?? [];
  if (!medium) return holds(query, featureHolds) === true;
  const truth = (medium === "all" || medium === "screen") && (rest === undefined || holds(rest, featureHolds));
  return truth === (modifier !== "not");
}

function holds(condition: string, test: Test): Truth {
  const operand = (text = ""): Truth => {
    const [name, content = ""] = callOf(text);
    if (name === undefined) return undefined;
    return !name && /^(?:\(|not |[\w-]+\()/.test(content) ? holds(content, test) : test(content, name);
  };
  const words = split(condition, " ");
  if (words[0] === "not") {
    const truth = words.length === 2 ? operand(words[1]) : undefined;
    return truth === undefined ? undefined : !truth;
  }
  const operator = words[1] ?? "and";
  const isWellFormed = words.length % 2 === 1 && words.every((word, at) => at % 2 === 0 || word === operator);
  if (!isWellFormed || (operator !== "and" && operator !== "or")) return undefined;
  const truths = words.filter((_, at) => at % 2 === 0).map(operand);
  const decisive = operator === "or";
  return truths.includes(decisive) ? decisive : truths.includes(undefined) ? undefined : !decisive;
}

function featureHolds(feature: string, functionName: string): Truth {
  if (functionName) return undefined;
  const [, bound, name, value] = /^(?:-webkit-)?(min-|max-)?([a-z-]+)(?: ?: ?(.+))?$/.exec(feature) ?? [];
  if (!name) return rangeHolds(feature);
  const state = STATES.get(name);
  if (state) return value ? value === state : state !== "none" && state !== "no-preference";
  return rangeHolds(value ? `${name}${bound === "min-" ? ">=" : bound ? "<=" : "="}${value}` : `${name}>0`);
}

/** Such as `400px < width <= 700px`. */
function rangeHolds(range: string): Truth {
  const parts = range.split(/ ?([<>]=?|=) ?/);
  const isLength = parts.some((part) => /(?:width|height|size)$/.test(part));
  const sizes = parts.filter((_, at) => at % 2 === 0).map((part) => MEASURES.get(part) ?? amountOf(part, isLength));
  if (sizes.length < 2 || sizes.some(Number.isNaN) || !parts.some((part) => MEASURES.has(part))) return undefined;
  return sizes.slice(1).every((size, at) => COMPARISONS.get(parts[2 * at + 1] ?? "")?.(sizes[at] ?? 0, size));
}

function amountOf(text: string, isLength: boolean): number {
  if (isLength) return Number(text) ? Number.NaN : pixels(text);
  const [, number, unit, divisor = 1] = /^([\d.]+)(dpi|dppx|x)?(?: ?\/ ?([\d.]+))?$/.exec(text) ?? [];
  return Number(number) / Number(divisor) / (unit === "dpi" ? 96 : 1);
}
