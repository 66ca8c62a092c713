// Gathers the rules of a page's sheets, so that an element meets only those that could match it.
import { stringify } from "css-what";
import { type Matcher, matcherFor } from "../dom/select.ts";
import { hostOf, slotOf, treeOf } from "../dom/shadow.ts";
import { attribute, type Document, type Element, isElement, walk } from "../dom/tree.ts";
import { tooComplex } from "../failure.ts";
import { entryOf } from "../record.ts";
import { ASSUMED_SHEET, BROWSER_SHEET } from "./defaults.ts";
import type { Selector } from "./selectors.ts";
import type { Declaration, Keyframes, LayerPath } from "./sheet.ts";
import { addressOf, type Library, type PlacedSheet, type Source } from "./sources.ts";

/** A later rank wins among normal declarations, and an earlier one among important ones. */
export interface Layer {
  rank: number;
  sublayers: Map<string | symbol, Layer>;
}

export interface Rule {
  selector: Selector;
  declarations: Declaration[];
  layer: Layer;
  order: number;
  /** The shadow root whose sheet holds the rule, if any. */
  tree: Element | undefined;
}

export interface Rules {
  /** The rules that match an element, or its `::before` or `::after`, in no order. */
  matching(element: Element, pseudoElement?: string): Rule[];
  /** By the shadow root that defines them, if any, and by name. */
  keyframes: Map<Element | undefined, Map<string, Keyframes>>;
  /** The initial values that `@property` gives. */
  variables: Map<string, string>;
  /** How many of the linked and imported sheets were read, and how many were not. */
  sheets: { read: number; unread: number };
  quirks: boolean;
}

export const BROWSER_LAYER: Layer = { rank: Number.NEGATIVE_INFINITY, sublayers: new Map() };
const MOST_SELECTORS = 100_000;
const STYLED_PSEUDO_ELEMENTS = new Set([undefined, "before", "after", "slotted", "part"]);

export function rulesOf(document: Document, sources: readonly Source[], library: Library): Rules {
  const names = namesIn(document);
  const index = new Map<string, Rule[]>();
  const keyframes: Rules["keyframes"] = new Map();
  const variables = new Map<string, string>();
  const [read, unread] = [new Set<string>(), new Set<string>()];
  const roots = new Map<Element | undefined, Layer>();
  let count = 0;

  function file(rule: Rule) {
    const { selector } = rule;
    const pseudoElement = selector.pseudoElement?.name;
    if (!STYLED_PSEUDO_ELEMENTS.has(pseudoElement) || !selector.needs.every((name) => names.has(name))) return;
    const key = pseudoElement === "slotted" || pseudoElement === "part" ? "*" : selector.key;
    const shelf = pseudoElement === "before" || pseudoElement === "after" ? `${pseudoElement} ${key}` : key;
    entryOf(index, shelf, () => []).push(rule);
  }

  function add({ sheet, base }: PlacedSheet, outer: Layer, tree: Element | undefined, importers: string[]) {
    for (const statement of sheet) {
      const rule = statement.type === "rule" && mayMatch(statement.list, names) ? statement.read() : undefined;
      count += rule?.selectors.length || 1;
      if (count > MOST_SELECTORS) throw tooComplex(`its styles have more than ${MOST_SELECTORS} selectors`);
      if (statement.type === "keyframes")
        entryOf(keyframes, tree, () => new Map()).set(statement.name, statement.keyframes);
      if (statement.type === "variable") variables.set(statement.name, statement.initial);
      if (!("layer" in statement)) continue;
      const layer = layerAt(outer, statement.layer);
      if (rule) {
        for (const selector of rule.selectors)
          file({ selector, declarations: rule.declarations, layer, tree, order: count });
      } else if (statement.type === "import") {
        const address = addressOf(statement.href, base);
        const imported = library.get(address);
        (imported ? read : unread).add(address);
        if (imported && !importers.includes(address)) add(imported, layer, tree, [...importers, address]);
      }
    }
  }

  const rootOf = (tree?: Element) => entryOf(roots, tree, newLayer);
  add({ sheet: BROWSER_SHEET, base: "" }, BROWSER_LAYER, undefined, []);
  for (const source of sources) add(source, rootOf(source.tree), source.tree, []);
  if (unread.size > 0) {
    // These come before the page's own rules, and yield to what a sheet that was read says of the same class.
    count = -MOST_SELECTORS;
    for (const [key, rules] of index)
      if (key.startsWith(".") && rules.some(({ selector }) => selector.tokens.length === 1)) names.delete(key);
    add({ sheet: ASSUMED_SHEET, base: "" }, rootOf(), undefined, []);
  }
  for (const root of roots.values()) rank(root, 1);

  const quirks = document.mode === "quirks";
  const matches = matcherOfRules(quirks);
  function matching(element: Element, pseudoElement?: string): Rule[] {
    const found: Rule[] = [];
    for (const key of new Set(keysOf(element))) {
      for (const rule of index.get(pseudoElement ? `${pseudoElement} ${key}` : key) ?? [])
        if (matches(rule, element)) found.push(rule);
    }
    return found;
  }
  return { matching, keyframes, variables, sheets: { read: read.size, unread: unread.size }, quirks };
}

