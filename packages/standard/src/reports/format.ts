import { failure } from "@grimoire/base";
import type { AuditReport } from "../generated/results.ts";
import { toGithub } from "./github.ts";
import { toHtml } from "./html/page.ts";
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
  /** For `html` and `markdown`: an audit of the same project, shown below the report's own verdict and findings. */
  audit?: AuditReport | undefined;
}

const FORMATS: Record<ReportFormat, (view: ReportView, audit: AuditReport | undefined) => string> = {
  sarif: toSarif,
  junit: toJunit,
  github: toGithub,
  markdown: toMarkdown,
  html: toHtml,
};

/** A verify, audit, gate or combined report as a document. Reads no file and no clock. */
export function formatReport(report: Report, { format, top, audit }: FormatOptions): string {
  if (!Object.hasOwn(FORMATS, format)) {
    const remedy = `Use one of: ${Object.keys(FORMATS).join(", ")}.`;
    throw failure("unknown_format", `There is no report format named "${format}".`, remedy);
  }
  return FORMATS[format](viewOf(report, top), report.schema === "grimoire.standard-audit/v1" ? report : audit);
}
