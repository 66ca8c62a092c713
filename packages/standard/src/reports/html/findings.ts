import { groupBy } from "@grimoire/base";
import { isCheckId } from "../../findings/catalogue.ts";
import { explainCheck } from "../../findings/explain.ts";
import { counted, splitAdvice } from "../text.ts";
import { adviceOn, type Entry, labelOf, type ReportView } from "../view.ts";
import { html, type Markup } from "./markup.ts";
import { badge, breakable, command, disclosure, emptyState, more, type Section, table } from "./parts.ts";

export const TONES = { error: "bad", warning: "warn", info: "quiet", waived: "quiet" } as const;
const MOST_OF_A_KIND = 50;
/** Up to this many findings are all unfolded. Beyond, only errors are. */
const FEW = 4;

export function findingsSection({ entries }: ReportView): Section {
  const groups = [...groupBy(entries, (entry) => `${labelOf(entry)} ${entry.id}`).values()];
  const none = emptyState("No finding", "Every check that applies has passed.");
  return {
    id: "findings",
    title: "Findings",
    lead: "Only an error fails the verdict. Run the commands from the repository's top.",
    body: html`<div class="card">${groups.length > 0 ? groups.map((some) => group(some, entries.length <= FEW)) : none}</div>`,
  };
}

function group(entries: [Entry, ...Entry[]], isOpen: boolean): Markup {
  const [first] = entries;
  const label = labelOf(first);
  const why = isCheckId(first.id) ? explainCheck(first.id).explanation : first.explanation;
  const summary = html`${badge(TONES[label], label)}<code class="name check">${breakable(first.id)}</code>
    <span class="preview">${first.message}</span><span class="aside">${entries.length > 1 && `× ${entries.length}`}</span>`;
  const body = html`<ul class="findings">${entries.slice(0, MOST_OF_A_KIND).map(finding)}</ul>
    ${more(entries.length - MOST_OF_A_KIND, "finding")}
    ${why && html`<p class="why">${why}</p>`}`;
  return disclosure(summary, body, isOpen || label === "error");
}

function finding(entry: Entry): Markup {
  const [prose, line] = splitAdvice(adviceOn(entry));
  return html`<li>
    <p class="message">${entry.message}</p>
    <p class="place"><code>${entry.path}:${entry.line}</code></p>
    <p class="remedy">${prose} ${line && command(line)}</p>
  </li>`;
}

export function projectsSection({ projects }: ReportView): Section {
  const rows = projects.map(({ path, profile, ok, error, error_count, warning_count }) => [
    html`<code class="name">${path}</code>`,
    badge(ok ? "good" : "bad", error ? "not judged" : ok ? "pass" : "fail"),
    profile ?? "unknown",
    error_count,
    warning_count,
  ]);
  return {
    id: "projects",
    title: "Projects",
    lead: `${projects.filter(({ ok }) => ok).length} of ${counted(projects.length, "project")} passed.`,
    body: html`<div class="card">${table("projects", ["Project", "Verdict", "Profile", "Errors", "Warnings"], rows)}</div>`,
  };
}
