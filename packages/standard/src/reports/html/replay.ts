// The page of `examine --last`: each commit, which unfolds into its own account.
import type { FileDiff, ReplayReport } from "../../generated/results.ts";
import { counted } from "../text.ts";
import { fromTop, viewOf } from "../view.ts";
import { changeSections, VERDICT_TONES } from "./change.ts";
import { frame } from "./frame.ts";
import { html } from "./markup.ts";
import { badge, emptyState, prose } from "./parts.ts";

export function replayPage(
  report: ReplayReport,
  top: string | undefined,
  diffs: Readonly<Record<string, FileDiff[]>>,
): string {
  const { commits, totals } = report;
  const verdict = totals.fail > 0 ? "fail" : totals.review > 0 ? "review" : "pass";
  const rows = commits.map((one) => {
    const [view, id] = [viewOf(one, top), one.commit.slice(0, 7)];
    const sections = view.account ? changeSections(view, view.account, fromTop(diffs[one.commit], view), `${id}-`) : [];
    return html`<details class="commit"><summary>${badge(VERDICT_TONES[one.verdict], one.verdict)}
      <span class="title"><code>${id}</code> ${one.subject}<span class="said">${prose(one.not_run ?? one.summary)}</span></span></summary>
      <div class="inside">${sections.map(({ title, body }) => html`<h3>${title}</h3>${body}`)}</div></details>`;
  });
  const none = emptyState("No commit", "None touches code and has a parent.");
  const lead = "The newest first, each against its parent, with the dependencies of today.";
  return frame({
    command: "examine",
    ok: report.ok,
    word: verdict,
    summary: html`<div class="card summary"><div class="verdict ${VERDICT_TONES[verdict]}"><div>
      <p class="stamp">${verdict}</p>
      <h1 class="sentence">${counted(commits.length, "commit")}: ${totals.pass} pass, ${totals.review} review, ${totals.fail} fail</h1>
    </div></div></div>`,
    sections: [
      { id: "commits", title: "Commits", lead, body: html`<div class="card">${rows.length > 0 ? rows : none}</div>` },
    ],
    footer: undefined,
  });
}
