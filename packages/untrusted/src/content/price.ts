// A price is a few characters in a box of buttons, which no measure of prose would keep.
import { attribute, type Element, findAll, lineage, named, newElement, parentOf, textOf } from "../dom/tree.ts";
import type { Genre } from "./genre.ts";
import type { Scale } from "./mass.ts";
import { namesOf, words } from "./names.ts";

const PRICE = words("\\w*price\\w*|prix|preis|precio");
const FORMER = words("old|was|compare|former|original|strike\\w*|shipping|cart|minicart");
const AMOUNT =
  /(?:\p{Sc}|\b(?:USD|EUR|GBP|CHF|CAD|AUD)) ?\d|\d ?(?:\p{Sc}|(?:USD|EUR|GBP|CHF|CAD|AUD|kr|zł|Kč)(?!\p{L}))/u;
const LONGEST_PRICE = 40;
/** How many elements after the headline its price may stand. */
const REACH = 400;

const wordsOf = (element: Element) => textOf(element).replace(/\s+/g, " ").trim();

/** The text of the first price after the headline. Where the page does not declare a product, it must be named a price. */
export function priceOf(root: Element, headline: Element | undefined, genre: Genre, mass: Scale): string | undefined {
  if (!headline || genre === "discussion") return undefined;
  const elements = findAll(root, (element) => mass(element).text > 0);
  const start = elements.indexOf(headline);
  const amounts = elements.slice(start, start + REACH).filter((element) => {
    const { text, linked } = mass(element);
    if (text > LONGEST_PRICE || linked > 0 || !AMOUNT.test(wordsOf(element))) return false;
    return !lineage(element)
      .slice(0, 3)
      .some((near) => named("del", "s", "code")(near) || FORMER.test(namesOf(near)));
  });
  const isDeclared = (element: Element) => attribute(element, "itemprop") === "price";
  const isNamed = (element: Element) => genre !== "article" && PRICE.test(namesOf(element));
  const price = amounts.find(isDeclared) ?? amounts.find(isNamed) ?? (genre === "product" ? amounts[0] : undefined);
  return price && wordsOf(price);
}

/** The parts, with the price put back after the headline if it is no longer in them. */
export function withPrice(parts: Element[], price: string | undefined, headline: Element | undefined): Element[] {
  const parent = headline && parentOf(headline);
  if (!price || !parent || parts.some((part) => wordsOf(part).includes(price))) return parts;
  const line = newElement("p", parent, price);
  parent.childNodes.splice(parent.childNodes.indexOf(headline) + 1, 0, line);
  if (parts.some((part) => lineage(line).includes(part))) return parts;
  return parts.toSpliced(parts.indexOf(headline) + 1, 0, line);
}
