import { failure } from "@grimoire/base";
import type { AuditReport, FileDiff, ReplayReport } from "../generated/results.ts";
import { toGithub } from "./github.ts";
import { toHtml } from "./html/page.ts";
import { replayPage } from "./html/replay.ts";
import { toJunit } from "./junit.ts";
import { toMarkdown } from "./markdown.ts";
import { toSarif } from "./sarif.ts";
import { type Report, type ReportView, viewOf } from "./view.ts";

export type ReportFormat = "sarif" | "junit" | "github" | "markdown" | "html";

export interface FormatOptions {
  format: ReportFormat;
  /**
   * The folder that paths and remedies start from; CI wants `repositoryTop(report.project_root)`.
   * Default: the project's root. A combined report has its own.
   */
  top?: string | undefined;
  /** For `html` and `markdown`: an audit of the same project, shown below the findings of `verify`. */
  audit?: AuditReport | undefined;
  /** For the `html` of a change: what `diffOf` gives. For a replay, that of each commit, by its id. */
  diff?: FileDiff[] | Record<string, FileDiff[]> | undefined;
}

const FORMATS: Record<
  ReportFormat,
  (view: ReportView, audit: AuditReport | undefined, diff: FileDiff[] | undefined) => string
> = {
  sarif: toSarif,
  junit: toJunit,
  github: toGithub,
  markdown: toMarkdown,
  html: toHtml,
};

/** A report as a document. That of a replay can only be `html`. Reads no file and no clock. */
export function formatReport(report: Report | ReplayReport, { format, top, audit, diff }: FormatOptions): string {
  if (!Object.hasOwn(FORMATS, format)) {
    const remedy = `Use one of: ${Object.keys(FORMATS).join(", ")}.`;
    throw failure("unknown_format", `There is no report format named "${format}".`, remedy);
  }
  if (report.schema === "grimoire.replay/v1") {
    if (format === "html") return replayPage(report, top, Array.isArray(diff) ? {} : (diff ?? {}));
    throw failure("unknown_format", `A replay has no ${format} format.`, "Use html.");
  }
  const behind = report.schema === "grimoire.standard-audit/v1" ? report : audit;
  return FORMATS[format](viewOf(report, top), behind, Array.isArray(diff) ? diff : undefined);
}
