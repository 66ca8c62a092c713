// Comments are an annex under a text that stands without them, and the content itself in a discussion.
import { attribute, blank, type Element, findAll, findFirst, named, outermost, textOf } from "../dom/tree.ts";
import type { Genre } from "./genre.ts";
import { isHeading, isInline, isVerbatim, weigh } from "./mass.ts";
import { namesOf, words } from "./names.ts";
import { isPostBody } from "./thread.ts";

const COMMENTS = words("comments|comment ?(?:list|area|section|wrapper|container|respond)|disqus");
const THREAD = words(
  "thread|forum|(?:topic|discussion|question) (?:post|body|starter)|(?:original|first|opening) post",
);
const REPLIES = /^\W*(?:\d+ (?:repl(?:y|ies)|answers?)|replies|answers)\W*\d*\W*$/i;
const LEAST_ARTICLE = 300;

/** Blanks the comments under an article. Gives those that are the replies of a discussion. */
export function settleComments(root: Element, genre: Genre): Element[] {
  const isSection = (element: Element) =>
    !isInline(element) && COMMENTS.test(namesOf(element)) && !findFirst(element, named("h1"));
  const sections = outermost(root, (element) => isVerbatim(element) || isSection(element)).filter(isSection);
  if (sections.length === 0) return [];
  const inSections = new Set(sections.flatMap((section) => findAll(section, isPostBody)));
  const others = outermost(root, isPostBody).filter((body) => !inSections.has(body));
  // Where several posts stand without them, as answers do, they are remarks on those posts.
  if (others.length < 2 && isThread(root, genre, others[0], [...inSections])) return sections;

  const mass = weigh(root);
  const comments = sections.reduce((size, section) => size + mass(section).prose, 0);
  const rest = mass(root).prose - comments;
  if (rest > (genre === "article" ? LEAST_ARTICLE : Math.max(LEAST_ARTICLE, comments))) sections.forEach(blank);
  return [];
}

/** A forum that does not declare itself writes its first post like the others, or speaks of threads and replies. */
function isThread(root: Element, genre: Genre, first: Element | undefined, replies: Element[]): boolean {
  const isLikeTheFirst = (reply: Element) => first && attribute(reply, "class") === attribute(first, "class");
  if (genre === "discussion" || replies.some(isLikeTheFirst)) return true;
  if (genre !== "unknown") return false;
  const holdsHeadline = (element: Element) =>
    THREAD.test(namesOf(element)) && findFirst(element, named("h1")) !== undefined;
  const announcesReplies = (element: Element) => isHeading(element) && REPLIES.test(textOf(element).slice(0, 100));
  return (
    holdsHeadline(root) ||
    findFirst(root, (element) => holdsHeadline(element) || announcesReplies(element)) !== undefined
  );
}
