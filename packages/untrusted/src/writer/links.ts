import { attribute, type Element, textOf } from "../dom/tree.ts";
import { type Context, spend } from "./context.ts";

const LONGEST_URL = 2048;

/** A link's target, unless it tells the reader nothing new: a place on this page, its own words, or a link met before. */
export function linkTarget(link: Element, context: Context): string | undefined {
  const url = absolute(attribute(link, "href"), context);
  if (!url || (url.includes("#") && withoutFragment(url) === withoutFragment(context.page.url))) return undefined;
  const { linked } = context.progress;
  const words = textOf(link).trim();
  const key = `${url} ${words}`;
  if (words === url || linked.has(key)) return undefined;
  linked.add(key);
  return context.page.mask(url);
}

export function imageTarget(image: Element, context: Context): string | undefined {
  const url = absolute(attribute(image, "src"), context);
  return url && context.page.mask(url);
}

/** Only addresses that a reader could follow: no `javascript:`, no `data:`. */
function absolute(reference: string | undefined, context: Context): string | undefined {
  const { base, links } = context.page;
  if (!links || reference === undefined || reference.length > LONGEST_URL) return undefined;
  spend(context, base.length);
  if (!URL.canParse(reference, base)) return undefined;
  const { href, protocol } = new URL(reference, base);
  spend(context, reference.length);
  if (!["http:", "https:", "mailto:"].includes(protocol)) return undefined;
  return href.replace(/[() <>]/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`);
}

const withoutFragment = (url: string) => url.split("#", 1)[0];
