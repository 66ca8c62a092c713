import { failure } from "@grimoire/base";
import type { FleetReport } from "../../generated/results.ts";
import { fleetMarkdown } from "./markdown.ts";
import { fleetPage } from "./page.ts";

/** The options of `formatFleet`. */
export interface FormatFleetOptions {
  format: "markdown" | "html";
}

/** The report of `combineAudits` as a document. Reads no file and no clock. */
export function formatFleet(report: FleetReport, { format }: FormatFleetOptions): string {
  if (format === "markdown") return fleetMarkdown(report);
  if (format === "html") return fleetPage(report);
  throw failure("unknown_format", `A fleet report has no format named "${format}".`, "Use markdown or html.");
}
