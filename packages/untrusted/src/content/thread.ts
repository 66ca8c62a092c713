// A discussion repeats one frame around each post: avatar, rank, signature, buttons. Only who said what, and when, is kept.
import { groupBy } from "@grimoire/base";
import {
  attribute,
  type Element,
  findAll,
  findFirst,
  isElement,
  lineage,
  named,
  newElement,
  outermost,
  textOf,
  walk,
} from "../dom/tree.ts";
import type { Genre } from "./genre.ts";
import type { Scale } from "./mass.ts";
import { namesOf, words } from "./names.ts";

interface Detail {
  property: RegExp;
  names: RegExp;
  /** Where a link that gives it leads. */
  href?: RegExp;
}

const BODY = words("(?:post|comment|message|answer|reply|usertext) ?(?:body|content|text|message)");
const AUTHOR = {
  property: /^author$/,
  names: words("author|user ?name|nickname|creator|poster"),
  href: /\/(?:members?|users?|u|profiles?)\/[^/]/,
};
const DATE = { property: /^date(?:Created|Published)$/, names: words("date|time|timestamp|relativetime") };
const VOTES = { property: /^upvoteCount$/, names: words("vote count|score") };
const LONGEST_DETAIL = 60;
/** A frame with more prose than this around its post holds something else than a signature. */
const LONGEST_FRAME = 800;

/** Cuts each post down to a byline and its text. Gives those texts: none if the page is not a discussion. */
export function reducePosts(root: Element, mass: Scale, genre: Genre): Set<Element> {
  const bodies = bodiesIn(root, mass);
  if (genre !== "discussion" && proseOf(bodies, mass) < mass(root).prose * 0.4) return new Set();
  const holders = new Map<Element, number>();
  for (const ancestor of bodies.flatMap(lineage)) holders.set(ancestor, (holders.get(ancestor) ?? 0) + 1);
  const posts = bodies.flatMap((body) => {
    const isFrame = (ancestor: Element) =>
      holders.get(ancestor) === 1 && mass(ancestor).prose - mass(body).prose < LONGEST_FRAME;
    const frame = lineage(body).findLast(isFrame) ?? body;
    const [author, date, votes] = [AUTHOR, DATE, VOTES].map((kind) => detailOf(frame, body, kind));
    return author
      ? { body, frame, byline: [author, date, votes?.replace(/^-?\d+$/, "score $&")].filter(Boolean).join(" · ") }
      : [];
  });
  if (posts.length < Math.max(2, bodies.length / 2)) return new Set();

  for (const { body, frame, byline } of posts) {
    const titles = outermost(frame, (element) => element === body || element.tagName === "h1").filter(named("h1"));
    frame.childNodes = [...titles, newElement("p", frame, byline), body];
    for (const child of frame.childNodes) child.parentNode = frame;
  }
  return new Set(bodies);
}

export function isPostBody(element: Element): boolean {
  return attribute(element, "itemprop") === "text" || BODY.test(namesOf(element));
}

const proseOf = (elements: Element[], mass: Scale) => elements.reduce((size, element) => size + mass(element).prose, 0);

/** The innermost elements that are called the text of a post, of the one kind that holds the most. */
function bodiesIn(root: Element, mass: Scale): Element[] {
  const isBody = (element: Element) => mass(element).text > 0 && isPostBody(element);
  const kindOf = (body: Element) => `${body.tagName} ${attribute(body, "class")?.trim().split(/\s/, 1)[0]}`;
  const kinds = groupBy(findAll(root, isBody), kindOf);
  const sized = [...kinds.values()]
    .filter((bodies) => bodies.length > 1)
    .map((bodies) => ({ bodies, size: proseOf(bodies, mass) }));
  const most = sized.reduce((largest, { size }) => Math.max(largest, size), 0);
  return sized.findLast(({ size }) => size >= most * 0.6)?.bodies ?? [];
}

/** A short text of the frame, outside the post's own words. Microdata comes first: a name may also be an editor's. */
function detailOf(frame: Element, body: Element, { property, names, href }: Detail): string | undefined {
  const around = new Set(lineage(body));
  const elements: Element[] = [];
  walk(frame, (node) => {
    if (isElement(node) && !around.has(node)) elements.push(node);
    return node !== body;
  });
  const candidates = [
    ...elements.filter((element) => property.test(attribute(element, "itemprop") ?? "")),
    ...elements.filter((element) => names.test(`${namesOf(element)} ${element.tagName} `)),
    // One letter stands for a missing portrait.
    ...elements.filter((element) => href?.test(attribute(element, "href") ?? "") && textOf(element).trim().length > 1),
  ];
  for (const element of candidates) {
    const shown = findFirst(element, (link) => link.tagName === "a" && textOf(link).trim().length > 1) ?? element;
    const text =
      textOf(shown).replace(/\s+/g, " ").trim() || /^[\d-]{10}/.exec(attribute(shown, "datetime") ?? "")?.[0];
    if (text && text.length <= LONGEST_DETAIL) return text;
  }
  return undefined;
}
