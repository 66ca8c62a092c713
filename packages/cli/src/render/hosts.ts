import type { DoctorReport, HooksReport, UpReport } from "@grimoire/standard";
import { renderWritten } from "./files.ts";
import { lines, notes, type Paint, paragraphs, table } from "./text.ts";

export function renderHooks({ hosts, written, notices, dry_run }: HooksReport, paint: Paint): string {
  return paragraphs(
    table([["HOST", "HOOKS", "FILE"], ...hosts.map(({ host, status, path }) => [host, status, path])], paint),
    lines(...written.map((path) => `${paint.green(dry_run ? "would write" : "wrote")}  ${path}`)),
    notes(notices, paint),
  );
}

export function renderUp(report: UpReport, paint: Paint): string {
  const steps = report.steps.map(({ step, status, detail }) => [step, status, detail]);
  return paragraphs(
    renderWritten(report, paint),
    table([["STEP", "STATUS", "DETAIL"], ...steps], paint),
    notes(report.notices, paint),
  );
}

export function renderDoctor({ checks }: DoctorReport, paint: Paint): string {
  const colours = { ok: paint.green, warning: paint.yellow, error: paint.red };
  const width = Math.max(...checks.map(({ name }) => name.length));
  return lines(
    ...checks.flatMap(({ name, status, detail, remedy }) => [
      `${colours[status](status.padEnd(7))}  ${name.padEnd(width)}  ${detail}`,
      remedy && `${" ".repeat(width + 11)}${paint.cyan(remedy)}`,
    ]),
  );
}
