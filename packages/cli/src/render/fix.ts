import type { FixReport } from "@grimoire/standard";
import { renderWritten } from "./files.ts";
import { renderFindings } from "./findings.ts";
import { lines, type Paint, paragraphs, plural } from "./text.ts";

export function renderFix({ actions, dry_run, planned, written, failed }: FixReport, paint: Paint): string {
  const manual = actions
    .filter(({ action }) => action !== "generate_missing_artifact")
    .map(({ check_id, ...finding }) => ({ id: check_id, ...finding }));
  const files = dry_run ? planned : written;
  const done = `${dry_run ? "Would create" : "Created"} ${plural(files.length, "file")}`;

  return paragraphs(
    renderFindings(manual, paint),
    renderWritten({ dry_run, written: files, skipped: [] }, paint),
    lines(...failed.map(({ reason }) => `${paint.red("failed")}  ${reason}`)),
    lines(
      `${done}; ${plural(manual.length, "finding")} to mend by hand.`,
      dry_run && files.length > 0 && `Add ${paint.cyan("--apply")} to create them.`,
    ),
  );
}
