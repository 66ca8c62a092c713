import type { Rules } from "../css/rules.ts";
import {
  attribute,
  childElements,
  type Document,
  type Element,
  findAll,
  findFirst,
  isElement,
  isMain,
  lineage,
  type Node,
  named,
  walk,
} from "../dom/tree.ts";
import { lookAt, type Sight } from "./hidden.ts";

/** A parsed page, and what a person would see of it. */
export interface View extends StyledPage {
  sight: Sight;
}

interface StyledPage {
  document: Document;
  rules: Rules;
}

type Recovery = (document: Document) => Element[];

/** Fewer characters than this are a brand or a splash screen; beside an empty `<main>`, a banner. */
const SPLASH = 30;
const BANNER = 200;
/** What a hidden part must hold to be taken for the page itself, unless the page shows nothing at all. */
const WHOLE_PAGE = 1000;
const WAITING =
  /^\W*(?:loading|please wait)\W*$|\b(?:enable|requires?|turn on|without)\b.{0,40}javascript|javascript.{0,20}\b(?:disabled|enabled|required)\b/i;

/**
 * For a page that shows next to nothing, the view of what it would show once its scripts had run, or without them.
 * Only a veil over the whole is lifted: a part that is hidden beneath it stays hidden.
 */
export function recover(first: View, parseWithoutScripts: () => StyledPage): View | undefined {
  const shown = shownIn(first.document, first.sight);
  if (shown >= SPLASH && !showsOnlyItsFrame(first)) return undefined;

  function attempt({ document, rules }: StyledPage, recovery: Recovery): View | undefined {
    const lifted = recovery(document);
    const sight = lifted.length > 0 && lookAt(document, rules, new Set(lifted));
    return sight && shownIn(document, sight) >= (shown === 0 ? 1 : WHOLE_PAGE) ? { document, rules, sight } : undefined;
  }
  function withoutScripts(): View | undefined {
    if (!findFirst(first.document, named("noscript"))) return undefined;
    return attempt(parseWithoutScripts(), (root) => findAll(root, named("html", "body", "noscript")));
  }
  return attempt(first, rootsOf) ?? withoutScripts() ?? attempt(first, wrappersOf);
}

function showsOnlyItsFrame({ document, sight }: View): boolean {
  const main = findFirst(document, isMain);
  return (
    main !== undefined && shownIn(main, sight) === 0 && shownIn(document, sight, named("header", "footer")) < BANNER
  );
}

const rootsOf: Recovery = (document) => findAll(document, named("html", "body"));

/** The elements around most of the text, which stay hidden until the page has loaded. */
const wrappersOf: Recovery = (document) => {
  return findAll(document, (element) => element.tagName === "body" || isMain(element))
    .slice(0, 2)
    .flatMap((start) => {
      const least = Math.max(WHOLE_PAGE, sizeOf(start) / 2);
      const inner = (outer: Element) => childElements(outer).find((child) => sizeOf(child) >= least);
      let innermost = start;
      for (let next = inner(start); next; next = inner(next)) innermost = next;
      return lineage(innermost);
    });
};

/** The characters that are seen, apart from the site's menus and its requests for patience or for JavaScript. */
function shownIn(root: Node, { unseen }: Sight, isLeftOut = (_: Element) => false): number {
  let size = 0;
  walk(root, (node) => {
    if (size >= WHOLE_PAGE || unseen.has(node) || (isElement(node) && (isMenu(node) || isLeftOut(node)))) return false;
    const text = "value" in node ? node.value : isElement(node) && node.tagName === "img" ? attribute(node, "alt") : "";
    const words = text?.trim() ?? "";
    if (words.length > BANNER || !WAITING.test(words)) size += words.length;
    return true;
  });
  return size;
}

function isMenu(element: Element): boolean {
  return element.tagName === "nav" || (element.tagName === "a" && Boolean(attribute(element, "href")?.startsWith("#")));
}

function sizeOf(root: Node): number {
  if ("value" in root) return root.value.trim().length;
  if (!isElement(root) || named("script", "style", "noscript")(root)) return 0;
  return root.childNodes.reduce((size, child) => size + sizeOf(child), 0);
}
