import { auditProfile, diffOf } from "@grimoire/evaluate";
import {
  type FileDiff,
  type FormatOptions,
  formatReport,
  type ReplayReport,
  type Report,
  repositoryTop,
} from "@grimoire/standard";
import { type Destination, writeEach } from "./destination.ts";

/** Writes each document that has a file, and returns the one meant for stdout, if any. */
export async function writeDocuments(
  report: Report | ReplayReport,
  destinations: readonly Destination[],
  profileMap: string | undefined,
): Promise<string | undefined> {
  const top = "project_root" in report ? repositoryTop(report.project_root) : undefined;
  const ofPage = destinations.some(({ format }) => format === "html") ? await behind(report, profileMap) : {};
  return writeEach(report, destinations, (format) =>
    formatReport(report, { format, top, ...(format === "html" && ofPage) }),
  );
}

/** What fills the page below the verdict. */
async function behind(
  report: Report | ReplayReport,
  profileMap: string | undefined,
): Promise<Pick<FormatOptions, "audit" | "diff">> {
  if (report.schema === "grimoire.standard-verify/v1") {
    const { project_root: root, profile, task_id: taskId } = report;
    return { audit: await auditProfile({ root, profile, taskId, profileMap }) };
  }
  if (report.schema !== "grimoire.replay/v1") return "verdict" in report ? { diff: await diffOf(report) } : {};
  const diff: Record<string, FileDiff[]> = {};
  for (const one of report.commits) if (one.changed_files.length > 0) diff[one.commit] = await diffOf(one);
  return { diff };
}
