import {
  attribute,
  type Document,
  type Element,
  findAll,
  hasText,
  isMain,
  named,
  outermost,
  roleOf,
  textOf,
} from "../dom/tree.ts";
import { settleComments } from "./comments.ts";
import { coreOf } from "./core.ts";
import { removeFurniture } from "./furniture.ts";
import type { Genre } from "./genre.ts";
import { removeInserts } from "./inserts.ts";
import { isHeading, weigh } from "./mass.ts";
import { priceOf, withPrice } from "./price.ts";
import { removeTeasers } from "./teasers.ts";
import { reducePosts } from "./thread.ts";

/** What is known of a page before its content is looked for. */
export interface Clues {
  url: string;
  /** The host name that the page calls its own. */
  site: string;
  title: string;
  genre: Genre;
}

/** The parts of a page that its reader came for, in order. What surrounds them within those parts is blanked. */
export function mainContent(document: Document, clues: Clues): Element[] {
  const mains = outermost(document, (element) => isMain(element) || isDialog(element))
    .filter(isMain)
    .filter(hasText);
  return (mains.length > 0 ? mains : outermost(document, named("body"))).flatMap((root) => contentOf(root, clues));
}

function isDialog(element: Element): boolean {
  return element.tagName === "dialog" || roleOf(element) === "dialog";
}

function contentOf(root: Element, { url, site, title, genre }: Clues): Element[] {
  const replies = settleComments(root, genre);
  removeTeasers(root, genre);
  const mass = weigh(root);
  const headline = headlineOf(root, title);
  const price = priceOf(root, headline, genre, mass);
  const posts = reducePosts(root, mass, genre);
  removeFurniture(root, posts.size > 0 ? weigh(root) : mass, { url, spared: posts });
  const isArticle = genre === "article" && posts.size + replies.length === 0;
  const parts = coreOf(root, {
    headline,
    isArticle,
    isProduct: genre === "product",
    posts: posts.size > 0 ? posts : new Set(replies),
  });
  if (isArticle) removeInserts(parts, site);
  return withPrice(parts, price, headline);
}

/** A site's name is often an `<h1>` too, so the page's title decides. */
function headlineOf(root: Element, title: string): Element | undefined {
  const wordsOf = (text: string) =>
    text
      .slice(0, 300)
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  const inTitle = new Set(wordsOf(title));
  const isCandidate = (element: Element) =>
    element.tagName === "h1" || (isHeading(element) && attribute(element, "itemprop") === "headline");
  const headings = findAll(root, isCandidate).filter(hasText);
  const scores = headings.map((heading) => wordsOf(textOf(heading)).filter((word) => inTitle.has(word)).length);
  return headings[scores.indexOf(scores.reduce((best, score) => Math.max(best, score), 0))];
}
