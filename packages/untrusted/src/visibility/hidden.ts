import type { Rules } from "../css/rules.ts";
import {
  attribute,
  checkDepth,
  childrenOf,
  type Document,
  type Element,
  findFirst,
  hasText,
  isElement,
  type Node,
  named,
  setAttribute,
} from "../dom/tree.ts";
import { entryOf } from "../record.ts";
import { isLegible, type Look, lookerOf } from "./appearance.ts";
import { backdropsOf } from "./backdrop.ts";
import { isOutOfSight, isShut } from "./box.ts";
import { panelsOf } from "./controls.ts";
import { switchedPanelsOf } from "./switches.ts";

/** What a person would not see of a page, and what they would see only after a click. */
export interface Sight {
  unseen: Set<Node>;
  counts: { elements: number; comments: number };
  /** Each folded panel, with the name of the visible control that opens it. */
  panels: Map<Element, string>;
}

/** Code, metadata and controls: never part of the text, so dropping them is not worth a count. */
const MACHINERY = new Set(
  "head script style title desc metadata defs symbol select datalist annotation annotation-xml rp".split(" "),
);
/** Their content shows only where the element itself does not work. */
const FALLBACKS = new Set("template noscript noembed noframes iframe object canvas audio video mphantom".split(" "));
/** Panels within panels. */
const MOST_CLICKS = 4;

/** Looks at the page and removes nothing, since selectors depend on siblings. `lifted` elements count as opened. */
export function lookAt(document: Document, rules: Rules, lifted: ReadonlySet<Element> = new Set()): Sight {
  const sight: Sight = { unseen: new Set(), counts: { elements: 0, comments: 0 }, panels: new Map() };
  const lookOf = lookerOf(document, rules);
  const mayHaveBackdrop = backdropsOf(lookOf);
  const controlsOf = panelsOf(document);
  for (const [panel, label] of switchedPanelsOf(document, rules)) entryOf(controlsOf, panel, () => []).push(label);
  const controls = new Set([...controlsOf.values()].flat());
  const seenControls = new Set<Element>();
  const shutPanels = new Map<Element, { outer: Look | undefined; depth: number }>();

  function canBeRead(look: Look): boolean {
    const { appearance } = look;
    return isLegible(appearance, appearance.ground) || (isLegible(appearance, undefined) && mayHaveBackdrop(look));
  }

  function visitChildren(parent: Document | Element, look: Look | undefined, depth: number) {
    checkDepth(depth);
    const hasWords = parent.childNodes.some((node) => "value" in node && hasText(node));
    const legible = !look || !hasWords || canBeRead(look);
    let lostText = false;
    for (const node of parent.childNodes) {
      if (isElement(node)) {
        visit(node, look, depth, lifted.has(node));
      } else if ("data" in node) {
        sight.unseen.add(node);
        if (node.data.trim()) sight.counts.comments++;
      } else if (!legible && hasText(node)) {
        sight.unseen.add(node);
        lostText = true;
      }
    }
    if (lostText) sight.counts.elements++;
  }

  function visit(element: Element, outer: Look | undefined, depth: number, opened: boolean) {
    if (MACHINERY.has(element.tagName)) {
      sight.counts.comments += element.childNodes.filter((node) => "data" in node && node.data.trim()).length;
      return void sight.unseen.add(element);
    }
    const look = lookOf(element, outer);
    const { visible: wasVisible = true, opacity = 1 } = outer?.appearance ?? {};
    if (opened) look.appearance = { ...look.appearance, visible: look.appearance.visible || wasVisible, opacity };
    const { visible } = look.appearance;

    const unseenImage = element.tagName === "img" && (!visible || outer?.appearance.indented || isPixel(element));
    const isFallback = FALLBACKS.has(element.tagName) && !lifted.has(element);
    if (isFallback || unseenImage || isOutOfSight(look)) return conceal(element);
    const shut = !opened && isShut(look);
    const isFolded = shut || (wasVisible && !visible) || attribute(element, "aria-hidden") === "true";
    if (isFolded && controlsOf.has(element)) return void shutPanels.set(element, { outer, depth });
    if (shut) return conceal(element);
    if (controls.has(element) && canBeRead(look)) seenControls.add(element);
    visitChildren(element, look, depth + 1);
  }

  function conceal(element: Element) {
    sight.unseen.add(element);
    if (holdsText(element)) sight.counts.elements++;
  }

  visitChildren(document, undefined, 0);
  for (let click = 0; click < MOST_CLICKS; click++) {
    for (const [panel, { outer, depth }] of [...shutPanels]) {
      const seen = controlsOf.get(panel)?.filter((control) => seenControls.has(control));
      const name = seen?.map((control) => nameOf(control, sight.unseen)).find((text) => text !== undefined);
      if (name === undefined) continue;
      shutPanels.delete(panel);
      sight.panels.set(panel, name);
      // Styles may hide what the panel holds for as long as it says that it is closed.
      setAttribute(panel, "aria-hidden", "false");
      visit(panel, outer, depth, true);
    }
  }
  controlsOf.clear();
  for (const [panel, { outer, depth }] of shutPanels) visit(panel, outer, depth, false);
  return sight;
}

/** Takes out of the tree what {@link lookAt} found unseen. */
export function removeUnseen({ unseen }: Sight): void {
  const parents = new Set([...unseen].map((node) => ("parentNode" in node ? node.parentNode : null)));
  for (const parent of parents) if (parent) parent.childNodes = parent.childNodes.filter((node) => !unseen.has(node));
}

/** The words that a control shows; empty for an icon; nothing when there is nothing to click on. */
function nameOf(control: Element, unseen: ReadonlySet<Node>): string | undefined {
  const shown = (node: Node): string =>
    unseen.has(node) ? "" : "value" in node ? node.value : childrenOf(node).map(shown).join("");
  const isIcon = (element: Element) => named("svg", "img")(element) && !unseen.has(element);
  const isLabelledButton = control.tagName === "button" && attribute(control, "aria-label");
  return shown(control).trim() || (isLabelledButton || findFirst(control, isIcon) ? "" : undefined);
}

function isPixel(image: Element): boolean {
  return ["width", "height"].some((side) => /^[01](?:px)?$/.test(attribute(image, side) ?? ""));
}

function holdsText(element: Element): boolean {
  const hasAlt = (candidate: Element) => Boolean(attribute(candidate, "alt")?.trim());
  return "content" in element || hasText(element) || hasAlt(element) || findFirst(element, hasAlt) !== undefined;
}
