import { isTraversal, type PseudoSelector, parse, SelectorType, stringify, type Selector as Token } from "css-what";
import { oneOf } from "./syntax.ts";

/** One selector of a rule's list. */
export interface Selector {
  /** Without its pseudo-element, and with every pseudo-class in a form that the matcher knows. */
  tokens: Token[];
  pseudoElement: { name: string; argument: string } | undefined;
  specificity: number;
  /** A name that the subject must have, as `tag`, `.class`, `#id` or `[attribute`; else `*`. */
  key: string;
  /** Names without which nothing on a page can match. */
  needs: string[];
}

const isDecidable = oneOf(
  "root scope empty (?:first|last|only)-(?:child|of-type) nth-(?:last-)?(?:child|of-type) link any-link",
  "checked disabled enabled required optional read-only read-write lang dir open defined host",
);
/** States in which no element is, on a page at rest. */
const isPassing = oneOf(
  "hover active visited focus(?:-within|-visible)? target modal popover-open fullscreen picture-in-picture state",
  "(?:user-)?(?:in)?valid in-range out-of-range indeterminate default placeholder-shown autofill",
  "-webkit-(?:autofill|full-screen|any-link|drag) active-view-transition(?:-type)? host-context",
);
const isPseudoElement = oneOf(
  "before after first-line first-letter marker placeholder selection backdrop file-selector-button details-content",
  "slotted part cue highlight target-text (?:spelling|grammar)-error view-transition.* scroll-.* picker.* -webkit-.*",
);
const NEVER: PseudoSelector = { type: SelectorType.Pseudo, name: "hover", data: null };

/** A list of selectors; nothing if one is not valid, since a browser then drops the whole rule. */
export function parseSelectors(list: string): Selector[] | undefined {
  try {
    const selectors = parse(list).map(selectorOf);
    return selectors.every((selector) => selector !== undefined) ? selectors : undefined;
  } catch {
    return undefined;
  }
}

function selectorOf(written: Token[]): Selector | undefined {
  const at = written.findIndex(({ type }) => type === SelectorType.PseudoElement);
  const last = written[at];
  const pseudoElement =
    last?.type === SelectorType.PseudoElement ? { name: last.name, argument: last.data ?? "" } : undefined;
  if (pseudoElement && !isPseudoElement(pseudoElement.name)) return undefined;
  const tokens = settled(pseudoElement ? written.slice(0, at) : written);
  if (!tokens || (written[0] && isTraversal(written[0]))) return undefined;
  if (tokens.findLastIndex(isTraversal) === tokens.length - 1)
    tokens.push({ type: SelectorType.Universal, namespace: null });
  // What follows a pseudo-element is a state of it.
  if (pseudoElement && at < written.length - 1) tokens.push(NEVER);
  const slotted = pseudoElement?.name === "slotted" ? parse(pseudoElement.argument).flat() : [];
  const specificity = specificityOf([...written, ...slotted]);
  return { tokens, pseudoElement, specificity, key: keyOf(tokens), needs: tokens.flatMap(needsOf) };
}

function settled(selector: Token[]): Token[] | undefined {
  const tokens = selector.map((token) => {
    if (matchesNothing(token)) return NEVER;
    if (token.type === SelectorType.Pseudo) return settledPseudo(token);
    return [SelectorType.PseudoElement, SelectorType.Parent].includes(token.type) ? undefined : token;
  });
  return tokens.every((token) => token !== undefined) ? tokens : undefined;
}

/** Loaded as a module, css-select throws on such a test, and its negation would then match nothing either. */
function matchesNothing(token: Token): boolean {
  if (token.type === SelectorType.Attribute)
    return /^(?:start|end|any)$/.test(token.action)
      ? !token.value
      : token.action === "element" && /\s/.test(token.value);
  if (token.type !== SelectorType.Pseudo || !token.name.startsWith("nth-")) return false;
  return /^(?:(?:-\d*|0)n)?(?:\+?0|-\d+)?$/.test(String(token.data).replaceAll(" ", ""));
}

function settledPseudo(token: PseudoSelector): Token | undefined {
  const { name, data } = token;
  if (isPassing(name)) return NEVER;
  if (!Array.isArray(data)) {
    if (name.startsWith("nth-") && data?.includes(" of ")) return { ...token, name: `${name}-of` };
    return isDecidable(name) ? token : undefined;
  }
  const valid = data.flatMap((selector) => [settled(selector)].filter((tokens) => tokens !== undefined));
  // These two pass over what they do not understand.
  if (name === "is" || name === "where") return valid.length > 0 ? { ...token, data: valid } : NEVER;
  if (valid.length < data.length || name === "matches") return undefined;
  return name === "host" ? { ...token, name: "host-is", data: stringify(valid) } : { ...token, data: valid };
}

function keyOf(selector: Token[]): string {
  const subject = selector.slice(selector.findLastIndex(isTraversal) + 1);
  const names = subject.map((token) => {
    const inner = soleAlternativeOf(token);
    return inner ? keyOf(inner) : (nameOf(token) ?? "*");
  });
  return names.findLast((name) => /^[#.:]/.test(name)) ?? names.find((name) => name !== "*") ?? "*";
}

function needsOf(token: Token): string[] {
  const name = nameOf(token);
  return name ? [name] : (soleAlternativeOf(token)?.flatMap(needsOf) ?? []);
}

/** Nesting and Tailwind wrap plain selectors in `:is()` and `:where()`. */
function soleAlternativeOf(token: Token): Token[] | undefined {
  if (token.type !== SelectorType.Pseudo || (token.name !== "is" && token.name !== "where")) return undefined;
  return Array.isArray(token.data) && token.data.length === 1 ? token.data[0] : undefined;
}

function nameOf(token: Token): string | undefined {
  // No element has this name, so that a rule which waits for a click is never tried.
  if (token === NEVER) return ":never";
  if (token.type === SelectorType.Tag) return token.name.toLowerCase();
  if (token.type !== SelectorType.Attribute) return undefined;
  // The parser marks `#id` and `.class`, and no other attribute test, as following the document's mode.
  const name = token.ignoreCase === "quirks" ? (token.name === "id" ? "#" : ".") + token.value : `[${token.name}`;
  return name.toLowerCase();
}

function specificityOf(selector: Token[]): number {
  return selector.reduce((sum, token) => sum + weightOf(token), 0);
}

function weightOf(token: Token): number {
  if (token.type === SelectorType.Tag || token.type === SelectorType.PseudoElement) return 1;
  if (token.type === SelectorType.Attribute) return token.name === "id" && token.ignoreCase === "quirks" ? 1e6 : 1e3;
  if (token.type !== SelectorType.Pseudo || token.name === "where") return 0;
  const own = Array.isArray(token.data) && token.name !== "host" ? 0 : 1e3;
  const inner = Array.isArray(token.data) ? token.data : parse(token.data?.split(" of ")[1] ?? "");
  return own + inner.reduce((most, selector) => Math.max(most, specificityOf(selector)), 0);
}
