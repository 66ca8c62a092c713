import { tooComplex } from "../failure.ts";
import { type CssNode, nodesOf, plain } from "./blocks.ts";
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

interface StyleRule {
  selectors: Selector[];
  declarations: Declaration[];
}

/** A rule is read only for a page that its `list` of selectors could match. */
type Statement =
  | { type: "rule"; layer: LayerPath; list: string; read(): StyleRule }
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

const LONGEST_SELECTORS = 500_000;
const CONDITIONS = new Map(Object.entries({ media: mediaApplies, supports: isSupported, container: containerApplies }));
const IMPORT = /^(?:url\(\s*(?:"([^"]*)"|'([^']*)'|([^\s)]*))\s*\)|"([^"]*)"|'([^']*)')/i;

export function parseStyleSheet(css: string): Sheet {
  const nodes = nodesOf(css, "rules");
  // An import counts only before every rule.
  const end = nodes.findIndex(({ block }) => block);
  const imports = end < 0 ? nodes : nodes.slice(0, end);
  const top = { layer: [], selectors: "" };
  return [
    ...imports.flatMap((node) =>
      atRuleIn(node)[0] === "import" ? importOf(atRuleIn(node)[1]) : statementsIn([node], top),
    ),
    ...statementsIn(nodes.slice(imports.length), top),
  ];
}

export function parseStyleAttribute(css: string): Declaration[] {
  return nodesOf(css, "declarations").flatMap(declarationOf);
}

function statementsIn(nodes: CssNode[], place: Place): Statement[] {
  const statements: Statement[] = [];
  let declarations: CssNode[] | undefined;
  for (const node of nodes) {
    if (!node.block && !node.text.startsWith("@")) {
      if (!declarations && place.selectors) {
        declarations = [];
        statements.push(ruleOf(declarations, place));
      }
      declarations?.push(node);
      continue;
    }
    declarations = undefined;
    for (const statement of node.text.startsWith("@") ? atRuleOf(node, place) : nestedIn(node, place))
      statements.push(statement);
  }
  return statements;
}

function nestedIn({ text, block = [] }: CssNode, place: Place): Statement[] {
  const selectors = text && selectorsWithin(place.selectors, text);
  return selectors ? statementsIn(block, { ...place, selectors }) : [];
}

function ruleOf(nodes: CssNode[], { layer, selectors, beyond }: Place): Statement {
  if (selectors.length > LONGEST_SELECTORS) throw tooComplex("one of its style rules is too long");
  const list = beyond ? `:is(${selectors}):not(:where(${beyond}))` : selectors;
  let rule: StyleRule | undefined;
  function read(): StyleRule {
    const declarations = rule?.declarations ?? nodes.flatMap(declarationOf);
    rule ??= { declarations, selectors: (declarations.length > 0 && parseSelectors(list)) || [] };
    return rule;
  }
  return { type: "rule", layer, list, read };
}

function atRuleIn({ text }: CssNode): [name: string, prelude: string] {
  const [start = "", name = ""] = /^@((?:[\w-]|\\[\da-f]{1,6}\s?|\\.)+)/i.exec(text) ?? [];
  return [plain(name).toLowerCase(), text.slice(start.length).trim()];
}

function* atRuleOf(node: CssNode, place: Place): Generator<Statement> {
  const [[name, prelude], block = []] = [atRuleIn(node), node.block];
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
    const initial = block.map(({ text }) => /^initial-value\s*:(.*)/is.exec(text)?.[1]).find(Boolean);
    if (initial) yield { type: "variable", name: prelude, initial: plain(initial).trim() };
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

function keyframesOf(frames: CssNode[]): Keyframes {
  const declarationsOf = ({ block = [] }: CssNode) => block.flatMap(declarationOf);
  const ends = frames.filter(({ text }) => /(?:^|[\s,])(?:to|100%)(?:$|[\s,])/i.test(text));
  return { all: frames.flatMap(declarationsOf), end: ends.flatMap(declarationsOf) };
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

function declarationOf({ text, block }: CssNode): Declaration[] {
  const colon = text.indexOf(":");
  const written = plain(text.slice(0, colon)).trim();
  // Only the names of variables tell upper from lower case.
  const name = written.startsWith("--") ? written : written.toLowerCase();
  if (block || colon < 0 || !(name.startsWith("--") || PROPERTIES.has(name))) return [];
  const [value = "", priority, more] = split(plain(text.slice(colon + 1)), "!");
  const important = priority?.toLowerCase() === "important";
  return priority === undefined || (important && more === undefined) ? [{ name, value, important }] : [];
}
