import type { UninstallReport } from "@grimoire/standard";
import { lines, notes, type Paint, plural } from "./text.ts";

interface Written {
  dry_run: boolean;
  written: string[];
  skipped: string[];
}

export const renderWritten = ({ dry_run, written, skipped }: Written, paint: Paint): string =>
  lines(
    ...written.map((path) => `${paint.green(dry_run ? "would write" : "wrote")}  ${path}`),
    skipped.length > 0 && paint.dim(`kept   ${plural(skipped.length, "file")} already there`),
  );

/** Our folders as one entry each, and every other path by name. */
export function summaryOf(paths: readonly string[]): string {
  const folderOf = (path: string) => /^_grimoire[^/]*\//.exec(path)?.[0] ?? path;
  const entries = [...new Set(paths.map(folderOf))].map((entry) => {
    const count = paths.filter((path) => folderOf(path) === entry).length;
    return entry.endsWith("/") && count > 1 ? `${entry} (${count})` : entry;
  });
  return entries.join(", ");
}

export function renderUninstall(report: UninstallReport, paint: Paint): string {
  const { dry_run, removed, edited, unsaved, notices } = report;
  const kept = report.kept.filter((path) => !unsaved.includes(path));
  return lines(
    ...(dry_run ? removed.map((path) => `would remove  ${path}`) : [`Removed ${summaryOf(removed)}.`]),
    edited.length > 0 && `${dry_run ? "Would take" : "Took"} our lines out of ${edited.join(", ")}.`,
    kept.length > 0 &&
      `The tasks' evidence stays: ${summaryOf(kept)}. ${dry_run ? "--evidence removes it too." : "Delete it if you do not want it."}`,
    unsaved.length > 0 &&
      "These stay, since git does not hold what was written in them. Delete those that you do not want:",
    ...unsaved.map((path) => `  ${path}`),
    notes(notices, paint) || undefined,
  );
}
