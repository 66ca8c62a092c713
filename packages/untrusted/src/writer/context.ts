import { type Element, lineage } from "../dom/tree.ts";
import { tooComplex } from "../failure.ts";
import type { Flow } from "./flow.ts";
import { indent } from "./syntax.ts";

/** Why a part is there although the page does not show it at first. `name` is that of the control that opens it. */
export interface Label {
  kind: "folded" | "streamed";
  name: string;
}

/** What the writer is told of a page. */
export interface Page {
  /** The page's own address, and the one that its links are relative to. */
  url: string;
  base: string;
  links: boolean;
  /** Makes an address fit to be shown. */
  mask(address: string): string;
  labels: ReadonlyMap<Element, Label>;
  /** The element that the URL's fragment names. */
  target: Element | undefined;
}

export interface Context {
  page: Page;
  /** The marks that are open, which an inner element does not repeat. */
  marks: readonly string[];
  /** How many lists and quotes are open. */
  nesting: number;
  progress: Progress;
}

/** Shared by the whole page. */
interface Progress {
  flow: Flow;
  /** How many more characters may be added to its text. */
  budget: number;
  /** The links that have been written, each with its words. */
  linked: Set<string>;
  /** The target and its ancestors, and how many blocks came before the last of them that was written. */
  way: ReadonlySet<Element>;
  reached?: number;
}

/** Link targets, indentation and table padding let a small page ask for a huge text. */
const MOST_ADDED = 16_000_000;

export function startWriting(page: Page, flow: Flow): Context {
  const way = new Set(page.target && lineage(page.target));
  return { page, marks: [], nesting: 0, progress: { flow, budget: MOST_ADDED, linked: new Set(), way } };
}

export const opening = (mark: string, context: Context): Context => ({ ...context, marks: [...context.marks, mark] });
export const deeper = (context: Context): Context => ({ ...context, nesting: context.nesting + 1 });

export function indented(text: string, first: string, rest: string, context: Context): string {
  // Each level makes a whole copy, so depth multiplies the memory that a text needs.
  spend(context, text.length);
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) spend(context, rest.length);
  return indent(text, first, rest);
}

export function spend({ progress }: Context, characters: number): void {
  progress.budget -= characters;
  if (progress.budget < 0) throw tooComplex(`its links and layout need more than ${MOST_ADDED} characters`);
}
