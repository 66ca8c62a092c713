import type { Atrule, CssNode, Declaration as DeclarationNode } from "@eslint/css-tree";
import parse from "@eslint/css-tree/parser";
import { ident } from "@eslint/css-tree/utils";
import { tooComplex } from "../failure.ts";
import { rewrite } from "../rewrite.ts";
import { containerApplies, isSupported, mediaApplies } from "./conditions.ts";
import { PROPERTIES } from "./properties.ts";
import { parseSelectors, type Selector } from "./selectors.ts";
import { callOf, split } from "./syntax.ts";

export interface Declaration {
  name: string;
  value: string;
  important: boolean;
}

/** A cascade layer, by its name and those of the layers around it. An unnamed one is a symbol. */
export type LayerPath = readonly (string | symbol)[];

export interface Keyframes {
  /** What the animation sets at any time, and at its end. */
  all: Declaration[];
  end: Declaration[];
}

type Statement =
  | { type: "rule"; layer: LayerPath; selectors: Selector[]; declarations: Declaration[] }
  | { type: "import"; layer: LayerPath; href: string }
  | { type: "layer"; layer: LayerPath }
  | { type: "keyframes"; name: string; keyframes: Keyframes }
  | { type: "variable"; name: string; initial: string };

/** What a style sheet says that applies on a desktop screen and bears on what is seen. It depends on no page. */
export type Sheet = readonly Statement[];

/** Where a statement stands. */
interface Place {
  layer: LayerPath;
  selectors: string;
  /** A selector for what lies beyond the end of an `@scope`. */
  beyond?: string | undefined;
}

