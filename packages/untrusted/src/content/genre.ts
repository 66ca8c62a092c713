import { attribute, type Document, type Element, findAll, textOf } from "../dom/tree.ts";

/** Under an article, readers' comments are an annex. In a discussion they are the content. */
export type Genre = "article" | "discussion" | "product" | "unknown";

const TYPING = new Set(["type", "itemtype", "property"]);
const DISCUSSION = /\b(?:DiscussionForumPosting|QAPage)\b/;
const STORY = /\b(?:\w*NewsArticle|BlogPosting)\b/;
/** Forums and shops say this of their pages too. */
const ARTICLE = /\bArticle\b|^article(?::published_time)?$/;
const PRODUCT = /\bProduct(?:Group)?\b|^(?:og:)?product(?:$|[.:])/;
const FORUM_ADDRESS =
  /\/\/(?:forums?|discuss(?:ions?)?|boards?)\.|\/(?:forums?|threads?|discussions?)\/.|\/(?:topic|questions)\/\d|\/t\/[^/]+\/\d|(?:view|show)(?:topic|thread)/i;
/** A title ends with the name of its site. */
const FORUM_TITLE = /[-–—|·•:][^-–—|·•:]{0,60}\b(?:forums?|community|discussions?|message boards?)\s*$/i;

/** What the page tells search engines that it is, in JSON-LD, microdata or Open Graph, or else by its address and title. */
export function genreOf(document: Document, address: string, title: string): Genre {
  const types = findAll(document, (element) => element.attrs.some(({ name }) => TYPING.has(name))).flatMap(typesOf);
  const declares = (pattern: RegExp) => types.some((type) => pattern.test(type));
  if (declares(DISCUSSION)) return "discussion";
  if (declares(STORY)) return "article";
  if (FORUM_ADDRESS.test(address) || FORUM_TITLE.test(title)) return "discussion";
  if (declares(ARTICLE)) return "article";
  return declares(PRODUCT) ? "product" : "unknown";
}

function typesOf(element: Element): string[] {
  if (attribute(element, "type") === "application/ld+json") return textOf(element).match(/"@type"[^,}]{1,80}/g) ?? [];
  const property = attribute(element, "property");
  const type = property === "og:type" ? attribute(element, "content") : (attribute(element, "itemtype") ?? property);
  return type ? [type.slice(0, 80)] : [];
}
