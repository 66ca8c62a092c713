import { attribute, type Document, descendants, type Element, isElement, type Node, named, outermost } from "./tree.ts";

const FURNITURE_ROLES = new Set(["navigation", "search", "banner", "contentinfo", "complementary"]);

/**
 * The page's own content, by what its markup says: `<main>`, else an article that holds most of the text,
 * else all but the site's header, menus and footer. No guess is made from class names or text density.
 */
export function mainContent(document: Document): Node[] {
  const mains = outermost(document, (element) => element.tagName === "main" || roleOf(element) === "main");
  const marked = mains.filter((main) => sizeOf(main) > 0);
  const total = marked.length > 0 ? 0 : sizeOf(document);
  const roots =
    marked.length > 0 ? marked : outermost(document, named("article")).filter((a) => sizeOf(a) > total * 0.6);
  for (const root of roots) prune(root, isMenu);
  if (roots.length > 0) return roots;
  prune(document, (element) => isMenu(element) || isSiteFurniture(element));
  return [document];
}

function prune(root: Document | Element, isFurniture: (element: Element) => boolean): void {
  const furniture = outermost(root, isFurniture);
  // A page that is nothing but a menu is better read than left empty.
  if (furniture.reduce((size, element) => size + sizeOf(element), 0) === sizeOf(root)) return;
  for (const element of furniture) element.childNodes = [];
}

function isMenu(element: Element): boolean {
  return element.tagName === "nav" || roleOf(element) === "navigation";
}

function isSiteFurniture(element: Element): boolean {
  if (FURNITURE_ROLES.has(roleOf(element))) return true;
  if (!named("header", "footer", "aside")(element) || outermost(element, named("h1")).length > 0) return false;
  for (let node: Node | null = element.parentNode; node && isElement(node); node = node.parentNode) {
    if (named("article", "section")(node)) return false;
  }
  return true;
}

function roleOf(element: Element): string {
  return attribute(element, "role")?.toLowerCase() ?? "";
}

function sizeOf(root: Node): number {
  let size = 0;
  for (const node of descendants(root)) if ("value" in node) size += node.value.trim().length;
  return size;
}
