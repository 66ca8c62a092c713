import { attribute, type Element, isElement, named } from "../dom/tree.ts";

/** How much text an element holds, in characters. */
interface Mass {
  text: number;
  /** The part of it that is in links and buttons. */
  linked: number;
  /** The part of it that is in sentences, code, formulas and tables of data. */
  prose: number;
}

export type Scale = (element: Element) => Mass;

const NOTHING: Mass = { text: 0, linked: 0, prose: 0 };
/** The fewest characters, outside links, that make a block a sentence rather than a label. */
const SENTENCE = 50;
/** A character of these scripts says about as much as three letters. */
const DENSE = /[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]/;
const INLINE = new Set(
  "a abbr b bdi bdo big br button cite code data del dfn em font i img ins kbd label mark math q s samp small span strike strong sub sup time tt u var wbr".split(
    " ",
  ),
);

export const isInline = (element: Element) => INLINE.has(element.tagName);
export const isHeading = named("h1", "h2", "h3", "h4", "h5", "h6");
/** Within these, a class such as `comment` or `tags` is a highlighter's. */
export const isVerbatim = named("pre", "code", "math", "svg");

function sizeOf(text: string): number {
  const size = text.trim().length;
  return DENSE.test(text) ? size * 2.5 : size;
}

/** Weighs every element of a tree as it is now. */
export function weigh(root: Element): Scale {
  const masses = new Map<Element, Mass>();

  /** `block` gathers the text that stands directly in the nearest block. */
  function visit(element: Element, block: Mass, inLink: boolean): Mass {
    const mass = { ...NOTHING };
    const own = isInline(element) ? block : { ...NOTHING };
    const isLink =
      inLink || element.tagName === "button" || (element.tagName === "a" && attribute(element, "href") !== undefined);
    for (const child of element.childNodes) {
      if (isElement(child)) add(mass, visit(child, own, isLink));
      if (!("value" in child)) continue;
      const text = sizeOf(child.value);
      for (const sum of [mass, own]) add(sum, { text, linked: isLink ? text : 0, prose: 0 });
    }
    if (element.tagName === "pre") mass.prose = mass.text;
    else if (own !== block && !isHeading(element) && own.text - own.linked >= SENTENCE) mass.prose += own.text;
    if (mass.text > 0) masses.set(element, mass);
    return mass;
  }

  visit(root, { ...NOTHING }, false);
  return (element) => masses.get(element) ?? NOTHING;
}

function add(sum: Mass, { text, linked, prose }: Mass): void {
  sum.text += text;
  sum.linked += linked;
  sum.prose += prose;
}
