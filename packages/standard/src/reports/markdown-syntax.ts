import { oneLine } from "@grimoire/base";
import { showable } from "./text.ts";

/** What a forge turns into a link, a mention, a reference or an emoji even when it is escaped, but never in code. */
const LIVE = /@|:\/\/|www\.|[#!~%&$]\w|:[\w+-]+:/i;
const TOO_LONG = /^(.{600}).+/su;

const clipped = (words: string): string => showable(oneLine(words).replace(TOO_LONG, "$1…"));

const fenceFor = (content: string, least: number): string =>
  "`".repeat((content.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));

function span(content: string): string {
  const [fence, gap] = [fenceFor(content, 1), content.includes("`") ? " " : ""];
  return `${fence}${gap}${content}${gap}${fence}`;
}

const escaped = (words: string): string => words.replace(/[\\`*_~[\]<>&|$#]/g, "\\$&");

/** Someone's words, on one line, for a paragraph or a cell. They never open a line, where `-` or `1.` would count. */
export const text = (words: string): string =>
  clipped(words).replace(/[^ |]+|\|/g, (word) => (LIVE.test(word) ? span(word) : escaped(word)));

/** A pipe stays outside the span, since tables disagree on how to escape one inside. */
export const code = (words: string): string =>
  clipped(words).replace(/[^|]+|\|/g, (part) => (part === "|" ? "\\|" : span(part)));

export function codeBlock(content: string, language: string): string {
  const fence = fenceFor(content, 3);
  return `${fence}${language}\n${showable(content)}\n${fence}`;
}

/** The first row is the header. Cells are Markdown already. */
export function table([header = [], ...rows]: readonly (readonly (string | number)[])[]): string {
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

/** Blocks with a blank line between them, absent ones left out. */
export const blocks = (...parts: (string | false | null | undefined)[]): string => parts.filter(Boolean).join("\n\n");

export const folded = (summary: string, content: string): string =>
  blocks(`<details><summary>${summary}</summary>`, content, "</details>");

/** As many of the first parts as fit in `room` characters. */
export function fitting(parts: readonly string[], room: number): string[] {
  let left = room;
  const cut = parts.findIndex(({ length }) => {
    left -= length + 2;
    return left < 0;
  });
  return parts.slice(0, cut < 0 ? undefined : cut);
}

/** Those of the items of a list that fit, and a count of the others. */
export function listed(items: readonly string[], room: number, between = "\n\n"): string {
  const shown = fitting(items, room);
  const more = items.length - shown.length;
  return blocks(shown.join(between), more > 0 && `… and ${more} more; ${code("--json")} lists them all.`);
}
