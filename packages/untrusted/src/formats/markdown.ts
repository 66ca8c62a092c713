// Markdown may hold HTML, and so may hide text from whoever reads it rendered. All the rest passes through as it came.
import { html } from "parse5";
import { rulesOf } from "../css/rules.ts";
import { sourcesOf } from "../css/sources.ts";
import { type Node, parseHtml } from "../dom/tree.ts";
import { attemptsForgery } from "../envelope/clean.ts";
import { rewrite } from "../rewrite.ts";
import { lookAt } from "../visibility/hidden.ts";
import { fragmentOf, type Reading, type Request, shortened } from "./reading.ts";

const FENCE =
  /^[ \t>]*(?:[-*+] +|\d+[.)] +)?(?<fence>`{3,}(?=[^`\n]*$)|~{3,})[^\n]*(?:[\s\S]*?\n[ \t>]*\k<fence>[`~]*[ \t]*\r?$|[\s\S]*)/;
/** Indented lines are code after a paragraph or a heading. After an item or a tag, they belong to it. */
const INDENTED = /(?<=^(?![\s<]|[-*+] |\d+[.)] )[^\n]{1,500}\n\r?\n)(?: {4}|\t)[\s\S]*?(?=\n {0,3}\S|(?![\s\S]))/;
const SPAN = /(?<!`)(?<ticks>`{1,9})(?!`)(?:[^\n]|\n(?!\s*\n)){1,1000}?(?<!`)\k<ticks>(?!`)/;
const MARKUP = /(?<markup><!--[\s\S]*?(?:-->|(?![\s\S]))|<\/?(?<tag>[a-z][a-z\d-]*)(?:\s[^<>]*)?\/?>)/;
/** A definition that nothing links to is how Markdown writes a comment. */
const REMARK = /^ {0,3}\[[^\]\n]*\]: +(?:#|<>) +["'(][^\n]*/;
const TOKEN = new RegExp(
  [FENCE, INDENTED, SPAN, MARKUP, REMARK, /\\[<`[]|</].map(({ source }) => source).join("|"),
  "gim",
);
const LINK = /!?\[((?:[^[\]\n]|\[[^[\]\n]*\]){0,500})\]\((?:[^()\s]|\([^()\s]*\)){0,2048}(?: "[^"\n]*")?\)/;
const LINK_OR_CODE = new RegExp([LINK, FENCE, INDENTED, SPAN].map(({ source }) => source).join("|"), "gm");
const HEADING_OR_CODE = new RegExp(`^(#{1,6}) +([^\\n]+)|${FENCE.source}`, "gm");

export function readMarkdown(source: string, { url, links }: Request): Reading {
  const { text: visible, hidden } = withoutHidden(source);
  const text = links ? visible : withoutLinks(withoutLinks(visible));
  const fragment = fragmentOf(url).toLowerCase();
  let [title, anchor]: [string?, number?] = [];
  for (const { 1: level, 2: heading, index } of text.matchAll(HEADING_OR_CODE)) {
    if (level === "#" && heading) title ??= shortened(heading.trim());
    if (heading && fragment && slugOf(heading) === fragment) anchor ??= index;
  }
  return { text, hidden, title, anchor, tampering: attemptsForgery(source) };
}

function withoutHidden(source: string): Pick<Reading, "text" | "hidden"> {
  const closed = new Set<string>();
  for (const { groups } of source.matchAll(TOKEN))
    if (groups?.markup?.startsWith("</")) closed.add(groups.tag?.toLowerCase() ?? "");
  // The same text, letter for letter, in which only real markup is left for the HTML parser to find.
  const page = rewrite(source, TOKEN, ({ 0: token, groups }) => {
    if (groups?.markup && (!groups.tag || isHtmlTag(groups.tag, token, closed))) return token;
    return /^ *\[/.test(token) ? `<!--${"x".repeat(token.length - 7)}-->` : rewrite(token, /</g, () => "_");
  });
  if (!page.includes("<")) return { text: source };

  const start = "<!doctype html><body>";
  const document = parseHtml(start + page, { sourceCodeLocationInfo: true });
  const { unseen, counts } = lookAt(document, rulesOf(document, sourcesOf(document, "about:blank"), new Map()));
  let [text, copied] = ["", 0];
  for (const [from, to] of [...unseen].flatMap(rangeOf).sort(([a], [b]) => a - b)) {
    text += source.slice(copied, Math.max(copied, from - start.length));
    copied = Math.max(copied, to - start.length);
  }
  return { text: text + source.slice(copied), hidden: counts };
}

/** `List<T>` and MDX's `<Video>` are text, and so is a `<select>` that a sentence mentions and nothing closes. */
function isHtmlTag(name: string, token: string, closed: ReadonlySet<string>): boolean {
  if (/\s(?:hidden|style|class)\b/i.test(token) || token.startsWith("</")) return true;
  const lower = name.toLowerCase();
  const isKnown = (name === lower || name === name.toUpperCase()) && html.getTagID(lower) !== html.TAG_ID.UNKNOWN;
  return isKnown && (closed.has(lower) || lower === "p" || lower === "li");
}

function rangeOf(node: Node): [from: number, to: number][] {
  const location = "sourceCodeLocation" in node ? node.sourceCodeLocation : undefined;
  return location ? [[location.startOffset, location.endOffset]] : [];
}

/** One pass takes a link, and a second the picture that was within it. */
function withoutLinks(text: string): string {
  return rewrite(text, LINK_OR_CODE, ([token, words]) => words ?? token);
}

function slugOf(heading: string): string {
  return heading
    .slice(0, 300)
    .trim()
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");
}
