// Lists of the site's other pages under a title such as "More stories", whatever their markup is called.
import {
  blank,
  childElements,
  type Element,
  findAll,
  findFirst,
  lineage,
  named,
  parentOf,
  textOf,
} from "../dom/tree.ts";
import type { Genre } from "./genre.ts";
import { isHeading, isInline, type Scale, weigh } from "./mass.ts";

const KINDS = "stories|articles|news|posts|headlines|coverage|videos|reads|products|items|threads|discussions";
const TITLE = new RegExp(
  `^\\W*(?:${[
    `(?:more|related|other|similar|latest|recent|top|popular|recommended|trending)(?: [\\w']+){0,2} (?:${KINDS})`,
    "more (?:from|in|on|like) .{1,40}|most (?:read|popular|viewed)|trending(?: now)?|recommended for you",
    "(?:read|up) next|(?:also read|read (?:also|more))|you (?:may|might) (?:also )?(?:like|enjoy)|don.t miss",
    ".{0,20}customers (?:who|also) .{1,50}|frequently bought together",
  ].join("|")})\\W*$`,
  "i",
);
const LONGEST_TITLE = 80;
/** What may stand beside a title in its box, such as "See all". */
const LONGEST_ASIDE = 20;
/** What each link of a list may bring with it: a summary, a date, a price. */
const LONGEST_BLURB = 300;
/** With less text of its own before the list, the page is an index, and the list is what it is for. */
const LEAST_TEXT = 300;

export function removeTeasers(root: Element, genre: Genre): void {
  const mass = weigh(root);
  let proseBefore = 0;
  for (const element of findAll(root, (candidate) => mass(candidate).text > 0)) {
    const own = childElements(element).reduce((prose, child) => prose - mass(child).prose, mass(element).prose);
    if (own > 0 && proseBefore < LEAST_TEXT && !isTeaserText(element, mass)) proseBefore += own;
    if ((proseBefore < LEAST_TEXT && genre !== "product") || !isTitle(element, mass)) continue;
    listUnder(element, mass).forEach(blank);
  }
}

function isTitle(element: Element, mass: Scale): boolean {
  if (mass(element).text > LONGEST_TITLE || isInline(element) || named("li", "td", "th", "pre")(element)) return false;
  return TITLE.test(textOf(element).replace(/\s+/g, " "));
}

/** The summary in a card, which stands beside the linked title of another page. */
function isTeaserText(paragraph: Element, mass: Scale): boolean {
  const isLinkedTitle = (element: Element) => isHeading(element) && mass(element).linked === mass(element).text;
  const card = parentOf(paragraph);
  return card !== undefined && mass(card).text < 2 * LONGEST_BLURB && findFirst(card, isLinkedTitle) !== undefined;
}

/** A title in its box, and what follows for as long as it leads elsewhere. Nothing if that is no list of links. */
function listUnder(title: Element, mass: Scale): Element[] {
  const box =
    lineage(title).findLast(
      (element) => mass(element).text > 0 && mass(element).text <= mass(title).text + LONGEST_ASIDE,
    ) ?? title;
  const siblings = childElements(parentOf(box) ?? box).filter((element) => mass(element).text > 0);
  const following = siblings.slice(siblings.indexOf(box) + 1);
  const linksIn = (element: Element) =>
    [element, ...findAll(element, named("a"))].filter((link) => link.tagName === "a" && mass(link).linked > 0).length;
  const leadsElsewhere = (element: Element) => {
    const { text, linked } = mass(element);
    if (findFirst(element, named("pre", "h1"))) return false;
    return element.tagName === "p"
      ? linked > text / 2
      : linked > text / 10 && text - linked <= linksIn(element) * LONGEST_BLURB;
  };
  const end = following.findIndex((element) => !leadsElsewhere(element));
  const list = end < 0 ? following : following.slice(0, end);
  return list.reduce((count, element) => count + linksIn(element), 0) > 1 ? [box, ...list] : [];
}
