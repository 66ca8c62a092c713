// Declarative shadow roots. The tree is rearranged as it is shown, and how it was written is kept for the selectors.
import {
  attribute,
  childElements,
  childrenOf,
  type Element,
  isElement,
  type Node,
  named,
  type Template,
  walk,
} from "./tree.ts";

const hosts = new WeakMap<Element, Element>();
const trees = new WeakMap<Element, Element>();
const slots = new WeakMap<Node, Element>();
const writtenParents = new WeakMap<Node, Element>();
const writtenChildren = new WeakMap<Node, Node[]>();

const isPlainHost = named(
  ..."article aside blockquote body div footer h1 h2 h3 h4 h5 h6 header main nav p section span".split(" "),
);

/** The shadow root that holds an element, as its `<template>`. */
export const treeOf = (element: Element): Element | undefined => trees.get(element);
export const hostOf = (root: Element): Element | undefined => hosts.get(root);
export const slotOf = (node: Node): Element | undefined => slots.get(node);

/** How many shadow roots are around and including this one. */
export function depthOf(root: Element | undefined): number {
  const host = root && hostOf(root);
  return host ? 1 + depthOf(treeOf(host)) : 0;
}

/** No selector leads out of a shadow root. */
export function writtenParentOf(node: Node): Node | null {
  if (isElement(node) && hosts.has(node)) return null;
  return writtenParents.get(node) ?? ("parentNode" in node ? node.parentNode : null);
}

export function writtenChildrenOf(node: Node): Node[] {
  return writtenChildren.get(node) ?? childrenOf(node);
}

/** Puts each shadow root's content in its host, and the host's own children in their slots. */
export function attachShadowRoots(document: Node): void {
  walk(document, (node) => {
    const root =
      isElement(node) && (node.tagName.includes("-") || isPlainHost(node)) && childElements(node).find(isRoot);
    if (root) attach(node, root);
  });
}

function isRoot(element: Element): element is Template {
  return "content" in element && /^(?:open|closed)$/i.test(attribute(element, "shadowrootmode") ?? "");
}

function attach(host: Element, root: Template): void {
  const own = host.childNodes.filter((child) => child !== root);
  const content = root.content.childNodes;
  Reflect.deleteProperty(root, "content");
  hosts.set(root, host);
  adopt(root, content);

  const slotsByName = new Map<string, Element>();
  walk(root, (node) => {
    if (!isElement(node)) return;
    trees.set(node, root);
    const name = node.tagName === "slot" ? (attribute(node, "name") ?? "") : undefined;
    if (name !== undefined && !slotsByName.has(name)) slotsByName.set(name, node);
  });
  const assigned = new Map<Element, Element["childNodes"]>([[root, []]]);
  for (const child of own) {
    const place = slotsByName.get((isElement(child) && attribute(child, "slot")) || "") ?? root;
    writtenParents.set(child, host);
    slots.set(child, place);
    if (!assigned.has(place)) assigned.set(place, []);
    assigned.get(place)?.push(child);
  }

  for (const child of content) writtenParents.set(child, root);
  writtenChildren.set(host, own);
  // What no slot takes stays in the template, which is never shown.
  for (const [place, children] of assigned) {
    writtenChildren.set(place, place.childNodes);
    adopt(place, children);
  }
  adopt(host, [...content, root]);
}

function adopt(parent: Element, children: Element["childNodes"]): void {
  parent.childNodes = children;
  for (const child of children) child.parentNode = parent;
}