const MOST_STATEMENTS = 200_000;
const LONGEST_SELECTORS = 500_000;
/** Selectors, conditions and values stay text: most are never looked at. */
const SHALLOW = { parseAtrulePrelude: false, parseRulePrelude: false, parseValue: false };
const CONDITIONS = new Map(Object.entries({ media: mediaApplies, supports: isSupported, container: containerApplies }));
const IMPORT = /^(?:url\(\s*(?:"([^"]*)"|'([^']*)'|([^\s)]*))\s*\)|"([^"]*)"|'([^']*)')/i;

export function parseStyleSheet(css: string): Sheet {
  const nodes = nodesOf(css, "stylesheet");
  // An import counts only before every rule.
  const end = nodes.findIndex((node) => "block" in node && node.block);
  const placed = nodes.filter((node, at) => end < 0 || at < end || node.type !== "Atrule" || nameOf(node) !== "import");
  return [...statementsIn(placed, { layer: [], selectors: "" }, true)];
}

export function parseStyleAttribute(css: string): Declaration[] {
  return nodesOf(css, "declarationList").flatMap(declarationOf);
}

function nodesOf(css: string, context: "stylesheet" | "declarationList"): CssNode[] {
  let count = 0;
  for (const _ of css.matchAll(/[{};]|\/\*!|<!--|-->/g)) {
    if (++count > MOST_STATEMENTS) throw tooComplex(`one of its styles has more than ${MOST_STATEMENTS} statements`);
  }
  const root = parse(css, { ...SHALLOW, context });
  return root.type === "StyleSheet" || root.type === "DeclarationList" ? root.children.toArray() : [];
}

function* statementsIn(nodes: CssNode[], place: Place, isTop = false): Generator<Statement> {
  let declarations: Declaration[] = [];
  for (const node of nodes) {
    if (node.type === "Declaration") declarations.push(...declarationOf(node));
    if (node.type !== "Rule" && node.type !== "Atrule") continue;
    yield* ruleOf(declarations, place);
    declarations = [];
    if (node.type === "Atrule") {
      yield* isTop && nameOf(node) === "import" ? importOf(textOf(node.prelude)) : atRuleOf(node, place);
    } else {
      const selectors = selectorsWithin(place.selectors, textOf(node.prelude));
      if (selectors) yield* statementsIn(blockOf(node), { ...place, selectors });
    }
  }
  yield* ruleOf(declarations, place);
}

function ruleOf(declarations: Declaration[], { layer, selectors: list, beyond }: Place): Statement[] {
  if (declarations.length === 0 || !list) return [];
  if (list.length > LONGEST_SELECTORS) throw tooComplex("one of its style rules is too long");
  const selectors = parseSelectors(beyond ? `:is(${list}):not(:where(${beyond}))` : list);
  return selectors ? [{ type: "rule", layer, selectors, declarations }] : [];
}

function* atRuleOf(node: Atrule, place: Place): Generator<Statement> {
  const [name, prelude, block] = [nameOf(node), textOf(node.prelude), blockOf(node)];
  if (CONDITIONS.get(name)?.(prelude)) yield* statementsIn(block, place);
  if (name === "layer") {
    for (const layer of split(prelude, ",").map((names) => [...place.layer, ...pathOf(names)])) {
      yield { type: "layer", layer };
      yield* statementsIn(block, { ...place, layer });
    }
  } else if (name === "scope") {
    const [root, , end] = split(plain(prelude), " ").map((part) => callOf(part)[1]);
    const selectors = root && `:where(${selectorsWithin(place.selectors, root)})`;
    const beyond = end && `${selectors} :is(${end}), ${selectors} :is(${end}) *`;
    if (selectors) yield* statementsIn(block, { ...place, selectors, beyond });
  } else if (/^(?:-webkit-)?keyframes$/.test(name)) {
    yield { type: "keyframes", name: prelude.toLowerCase(), keyframes: keyframesOf(block) };
  } else if (name === "property") {
    const initial = block.find((child) => child.type === "Declaration" && child.property === "initial-value");
    if (initial?.type === "Declaration")
      yield { type: "variable", name: prelude, initial: plain(textOf(initial.value)) };
  }
}

/** `@import "address" layer(name) supports(condition) media`, of which only the address is required. */
function importOf(prelude: string): Statement[] {
  const [address, ...spellings] = IMPORT.exec(prelude) ?? [];
  if (!address) return [];
  const rest = split(plain(prelude.slice(address.length)).trim(), " ");
  const take = (keyword: RegExp) => (keyword.test(rest[0] ?? "") ? (callOf(rest.shift() ?? "")[1] ?? "") : undefined);
  const [layer, condition] = [take(/^layer(?:$|\()/i), take(/^supports\(/i)];
  if (!mediaApplies(rest.join(" ")) || (condition !== undefined && !isSupported(`(${condition})`))) return [];
  return [{ type: "import", href: plain(spellings.join("")), layer: layer === undefined ? [] : pathOf(layer) }];
}

function keyframesOf(block: CssNode[]): Keyframes {
  const frames = block.filter((frame) => frame.type === "Rule");
  const ends = frames.filter(({ prelude }) => /(?:^|[\s,])(?:to|100%)(?:$|[\s,])/i.test(textOf(prelude)));
  return { all: frames.flatMap(blockOf).flatMap(declarationOf), end: ends.flatMap(blockOf).flatMap(declarationOf) };
}

function pathOf(names: string): LayerPath {
  return names ? names.split(".") : [Symbol()];
}

function selectorsWithin(outer: string, prelude: string): string | undefined {
  if (!outer) return prelude;
  // Each `&` copies the outer selector, so nesting can grow it exponentially.
  if (outer.length * prelude.length > 100_000 || !parseSelectors(outer)) return undefined;
  const parent = /(?<!\\)&|:scope\b/g;
  const nested = split(prelude, ",").map((one) => (one.search(parent) < 0 || /^[>+~]/.test(one) ? `& ${one}` : one));
  return nested.join().replace(parent, () => `:is(${outer})`);
}

function declarationOf(node: CssNode): Declaration[] {
  if (node.type !== "Declaration") return [];
  // Only the names of variables tell upper from lower case.
  const name = node.property.startsWith("--") ? plain(node.property) : plain(node.property).toLowerCase();
  const important = importanceOf(node);
  if (important === undefined || !(name.startsWith("--") || PROPERTIES.has(name))) return [];
  return [{ name, value: plain(textOf(node.value)), important }];
}

/** Nothing for another word after the `!`, which makes the declaration invalid. */
function importanceOf({ important }: DeclarationNode): boolean | undefined {
  return typeof important === "string" ? plain(important).toLowerCase() === "important" || undefined : important;
}

const nameOf = ({ name }: Atrule) => plain(name).toLowerCase();
const blockOf = (node: CssNode) => ("block" in node ? (node.block?.children.toArray() ?? []) : []);

function textOf(node: CssNode | null): string {
  const text = node?.type === "Raw" ? node.value : "";
  if (!text.includes("/*")) return text.trim();
  return rewrite(text, /"[^"]*"|'[^']*'|(\/\*.*?(?:\*\/|$))/gs, ([quoted, comment]) => (comment ? "" : quoted)).trim();
}

/** Single spaces, with escapes such as `n\6f ne` spelt out. */
function plain(text: string): string {
  return rewrite(text.includes("\\") ? ident.decode(text) : text, /\s\s+|[^\S ]/g, () => " ");
}
