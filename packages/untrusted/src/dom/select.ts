import { compile, type Options } from "css-select";
import { hostOf, writtenChildrenOf, writtenParentOf } from "./shadow.ts";
import { attribute, type Element, isElement, lineage, type Node, textOf } from "./tree.ts";

export type Matcher = (element: Element) => boolean;
type Adapter = NonNullable<Options<Node, Element>["adapter"]>;

const adapter: Adapter = {
  isTag: isElement,
  getAttributeValue: attribute,
  hasAttrib: (element, name) => attribute(element, name) !== undefined,
  getChildren: writtenChildrenOf,
  getName: (element) => element.tagName,
  getParent: writtenParentOf,
  getSiblings: (node) => writtenChildrenOf(writtenParentOf(node) ?? node),
  getText: textOf,
  // Only searches from several roots call this, and there are none here.
  removeSubsets: (nodes) => nodes,
};

const inherited = (element: Element, name: string) =>
  lineage(element)
    .map((ancestor) => attribute(ancestor, name)?.toLowerCase())
    .find((value) => value !== undefined);

/** `:nth-child(2 of .item)` is `:nth-child(2)` among the siblings that match. */
const nthOf = (name: string) => (element: Element, argument?: string | null) => {
  const [position, selector = ""] = argument?.split(" of ") ?? [];
  const isCounted = matcherFor(selector) ?? (() => false);
  const getSiblings = (node: Node) => adapter.getSiblings(node).filter((other) => isElement(other) && isCounted(other));
  return (
    isCounted(element) &&
    matcherFor(`:${name}(${position})`, { adapter: { ...adapter, getSiblings } })?.(element) === true
  );
};

const PASSING_STATES = ["hover", "active", "visited", "focus", "focus-within", "focus-visible", "target"];

/** What css-select lacks, for a page at rest: nothing has the focus, and no fragment is targeted. */
const pseudos: Options<Node, Element>["pseudos"] = {
  ...Object.fromEntries(PASSING_STATES.map((name) => [name, (_: Element) => false])),
  defined: "*",
  open: ":is(details, dialog)[open]",
  root: (element) => element.tagName === "html",
  lang: (element, tag) => `${inherited(element, "lang")}-`.startsWith(`${tag?.toLowerCase()}-`),
  dir: (element, direction) => (inherited(element, "dir") === "rtl") === (direction === "rtl"),
  // Within a shadow root, its template stands for the host.
  host: (element) => hostOf(element) !== undefined,
  "host-is": (element, selector) => {
    const host = hostOf(element);
    return host !== undefined && matcherFor(selector ?? "")?.(host) === true;
  },
  "nth-child-of": nthOf("nth-child"),
  "nth-last-child-of": nthOf("nth-last-child"),
};

/** Compiles a CSS selector; nothing for one that is invalid or that names a pseudo-element. */
export function matcherFor(
  selector: string,
  options: { quirksMode?: boolean; adapter?: Adapter } = {},
): Matcher | undefined {
  try {
    return compile<Node, Element>(selector, { adapter, pseudos, relativeSelector: false, ...options });
  } catch {
    return undefined;
  }
}
