// Finds the element that holds a page's prose, by going down from the root for as long as little is left behind.
import {
  attribute,
  childElements,
  type Element,
  findAll,
  findFirst,
  isMain,
  lineage,
  named,
  outermost,
} from "../dom/tree.ts";
import { isHeading, type Scale, weigh } from "./mass.ts";

interface Hints {
  headline: Element | undefined;
  isArticle: boolean;
  isProduct: boolean;
  /** The texts of a discussion's posts, all of which belong to the core. */
  posts: ReadonlySet<Element>;
}

/** With less prose than this, or under a quarter of its text, a page is a list or a form: its prose says nothing. */
const LEAST_PROSE = 200;
const CORE_SHARE = 0.8;
/** An element that the markup calls the article is believed with less. */
const DECLARED_SHARE = 0.15;
const isText = named("p", "pre", "ul", "ol", "dl", "blockquote");

/** The core, after the headline and whatever prose stands between the two. */
export function coreOf(root: Element, hints: Hints): Element[] {
  const mass = weigh(root);
  const core = descend(declaredArticle(root, hints, mass) ?? root, hints, mass);
  const { headline } = hints;
  if (core === root || (headline ? lineage(headline).includes(core) : !isMain(root))) return [core];

  const way = new Set([core, headline ?? core].flatMap((element) => lineage(element).slice(1)));
  const parts = outermost(root, (element) => !way.has(element));
  const [from, to] = [headline ? parts.indexOf(headline) : -1, parts.indexOf(core)];
  // A shop sets the name, the price and the summary in a column of their own, which may be written last.
  const column = hints.isProduct && headline && lineage(headline).findLast((box) => !lineage(core).includes(box));
  if (from > to) return column ? [column, core] : [core];
  const lead = parts.slice(from + 1, to).filter((part) => isMostlyProse(part, mass));
  return [...(headline ? [headline] : []), ...lead, core];
}

function declaredArticle(root: Element, { headline, isArticle, posts }: Hints, mass: Scale): Element | undefined {
  if (posts.size > 0) return undefined;
  const whole = mass(root);
  const articles = outermost(root, named("article"));
  if (isArticle) {
    const [body, second] = findAll(root, (element) => attribute(element, "itemprop") === "articleBody");
    const declared = (second ? undefined : body) ?? (headline && lineage(headline).find(named("article")));
    const least = Math.max(LEAST_PROSE, whole.prose * DECLARED_SHARE);
    if (declared && mass(declared).prose >= least && lineage(declared).includes(root)) return declared;
  }
  const [only, other] = articles;
  return !isMain(root) && only && !other && mass(only).text > whole.text * 0.6 ? only : undefined;
}

function descend(root: Element, hints: Hints, mass: Scale): Element {
  const whole = mass(root).prose;
  if (whole < LEAST_PROSE || (!hints.isArticle && whole < mass(root).text / 4)) return root;
  for (let current = root; ; ) {
    const children = childElements(current).filter((child) => mass(child).text > 0);
    const next = children.find((child) => mass(child).prose >= whole * CORE_SHARE);
    if (!next || isText(next) || hints.posts.has(next) || (next.tagName === "table" && findFirst(next, named("th"))))
      return current;
    if (children.some((other) => other !== next && goesWith(other, next, hints, mass))) return current;
    current = next;
  }
}

/** Whether an element beside the core is part of the same text. */
function goesWith(other: Element, core: Element, { isArticle, posts }: Hints, mass: Scale): boolean {
  if (posts.has(other) || findFirst(other, (element) => posts.has(element))) return true;
  if (named("h2", "h3", "pre", "dl")(other) || findFirst(other, named("pre"))) return true;
  if (isText(other) || other.tagName === "table") return mass(other).prose > 0;
  const hasHeading = findFirst(other, (element) => isHeading(element) && element.tagName !== "h1") !== undefined;
  const isAlike = other.tagName === core.tagName && attribute(other, "class") === attribute(core, "class");
  if (isAlike) return hasHeading || mass(other).prose > 0 || mass(other).text > mass(core).text / 2;
  return !isArticle && hasHeading && mass(other).prose >= LEAST_PROSE && isMostlyProse(other, mass);
}

function isMostlyProse(element: Element, mass: Scale): boolean {
  const { text, linked, prose } = mass(element);
  return prose > text / 2 && linked < text / 2;
}
