// Markdown libraries follow GFM, which silently drops surplus cells, rows after a blank line and tables with a short
// delimiter row. Evidence must never vanish that way, so this reads lines as a person does.

import { oneLine, refuseConflictMarkers } from "@grimoire/base";
import { proseOf } from "./markdown-prose.ts";
import { term } from "./terms.ts";

export interface Row {
  line: number;
  cells: string[];
  /** The cells as they are written, escapes included. */
  written: string[];
}

export interface Table {
  /** The heading above it, as a term. */
  section: string;
  /** Column names, as terms. Empty for rows that stand under no header. */
  columns: string[];
  rows: Row[];
  line: number;
  lastLine: number;
}

export interface Bullet {
  /** As a term. */
  label: string;
  value: string;
  line: number;
}

export interface Page {
  /** The lines that a reader sees: comments and fenced code are blanked. */
  lines: string[];
  headings: { title: string; line: number }[];
  bullets: Bullet[];
  tables: Table[];
}

const HEADING = /^ {0,3}#{1,6}\s+(.*)$/;
const BULLET = /^\s*[-*+]\s+([^:|]{1,80}):(?:\*\*|__)?(.*)$/;
const DELIMITER = /^(?=.*-)(?=.*\|)[\s|:>-]+$/;

export function parseMarkdown(text: string, path: string): Page {
  refuseConflictMarkers(text, path);
  const { lines } = proseOf(text.normalize("NFC"));
  const page: Page = { lines, headings: [], bullets: [], tables: [] };
  let table: Table | undefined;

  const openTable = (line: number, columns: string[]): Table => {
    const opened = { section: page.headings.at(-1)?.title ?? "", columns, rows: [], line, lastLine: line };
    page.tables.push(opened);
    return opened;
  };

  for (const [index, raw] of lines.entries()) {
    const line = index + 1;
    const content = raw.replace(/^[\s>]+/, "").trimEnd();
    const heading = HEADING.exec(raw);
    const bullet = BULLET.exec(raw);
    if (heading) {
      page.headings.push({ title: term((heading[1] ?? "").replace(/ #+ *$/, "")), line });
      table = undefined;
    } else if (bullet) {
      page.bullets.push({ label: term(bullet[1] ?? ""), value: unescapeText(bullet[2] ?? ""), line });
    } else if (DELIMITER.test(content)) {
      if (table) table.lastLine = line;
    } else if (content.includes("|")) {
      if (DELIMITER.test(lines[index + 1] ?? "") && !RECORD_ID.test(content)) {
        table = openTable(line, splitCells(content, 0).map(term));
      } else if (content.startsWith("|") || table?.lastLine === index || RECORD_ID.test(content)) {
        table ??= openTable(line, []);
        const written = splitCells(content, table.columns.length);
        table.rows.push({ line, cells: written.map(unescapeText), written });
        table.lastLine = line;
      }
    }
  }
  return page;
}

/** A line that starts with an id such as AC-001 is a row wherever it stands. */
const RECORD_ID = /^[|\s*`_]*[a-z]{2}-\d+/i;

/** A pipe between backticks is text, unless the row only has its width with that pipe as a border. */
function splitCells(content: string, width: number): string[] {
  const split = (token: RegExp) => {
    const cells = [""];
    for (const part of content.match(token) ?? []) {
      if (part === "|") cells.push("");
      else cells[cells.length - 1] += part;
    }
    return cells.slice(cells[0] === "" ? 1 : 0, cells.at(-1) === "" ? -1 : undefined).map((cell) => cell.trim());
  };
  const plain = split(/\\.|[^\\|]+|./g);
  return plain.length === width ? plain : split(/\\.|`[^`]*`|[^\\|`]+|./g);
}

const unescapeText = (text: string): string => text.replace(/\\([\\|<[\]*_#~&])/g, "$1").trim();

/** A user's text on one line, unable to end its cell or to become markup, which a formatter would then rewrite. */
export const markdownText = (text: string): string =>
  oneLine(text).replace(mayEmphasise(text) ? /[\\|<[*_]/g : /[\\|<[*]/g, "\\$&");

/** Prettier 3.6 takes `a_b_` for emphasis too. Names such as `_private` and `snake_case_name` stay as they are. */
const mayEmphasise = (text: string): boolean => /_.*_(?![A-Za-z0-9])/s.test(text);

export const tableRow = (cells: readonly string[]): string => `| ${cells.map(markdownText).join(" | ")} |`;

export const markdownTable = (columns: readonly string[], rows: readonly (readonly string[])[]): string =>
  [tableRow(columns), `|${"---|".repeat(columns.length)}`, ...rows.map(tableRow)].join("\n");

export const bulletOf = (page: Page, label: string): Bullet | undefined =>
  page.bullets.find((bullet) => bullet.label === label);

/** Sets the value of `- Label: value`, keeping the label as it is written. Without such a bullet, nothing changes. */
export function setBullet(text: string, label: string, markdown: string): string {
  const bullet = bulletOf(parseMarkdown(text, ""), label);
  if (!bullet) return text;
  const lines = text.split("\n");
  const opening = /^[^:]*:(?:\*\*|__)?/.exec(lines[bullet.line - 1] ?? "")?.[0];
  return lines.with(bullet.line - 1, `${opening} ${markdown}`).join("\n");
}

/** Rewrites some cells of a row, by column index, and leaves the others as they are written. */
export function setCells(text: string, row: Row, values: ReadonlyMap<number, string>): string {
  const cells = Array.from({ length: Math.max(row.written.length - 1, ...values.keys()) + 1 }, (_, index) => {
    const value = values.get(index);
    return value === undefined ? (row.written[index] ?? "") : markdownText(value);
  });
  return text
    .split("\n")
    .with(row.line - 1, `| ${cells.join(" | ")} |`)
    .join("\n");
}

export const insertAfter = (text: string, line: number, added: string): string =>
  text.split("\n").toSpliced(line, 0, added).join("\n");

/** Whether a value says nothing: empty, a dash, or a word such as TODO. */
export const isPlaceholder = (value: string | undefined): boolean =>
  /^(?:[-–—?.…\s]*|todo(?::.*)?|tbd|fixme|xxx+|n\/a|<[a-z :]*>)$/.test(term(value ?? ""));
