import type { AuditReport, FileDiff } from "../../generated/results.ts";
import { fromTop, type ReportView } from "../view.ts";
import { changeSections, changeSummary } from "./change.ts";
import { dispatchSection } from "./dispatch.ts";
import { findingsSection, projectsSection } from "./findings.ts";
import { frame } from "./frame.ts";
import { moment } from "./parts.ts";
import { scoreSection } from "./score.ts";
import { serversSection } from "./servers.ts";
import { summary } from "./summary.ts";
import { tasksSection } from "./tasks.ts";
import { traceabilitySection } from "./traceability.ts";

const AUDIT_SECTIONS = [scoreSection, tasksSection, traceabilitySection, serversSection, dispatchSection];

export function toHtml(verdict: ReportView, audit: AuditReport | undefined, diff: FileDiff[] | undefined): string {
  const { command, ok, account, scope } = verdict;
  const folder = scope === "." ? undefined : scope;
  if (account) {
    const sections = changeSections(verdict, account, fromTop(diff, verdict));
    return frame({
      command,
      ok,
      word: account.verdict,
      name: folder,
      summary: changeSummary(account),
      sections,
      footer: undefined,
    });
  }

  const sections = [
    ...(verdict.projects.length > 1 ? [projectsSection(verdict)] : []),
    findingsSection(verdict),
    ...(audit ? AUDIT_SECTIONS.map((section) => section(audit)) : []),
  ];
  return frame({
    command,
    ok,
    name: audit?.project ?? folder,
    summary: summary(verdict, audit),
    sections,
    footer: audit && `Made on ${moment(audit.generated_at)} from the project's own files and records.`,
  });
}
