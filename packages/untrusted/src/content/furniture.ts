// What surrounds a page's content, known by its markup, by what its author calls it, and by what it holds.
import {
  attribute,
  blank,
  childElements,
  type Element,
  findAll,
  findFirst,
  isMain,
  lineage,
  named,
  outermost,
  parentOf,
  roleOf,
} from "../dom/tree.ts";
import { isHeading, isInline, isVerbatim, type Scale } from "./mass.ts";
import { namesOf, words } from "./names.ts";

const ROLES = /^(?:search|banner|contentinfo|menu|menubar|toolbar|dialog|alertdialog|tooltip)$/;
/** These lead elsewhere. A long text without links is something else under the same name, such as a restaurant's menu. */
const SIGNPOSTS = words(
  "nav|nav(?:bar|igation|header|footer)|subnav|menu|dropdown|breadcrumbs?|pagination|pager|prev next|skip|jump",
  "toolbar|catlinks|tags|taglist|share|sharing|sharedaddy|social|follow|reactions?|login|actions",
  "recommend(?:ed|ations?)|similar|popular|edit (?:link|page|this)|editsection",
);
const FURNITURE = words(
  "masthead|footer|printfooter|related|trending|recirc\\w*|read next|more (?:stories|from|like)",
  "promo|promotion|advert\\w*|ads?|sponsor(?:ed)?|newsletter|subscribe|sign ?up|feedback|helpful",
  "cookies? (?:banner|notice|bar|consent|law)|consent|gdpr|modal|popup",
  "bio|author (?:box|info|card|details)|about author|credits?|copyright|(?:post|entry|article) meta",
  "sr only|visually ?hidden|screen reader text|nocontent",
);
const SIDE = words("side ?bar|rail|aside|widget area");
const CONTENTS = words("toc|table of contents");
/** An element with more of the page's prose than this is the content, whatever it is called. */
const LARGEST_SHARE = 0.4;
/** A shorter list of links to the page's own headings costs little, and may be a list of what the text is about. */
const LONG_CONTENTS = 8;
const LONGEST_SIGNPOST = 150;

export function removeFurniture(
  root: Element,
  mass: Scale,
  { url, spared }: { url: string; spared: ReadonlySet<Element> },
): void {
  const isSpared = (element: Element) => isVerbatim(element) || spared.has(element);
  const isFurniture = (element: Element) =>
    mass(element).text > 0 && (isContents(element, url, mass) || surrounds(element, root, mass));
  const found = outermost(root, (element) => isSpared(element) || isFurniture(element));
  const furniture = found.filter((element) => !isSpared(element));
  // A page that is nothing but menus is better read than left empty.
  if (furniture.reduce((size, element) => size + mass(element).text, 0) < mass(root).text) furniture.forEach(blank);
}

function surrounds(element: Element, root: Element, mass: Scale): boolean {
  if (element.tagName === "nav" || roleOf(element) === "navigation") return mass(element).prose <= mass(root).prose / 2;
  if (isSiteFrame(element)) return !findFirst(element, named("h1", "pre"));
  const { text, linked, prose } = mass(element);
  if (prose > mass(root).prose * LARGEST_SHARE || text > mass(root).text * 0.9) return false;
  const names = namesOf(element);
  const isSide = element.tagName === "aside" || roleOf(element) === "complementary" || SIDE.test(names);
  const isNamed = FURNITURE.test(names) || (SIGNPOSTS.test(names) && (text < LONGEST_SIGNPOST || linked > text / 5));
  const isSuspect =
    isNamed ||
    (isSide ? !isNote(element, mass) : ROLES.test(roleOf(element)) || isForm(element) || isButton(element, mass));
  return isSuspect && !isPartOfText(element, mass) && !findFirst(element, named("h1", "pre"));
}

/** Words of a sentence, or a cell: to take one out would change what the rest says. */
function isPartOfText(element: Element, mass: Scale): boolean {
  const table = lineage(element).find(named("table"));
  if (table && mass(table).text > mass(element).text && isDataTable(table)) return true;
  if (named("td", "th", "dt", "dd")(element)) return mass(element).linked < mass(element).text / 2;
  if (!isInline(element)) return false;
  const block = lineage(element).find((ancestor) => !isInline(ancestor));
  return (
    block !== undefined && named("p", "li", "dd", "dt", "td", "th")(block) && mass(block).text > mass(element).text
  );
}

function isDataTable(table: Element): boolean {
  return findFirst(findFirst(table, named("tr")) ?? table, named("th")) !== undefined;
}

/** A box between the paragraphs, or a footnote, as manuals have. */
function isNote(element: Element, mass: Scale): boolean {
  if (/^(?:note|doc-)/.test(roleOf(element)) || /note|admonition|callout/.test(namesOf(element))) return true;
  const isParagraph = (sibling: Element) => sibling.tagName === "p" && mass(sibling).prose > 0;
  return mass(element).linked < mass(element).text / 3 && childElements(parentOf(element) ?? element).some(isParagraph);
}

function isSiteFrame(element: Element): boolean {
  if (element.tagName === "header")
    return !lineage(element).some((above) => isMain(above) || named("article", "section")(above));
  return element.tagName === "footer" && !lineage(element).some(named("blockquote", "figure", "article", "section"));
}

/** One that asks for an address, a password, a search or a reply. */
function isForm(element: Element): boolean {
  const isField = (field: Element) =>
    field.tagName === "textarea" || /^(?:email|password|search)$/.test(attribute(field, "type") ?? "");
  return element.tagName === "form" && findFirst(element, isField) !== undefined;
}

/** A button that opens a part of the page is that part's heading. Any other does nothing for a reader. */
function isButton(element: Element, mass: Scale): boolean {
  if (element.tagName !== "button" || roleOf(element) === "tab" || findFirst(element, isHeading)) return false;
  const opens = ["aria-controls", "aria-expanded"].some((name) => attribute(element, name) !== undefined);
  const heading = lineage(element).find(isHeading);
  const isWholeHeading = heading !== undefined && mass(heading).text === mass(element).text;
  return !(opens && attribute(element, "aria-haspopup") === undefined) && !isWholeHeading;
}

/** Links to the page's own headings. Links to other pages are what an index is for, and stay. */
function isContents(element: Element, url: string, mass: Scale): boolean {
  const { text, linked } = mass(element);
  if (linked < text * 0.7 || roleOf(element) === "tablist" || isInline(element) || isHeading(element)) return false;
  const isNamed = CONTENTS.test(namesOf(element));
  if (!isNamed && !named("ul", "ol")(element)) return false;
  const targets = findAll(element, named("a")).flatMap((link) => attribute(link, "href") ?? []);
  const file = /([^/?#]*)(?:[?#]|$)/.exec(url)?.[1];
  const local = targets.filter((target) => target.startsWith("#") || target.startsWith(`${file}#`));
  return local.length >= Math.max(isNamed ? 2 : LONG_CONTENTS, targets.length * 0.9);
}
