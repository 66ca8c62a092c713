// The page of a change: its verdict, what a person must decide, the gaps, and the diff.
import type { FileDiff, NewTest } from "../../generated/results.ts";
import { type Account, partOf, splitMessage } from "../account.ts";
import { counted, splitAdvice } from "../text.ts";
import { adviceOn, type Entry, labelOf, type ReportView } from "../view.ts";
import { criteriaSection } from "./criteria.ts";
import { diffIn, talliesOf } from "./diff.ts";
import { TONES } from "./findings.ts";
import { type Content, html, type Markup } from "./markup.ts";
import { badge, command, disclosure, more, prose, type Section } from "./parts.ts";

export const VERDICT_TONES = { pass: "good", review: "warn", fail: "bad" } as const;
const MOST = { findings: 100, tests: 200, unfolded: 8 };

export function changeSummary({ verdict, summary, facts, output, lines }: Account): Markup {
  const tallies = talliesOf(lines).map(({ mark, meaning }) => html`<li>${mark} ${meaning}</li>`);
  return html`<div class="card summary">
    <div class="verdict ${VERDICT_TONES[verdict]}">
      <div><p class="stamp">${verdict}</p><h1 class="sentence">${prose(summary)}</h1><p class="lead">${facts.join(" · ")}</p></div>
    </div>
    ${tallies.length > 0 && html`<ul class="tallies" aria-label="Changed lines">${tallies}</ul>`}
    ${output && disclosure("The end of the tests' output", html`<pre>${output}</pre>`, true)}
  </div>`;
}

/** `prefix` keeps the ids of several changes apart on one page. */
export function changeSections(
  { entries }: ReportView,
  account: Account,
  diff: readonly FileDiff[],
  prefix = "",
): Section[] {
  const { criteria, newTests, lines } = account;
  const ids = new Map(entries.map((entry, at) => [entry, `${prefix}finding-${at + 1}`]));
  const idOf = (entry: Entry) => ids.get(entry) ?? "";
  const shown = new Map(diff.map(({ path, rows }) => [path, rows]));
  function placeOf(entry: Entry): Content {
    const place = html`<code>${entry.path}:${entry.line}</code>`;
    const isShown = shown.get(entry.path)?.some(({ kind, line }) => kind !== "removed" && line === entry.line);
    return entry.path !== "." && (isShown ? html`<a href="#${idOf(entry)}">${place}</a>` : place);
  }
  function listOf(part: ReturnType<typeof partOf>, title: string, lead: string, item: typeof decision): Section[] {
    const all = entries.filter((entry) => partOf(entry) === part);
    const items = all.slice(0, MOST.findings).map((entry) => item(entry, placeOf(entry)));
    const body = html`<ul class="card items">${items}</ul>${more(all.length - items.length, "finding")}`;
    return all.length > 0 ? [{ id: `${prefix}${part}s`, title, lead, body }] : [];
  }

  const files = { id: `${prefix}diff`, title: "The change", lead: `${counted(diff.length, "file")}.` };
  return [
    ...listOf("decision", "To decide", "An error refuses the change. A warning asks for your judgement.", decision),
    ...listOf("gap", "Gaps in the tests", "Changed code that could be wrong while the tests stay green.", brief),
    ...(criteria.length > 0 ? [criteriaSection(criteria)] : []),
    ...(diff.length > 0 ? [{ ...files, body: diffIn({ diff, lines, entries, idOf }) }] : []),
    ...(newTests.length > 0 ? [testsSection(newTests, prefix)] : []),
    ...listOf("note", "Notes", "These change no verdict.", brief),
  ];
}

function decision(entry: Entry, place: Content): Markup {
  const { sentence, evidence } = splitMessage(entry.message);
  const [advice, line] = splitAdvice(adviceOn(entry));
  const rows = evidence.map(
    ([label, text]) => html`<div class="${label}"><dt>${label}</dt><dd><code>${text}</code></dd></div>`,
  );
  return html`<li>
    <p class="head">${badge(TONES[labelOf(entry)], labelOf(entry))}<code class="name">${entry.id}</code><span class="place">${place}</span></p>
    <p class="message">${prose(sentence)}</p>
    ${rows.length > 0 && html`<dl class="evidence">${rows}</dl>`}
    <p class="remedy dim">${advice} ${line && command(line)}</p>
    ${entry.explanation && html`<p class="why">${entry.explanation}</p>`}
  </li>`;
}

const brief = (entry: Entry, place: Content): Markup =>
  html`<li class="brief"><span class="place">${place}</span><p>${prose(entry.message)}${entry.waived && ` ${adviceOn(entry)}`}</p></li>`;

function testsSection(tests: readonly NewTest[], prefix: string): Section {
  const items = tests
    .toSorted((a, b) => Number(a.proven) - Number(b.proven))
    .slice(0, MOST.tests)
    .map(({ name, grade, proven, meaning }) => {
      const word = grade === "preserved" ? "holds" : proven ? "proven" : "not proven";
      return html`<li class="head">${badge(proven ? "good" : "quiet", word)}<p class="title"><code class="name">${name}</code> <span class="dim">${meaning}</span></p></li>`;
    });
  const rest = items.slice(MOST.unfolded);
  return {
    id: `${prefix}tests`,
    title: "New tests",
    lead: "Each was run on the old code too.",
    body: html`<div class="card"><ul class="items">${items.slice(0, MOST.unfolded)}</ul>
      ${rest.length > 0 && disclosure(counted(rest.length, "more test"), html`<ul class="items">${rest}</ul>`, false)}</div>
      ${more(tests.length - items.length, "test")}`,
  };
}
