import { type DefaultTreeAdapterMap, defaultTreeAdapter, html, type ParserOptions, parse } from "parse5";
import { tooComplex } from "../failure.ts";

export type Node = DefaultTreeAdapterMap["node"];
export type Element = DefaultTreeAdapterMap["element"];
export type Template = DefaultTreeAdapterMap["template"];
export type Document = DefaultTreeAdapterMap["document"];

/** Browsers stop nesting here too. It keeps the parser linear and every recursive walk within the stack. */
const DEEPEST = 512;
const MOST_ELEMENTS = 200_000;

/** Parses as a browser does, which matters: how bad markup is mended decides what a hidden element covers. */
export function parseHtml(source: string, options: ParserOptions<DefaultTreeAdapterMap> = {}): Document {
  let [depth, elements] = [0, 0];
  const count = () => {
    if (++elements > MOST_ELEMENTS) throw tooComplex(`it has more than ${MOST_ELEMENTS} elements and comments`);
  };
  // An array that grew by `push` has 17 slots or more, so attributes and only children get arrays of their own size.
  return parse<DefaultTreeAdapterMap>(source, {
    ...options,
    treeAdapter: {
      ...defaultTreeAdapter,
      createElement(tagName, namespace, attributes) {
        count();
        return defaultTreeAdapter.createElement(tagName, namespace, attributes.slice());
      },
      createCommentNode(data) {
        count();
        return defaultTreeAdapter.createCommentNode(data);
      },
      appendChild(parent, child) {
        if (parent.childNodes.length === 0) parent.childNodes = [child];
        else parent.childNodes.push(child);
        child.parentNode = parent;
      },
      onItemPush: () => checkDepth(++depth),
      onItemPop: () => void depth--,
    },
  });
}

export function checkDepth(depth: number): void {
  if (depth > DEEPEST) throw tooComplex(`it nests more than ${DEEPEST} elements deep`);
}

export function isElement(node: Node): node is Element {
  return "tagName" in node;
}

export function isSvg(element: Element): boolean {
  return element.namespaceURI === html.NS.SVG;
}

export function childrenOf(node: Node): Node[] {
  return "childNodes" in node ? node.childNodes : [];
}

export function attribute(element: Element, name: string): string | undefined {
  for (const candidate of element.attrs) if (candidate.name === name) return candidate.value;
  return undefined;
}

export function hasClass(element: Element, pattern: RegExp): boolean {
  const names = attribute(element, "class");
  return names !== undefined && pattern.test(names);
}

/** A test for {@link hasClass} that passes when a whole class name is one of these alternatives. */
export function className(alternatives: string): RegExp {
  return new RegExp(`(?:^|\\s)(?:${alternatives})(?:\\s|$)`, "i");
}

export function roleOf(element: Element): string {
  return attribute(element, "role")?.toLowerCase() ?? "";
}

export function isMain(element: Element): boolean {
  return element.tagName === "main" || roleOf(element) === "main";
}

export function parentOf(node: Node): Element | undefined {
  const parent = "parentNode" in node ? node.parentNode : null;
  return parent && isElement(parent) ? parent : undefined;
}

/** The element itself, then its ancestors from the nearest. */
export function lineage(element: Element): Element[] {
  const line: Element[] = [];
  for (let next: Element | undefined = element; next; next = parentOf(next)) line.push(next);
  return line;
}

export function childElements(node: Node): Element[] {
  return childrenOf(node).filter(isElement);
}

/** Visits the nodes below `root` in document order. It does not enter one for which `visit` gives `false`. */
export function walk(root: Node, visit: (node: Node) => unknown): void {
  if (!("childNodes" in root)) return;
  for (const child of root.childNodes) if (visit(child) !== false) walk(child, visit);
}

/** Every element below `root` that passes a test. */
export function findAll(root: Node, test: (element: Element) => boolean): Element[] {
  const found: Element[] = [];
  walk(root, (node) => {
    if (isElement(node) && test(node)) found.push(node);
  });
  return found;
}

export function findFirst(root: Node, test: (element: Element) => boolean): Element | undefined {
  for (const child of childrenOf(root)) {
    const found = isElement(child) && (test(child) ? child : findFirst(child, test));
    if (found) return found;
  }
  return undefined;
}

/** The elements below `root` that pass a test and have no ancestor that does. */
export function outermost(root: Node, test: (element: Element) => boolean): Element[] {
  const found: Element[] = [];
  walk(root, (node) => {
    const passes = isElement(node) && test(node);
    if (passes) found.push(node);
    return !passes;
  });
  return found;
}

export function named(...names: string[]): (element: Element) => boolean {
  return (element) => names.includes(element.tagName);
}

export function textOf(root: Node): string {
  if ("value" in root) return root.value;
  const parts: string[] = [];
  walk(root, (node) => {
    if ("value" in node) parts.push(node.value);
  });
  return parts.join("");
}

export function hasText(root: Node): boolean {
  return "value" in root ? /\S/.test(root.value) : childrenOf(root).some(hasText);
}

export function setText(element: Element, text: string): void {
  element.childNodes = [];
  defaultTreeAdapter.insertText(element, text);
}

export function setAttribute(element: Element, name: string, value: string): void {
  element.attrs = [...element.attrs.filter((other) => other.name !== name), { name, value }];
}

export function rename(element: Element, tagName: string): void {
  Object.assign(element, { tagName, nodeName: tagName, namespaceURI: html.NS.HTML });
}

/** Leaves an element that writes nothing. Unlike taking it out of its parent, this costs the same in any tree. */
export function blank(element: Element): void {
  // A cell keeps its place, or those after it would change columns.
  if (!named("td", "th")(element)) rename(element, "span");
  element.childNodes = [];
}

/** An element that knows its parent, and that the caller puts among the parent's children. */
export function newElement(tagName: string, parent: Element, text: string): Element {
  const element = defaultTreeAdapter.createElement(tagName, html.NS.HTML, []);
  element.parentNode = parent;
  setText(element, text);
  return element;
}
