import { type Appearance, appearanceOf, isConcealed, isLegible } from "./appearance.ts";
import { cascadeOf } from "./cascade.ts";
import { WHITE } from "./color.ts";
import { ROOT_FONT_SIZE } from "./length.ts";
import {
  attribute,
  checkDepth,
  type Document,
  type Element,
  isElement,
  type Node,
  named,
  outermost,
  textOf,
} from "./tree.ts";
import { type Scope, scopeOf, withVariables } from "./variables.ts";

/** Code, metadata and controls: never part of the text, so dropping them is not worth a count. */
const MACHINERY = new Set("head script style title desc metadata defs symbol select datalist annotation rp".split(" "));
/** Their content shows only where the element itself does not work. */
const FALLBACKS = new Set("template noscript noembed noframes iframe object canvas audio video".split(" "));

/** Removes from the tree what a person looking at the page would not see, and counts it. */
export function removeHidden(document: Document): { elements: number; comments: number } {
  const counts = { elements: 0, comments: 0 };
  const styleOf = cascadeOf(document);
  const seesAllStyles = !outermost(document, named("link", "style")).some(loadsStyles);
  // All styles are read before anything is removed, since selectors look at siblings.
  const removed = new Set<Node>();
  const parents = new Set<Document | Element>();

  function visit(parent: Document | Element, appearance: Appearance, scope: Scope | undefined, depth: number) {
    checkDepth(depth);
    const legible = isLegible(appearance);
    let lostText = false;
    for (const node of parent.childNodes) {
      let keep = true;
      if (isElement(node)) {
        keep = visitElement(node, appearance, scope, depth + 1);
      } else if ("data" in node) {
        keep = false;
        if (node.data.trim()) counts.comments++;
      } else if (!legible && textOf(node).trim()) {
        keep = false;
        lostText = true;
      }
      if (keep) continue;
      removed.add(node);
      parents.add(parent);
    }
    if (lostText) counts.elements++;
  }

  function visitElement(element: Element, parent: Appearance, outer: Scope | undefined, depth: number): boolean {
    if (MACHINERY.has(element.tagName)) {
      counts.comments += element.childNodes.filter((node) => "data" in node && node.data.trim()).length;
      return false;
    }
    const declared = styleOf(element);
    const scope = scopeOf(declared, outer);
    const style = withVariables(declared, scope);
    // A style sheet that is not read may put any background behind the text.
    const appearance = appearanceOf(element, style, seesAllStyles ? parent : { ...parent, background: undefined });
    const unseenImage = element.tagName === "img" && (!appearance.visible || isPixel(element));
    if (FALLBACKS.has(element.tagName) || unseenImage || isConcealed(element, style)) {
      if (holdsText(element)) counts.elements++;
      return false;
    }
    visit(element, appearance, scope, depth);
    return true;
  }

  const page = { visible: true, fontSize: ROOT_FONT_SIZE, color: undefined, background: WHITE, painted: false };
  visit(document, page, undefined, 0);
  for (const parent of parents) parent.childNodes = parent.childNodes.filter((node) => !removed.has(node));
  return counts;
}

function loadsStyles(element: Element): boolean {
  return /stylesheet/i.test(attribute(element, "rel") ?? "") || /@import/i.test(textOf(element));
}

function isPixel(image: Element): boolean {
  return ["width", "height"].some((side) => /^[01](?:px)?$/.test(attribute(image, side) ?? ""));
}

function holdsText(element: Element): boolean {
  const hasAlt = (candidate: Element) => Boolean(attribute(candidate, "alt")?.trim());
  return (
    "content" in element || textOf(element).trim() !== "" || hasAlt(element) || outermost(element, hasAlt).length > 0
  );
}
