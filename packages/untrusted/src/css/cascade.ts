// Which declaration wins, for each property of an element.
import { depthOf, treeOf } from "../dom/shadow.ts";
import { attribute, type Element } from "../dom/tree.ts";
import { entryOf } from "../record.ts";
import { hintsOf } from "./defaults.ts";
import { expand, isGlobalKeyword, PROPERTIES } from "./properties.ts";
import { BROWSER_LAYER, type Rule, type Rules } from "./rules.ts";
import { type Declaration, parseStyleAttribute } from "./sheet.ts";

/** What wins on an element, before variables and inheritance. Elements that meet the same rules share one. */
export interface Declared {
  values: ReadonlyMap<string, string>;
  /** Longhands whose declaration uses a variable, and so can be read only on the element. */
  pending: ReadonlyMap<string, Declaration>;
  variables: ReadonlyMap<string, string>;
  /** Whether `values` is all there is to know: it has no keyword such as `inherit`, and no animation. */
  isSettled: boolean;
  /** What is `!important`, which no animation changes. */
  fixed: ReadonlySet<string>;
  /** The shadow root whose keyframes its animation names, if any. */
  animatedFrom: Element | undefined;
}

/** Declarations of one source. `tier` orders origins and shadow trees, and `rank` the layers within one. */
interface Block {
  declarations: Declaration[];
  tier: number;
  rank: number;
  tree?: Element | undefined;
}

interface Candidate extends Omit<Block, "declarations"> {
  value: string | Declaration;
}

const BROWSER_TIER = -1000;
const INLINE_RANK = Number.MAX_SAFE_INTEGER;
const MOST_SHARED = 5000;

export function cascadeOf({ matching, quirks }: Rules): (element: Element, pseudoElement?: string) => Declared {
  const shared = new Map<string, Declared>();
  return (element, pseudoElement) => {
    const rules = matching(element, pseudoElement);
    rules.sort((a, b) => a.selector.specificity - b.selector.specificity || a.order - b.order);
    const hints = pseudoElement ? [] : hintsOf(element);
    const inline = pseudoElement ? "" : (attribute(element, "style") ?? "");
    const tier = -depthOf(treeOf(element));
    const key = `${tier} ${rules.map(({ order }) => order)} ${hints.length > 0 && JSON.stringify(hints)} ${inline}`;
    const known = shared.get(key);
    if (known) return known;
    const blocks = [
      { declarations: hints, tier: BROWSER_TIER + 1, rank: 0 },
      ...rules.map(blockOf),
      { declarations: inline ? parseStyleAttribute(inline) : [], tier, rank: INLINE_RANK, tree: treeOf(element) },
    ];
    const declared = winnersAmong(blocks, quirks);
    if (shared.size < MOST_SHARED) shared.set(key, declared);
    return declared;
  };
}

function blockOf({ declarations, layer, tree }: Rule): Block {
  return layer === BROWSER_LAYER
    ? { declarations, tier: BROWSER_TIER, rank: 0 }
    : { declarations, tier: -depthOf(tree), rank: layer.rank, tree };
}

/** `blocks` come by specificity and order, which a stable sort keeps within each layer. */
function winnersAmong(blocks: Block[], quirks: boolean): Declared {
  const reversed = ({ rank }: Block) => (rank === INLINE_RANK ? rank : -rank);
  const normal = blocks.toSorted((a, b) => a.tier - b.tier || a.rank - b.rank);
  const important = blocks.toSorted((a, b) => b.tier - a.tier || reversed(a) - reversed(b));

  const candidates = new Map<string, Candidate[]>();
  const fixed = new Set<string>();
  for (const [pass, sorted] of [normal, important].entries()) {
    for (const { declarations, ...source } of sorted) {
      for (const declaration of declarations.filter((one) => one.important === (pass === 1))) {
        for (const [longhand, value] of settingsOf(declaration, quirks)) {
          entryOf(candidates, longhand, () => []).push({ value, ...source });
          if (declaration.important) fixed.add(longhand);
        }
      }
    }
  }

  const declared = {
    values: new Map<string, string>(),
    pending: new Map<string, Declaration>(),
    variables: new Map<string, string>(),
  };
  for (const [name, stack] of candidates) {
    const value = winnerOf(stack);
    if (typeof value === "object") declared.pending.set(name, value);
    else if (value !== undefined) (name.startsWith("--") ? declared.variables : declared.values).set(name, value);
  }
  const isSettled =
    declared.pending.size === 0 &&
    !declared.values.has("animation-name") &&
    ![...declared.values.values()].some(isGlobalKeyword);
  return { ...declared, isSettled, fixed, animatedFrom: candidates.get("animation-name")?.at(-1)?.tree };
}

function settingsOf(declaration: Declaration, quirks: boolean): [longhand: string, value: Candidate["value"]][] {
  const { name, value } = declaration;
  if (name.startsWith("--")) return [[name, value]];
  if (/var\(/i.test(value)) return PROPERTIES.get(name)?.longhands.map((longhand) => [longhand, declaration]) ?? [];
  const settings = expand(name, value);
  // Without a doctype, a colour needs no `#` and a length no unit.
  return settings.length > 0 || !quirks ? settings : expand(name, name.endsWith("color") ? `#${value}` : `${value}px`);
}

function winnerOf(stack: Candidate[]): Candidate["value"] | undefined {
  const last = stack.at(-1);
  if (last?.value === "revert") return stack.findLast(({ tier }) => tier === BROWSER_TIER)?.value;
  if (last?.value !== "revert-layer") return last?.value;
  return winnerOf(stack.filter(({ tier, rank }) => tier < last.tier || (tier === last.tier && rank < last.rank)));
}