/** Most rules of a real page are never tried, so selectors are compiled on first use. */
function matcherOfRules(quirksMode: boolean): (rule: Rule, element: Element) => boolean {
  const compiled = new Map<Selector | string, Matcher>();
  function test(selector: Selector | string, element: Element | undefined): boolean {
    if (!compiled.has(selector)) {
      const text = typeof selector === "string" ? selector : stringify([selector.tokens]);
      compiled.set(selector, matcherFor(text, { quirksMode }) ?? (() => false));
    }
    return element !== undefined && compiled.get(selector)?.(element) === true;
  }

  return ({ selector, tree, layer }, element) => {
    const { name, argument = "" } = selector.pseudoElement ?? {};
    const own = treeOf(element);
    if (name === "slotted") {
      const slot = slotOf(element);
      return slot !== undefined && treeOf(slot) === tree && test(selector, slot) && test(argument, element);
    }
    if (name === "part") {
      const host = own && attribute(element, "part")?.split(/\s+/).includes(argument) ? hostOf(own) : undefined;
      return host !== undefined && treeOf(host) === tree && test(selector, host);
    }
    if (own === tree || layer === BROWSER_LAYER) return test(selector, element);
    return tree !== undefined && hostOf(tree) === element && namesHost(selector) && test(selector, tree);
  };
}

function namesHost({ tokens }: Selector): boolean {
  return tokens.every((token) => token.type === "pseudo" && token.name.startsWith("host"));
}

function keysOf({ tagName, attrs }: Element): string[] {
  const keys = ["*", tagName.toLowerCase()];
  for (const { name, value } of attrs) {
    keys.push(`[${name.toLowerCase()}`);
    if (name === "id") keys.push(`#${value.toLowerCase()}`);
    if (name === "class") for (const word of value.toLowerCase().split(/\s+/)) keys.push(`.${word}`);
  }
  return keys;
}

function namesIn(document: Document): Set<string> {
  // Opening a panel may set this attribute.
  const names = new Set(["[aria-hidden"]);
  walk(document, (node) => {
    if (isElement(node)) for (const key of keysOf(node)) names.add(key);
  });
  return names;
}

/** Tells, without parsing them, that plain selectors each name a class or an id that the page lacks. */
function mayMatch(list: string, names: ReadonlySet<string>): boolean {
  if (list.includes("\\")) return true;
  const outside = list.replace(/\([^()]*\)|\[[^[\]]*\]/g, " ");
  if (/[()[\]"']/.test(outside)) return true;
  const isPresent = (name: string) => names.has(name.toLowerCase());
  return outside.split(",").some((selector) => selector.match(/[.#][\w\u0080-\uffff-]+/g)?.every(isPresent) ?? true);
}

const newLayer = (): Layer => ({ rank: 0, sublayers: new Map() });

/** Naming a layer for the first time fixes its place among the others. */
function layerAt(root: Layer, path: LayerPath): Layer {
  return path.reduce((outer, name) => entryOf(outer.sublayers, name, newLayer), root);
}

/** A layer's own rules come after those of its sublayers. Gives the next free rank. */
function rank(layer: Layer, first: number): number {
  layer.rank = [...layer.sublayers.values()].reduce((next, sublayer) => rank(sublayer, next), first);
  return layer.rank + 1;
}
