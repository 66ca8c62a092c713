import { withCode } from "../account.ts";
import { counted } from "../text.ts";
import { type Content, html, type Markup } from "./markup.ts";

/** A colour, which always comes with a word. */
export type Tone = "good" | "warn" | "bad" | "quiet";

export interface Section {
  id: string;
  title: string;
  /** One sentence that a reader could stop at. */
  lead: Content;
  body: Content;
}

export const badge = (tone: Tone, word: string): Markup => html`<span class="badge ${tone}">${word}</span>`;

/** On a narrow screen, an id wraps between its words. */
export const breakable = (id: string): Markup[] => id.split(/(?<=[._])/).map((part) => html`${part}<wbr>`);

/** A sentence, with what stands between backticks as code. */
export const prose = (sentence: string): Content =>
  withCode<Content>(
    sentence,
    (words) => words,
    (words) => html`<code>${words}</code>`,
  );

export const emptyState = (title: string, hint: Content): Markup =>
  html`<div class="empty"><strong>${title}</strong><span>${hint}</span></div>`;

export const command = (line: string): Markup => html`<code class="command">${line}</code>`;

export const more = (count: number, noun: string): Content =>
  count > 0 && html`<p class="more">And ${counted(count, `more ${noun}`)}; <code>--json</code> lists them all.</p>`;

export const figure = (label: string, value: Content, note: Content): Markup =>
  html`<div class="figure"><dt>${label}</dt><dd class="value">${value}</dd><dd class="note">${note}</dd></div>`;

export const outOf = (part: number, whole: number): Markup =>
  html`${part.toLocaleString("en")}<small> / ${whole.toLocaleString("en")}</small>`;

/** On a narrow screen each row becomes a card, its cells labelled by their column. */
export const table = (kind: string, columns: readonly string[], rows: readonly (readonly Content[])[]): Markup =>
  html`<table class="${kind}">
    <thead><tr>${columns.map((column) => html`<th scope="col">${column}</th>`)}</tr></thead>
    <tbody>${rows.map((cells) => html`<tr>${cells.map((cell, at) => html`<td data-label="${columns[at]}"><div>${cell}</div></td>`)}</tr>`)}</tbody>
  </table>`;

export const disclosure = (summary: Content, body: Content, isOpen: boolean): Markup =>
  html`<details ${isOpen && "open"}><summary>${summary}</summary><div class="inside">${body}</div></details>`;

/** `2026-03-01T09:30:00.000Z` as `2026-03-01 09:30 UTC`. */
export const moment = (iso: string): string => iso.replace(/^(.{10})T(\d\d:\d\d).*Z$/, "$1 $2 UTC");
