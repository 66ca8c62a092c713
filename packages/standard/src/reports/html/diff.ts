// The changed files, with each changed statement marked, and the findings beside their lines.
import { groupBy } from "@grimoire/base";
import type { ChangedLine, FileDiff } from "../../generated/results.ts";
import { partOf, splitMessage } from "../account.ts";
import { counted } from "../text.ts";
import { type Entry, labelOf } from "../view.ts";
import { TONES } from "./findings.ts";
import { type Content, html, type Markup } from "./markup.ts";
import { more, prose } from "./parts.ts";

/** Each has a sign and a word, so that nothing rests on its colour. */
const STATUSES = {
  checked: { tone: "good", sign: "✓", word: "checked", meaning: "a test fails when it is made wrong" },
  unchecked: { tone: "warn", sign: "!", word: "unchecked", meaning: "it runs, and some fault in it fails no test" },
  not_run: { tone: "bad", sign: "✕", word: "not run", meaning: "no test runs it" },
  not_examined: { tone: "quiet", sign: "?", word: "not examined", meaning: "no mutant of it was tried" },
} as const;

const SIGNS = { added: "+", removed: "−", same: "" };
const MOST = { rows: 12_000, unmarkedRows: 400, columns: 400 };
/** A browser lays out only the blocks that are in sight. */
const ROWS_A_BLOCK = 100;

/** How many lines have each status, for those that some have. */
export const talliesOf = (lines: readonly ChangedLine[]): { mark: Markup; meaning: string }[] =>
  Object.entries(STATUSES).flatMap(([status, { tone, sign, word, meaning }]) => {
    const count = lines.filter((line) => line.status === status).length;
    return count > 0 ? { mark: html`<span class="mark ${tone}">${sign} ${count} ${word}</span>`, meaning } : [];
  });

interface Shown {
  /** With paths from the repository's top. */
  diff: readonly FileDiff[];
  lines: readonly ChangedLine[];
  entries: readonly Entry[];
  /** Where a link to a finding's line leads. */
  idOf(entry: Entry): string;
}

/** The files that have findings come first, then those that have marks. */
export function diffIn({ diff, lines, entries, idOf }: Shown): Markup {
  const [marks, findings] = [groupBy(lines, ({ path }) => path), groupBy(entries, ({ path }) => path)];
  const rankOf = ({ path }: FileDiff) => (findings.has(path) ? 0 : marks.has(path) ? 1 : 2);
  let room = MOST.rows;
  const files = diff
    .toSorted((a, b) => rankOf(a) - rankOf(b))
    .map((file) => {
      const shown = file.rows.slice(0, Math.max(0, Math.min(room, rankOf(file) < 2 ? room : MOST.unmarkedRows)));
      room -= shown.length;
      const own = marks.get(file.path) ?? [];
      const body = html`${rowsIn(shown, own, findings.get(file.path) ?? [], idOf)}${more(file.rows.length - shown.length, "line")}`;
      const isOpen = rankOf(file) < 2 || (file.status !== "deleted" && file.rows.length <= 60);
      return html`<details class="card file" ${isOpen && "open"}><summary>${headOf(file, own)}</summary>${body}</details>`;
    });
  return html`${files}`;
}

function headOf({ path, status, rows }: FileDiff, lines: readonly ChangedLine[]): Markup {
  const count = (wanted: string) => rows.filter(({ kind }) => kind === wanted).length;
  const tallies = talliesOf(lines).map(({ mark }) => mark);
  const size = rows.length > 0 ? `+${count("added")} −${count("removed")}` : "no text";
  return html`<code class="name path">${path}</code>${tallies}<span class="aside">${status !== "edited" && `${status}, `}${size}</span>`;
}

function rowsIn(rows: FileDiff["rows"], lines: readonly ChangedLine[], entries: readonly Entry[], idOf: Shown["idOf"]) {
  const marks = new Map(lines.map((one) => [one.line, one]));
  const findings = groupBy(entries, ({ line }) => `${line}`);
  let lastTests = "";
  const all = rows.map(({ kind, line, text }, at): Content => {
    const skipped = line - (rows[at - 1]?.line ?? 0) - (rows[at - 1]?.kind === "removed" ? 0 : 1);
    const mark = kind === "removed" ? undefined : marks.get(line);
    const status = mark && STATUSES[mark.status];
    const tests = mark?.checked_by?.map((name) => name.replace(/^.*(?: > |::)/, "")).join(", ") ?? "";
    const by =
      tests !== "" &&
      tests !== lastTests &&
      html`<span class="by" title="${mark?.checked_by?.join("\n")}">by “${tests}”</span>`;
    if (mark) lastTests = tests;
    const beside = kind === "removed" ? [] : (findings.get(`${line}`) ?? []);
    return html`${skipped > 0 && html`<p class="skipped">${counted(skipped, "unchanged line")}</p>`}<div class="row ${kind} ${status?.tone}"><span class="number">${kind !== "removed" && line}</span><span class="sign">${SIGNS[kind]}</span><code>${text.slice(0, MOST.columns)}${text.length > MOST.columns && "…"}</code>${status && html`<span class="verdict-of"><span class="mark">${status.sign} ${status.word}</span>${by}</span>`}</div>${beside.map((entry) => besideLine(entry, idOf(entry)))}`;
  });
  const blocks = Array.from({ length: Math.ceil(all.length / ROWS_A_BLOCK) }, (_, at) =>
    all.slice(at * ROWS_A_BLOCK, (at + 1) * ROWS_A_BLOCK),
  );
  return blocks.map((block, at) => html`<div class="rows ${at > 0 && "later"}">${block}</div>`);
}

function besideLine(entry: Entry, id: string): Markup {
  const label = partOf(entry) === "note" ? "note" : labelOf(entry);
  return html`<p class="beside ${TONES[labelOf(entry)]}" id="${id}"><strong>${label}</strong> ${prose(splitMessage(entry.message).sentence)}</p>`;
}
