import type { ReplayReport, Report } from "@grimoire/standard";
import type { Destination } from "../render/destination.ts";
import type { Paint } from "../render/text.ts";
import type { Terminal } from "../terminal.ts";

interface Delivery<Shown> {
  destinations: readonly Destination[];
  profileMap?: string | undefined;
  render(report: Shown, paint: Paint): string;
  exitCode: number;
}

/** Shows a report, and writes the documents asked for. The formats load only when there is one. */
export async function deliver<Shown extends Report | ReplayReport>(
  terminal: Terminal,
  report: Shown,
  { destinations, profileMap, render, exitCode }: Delivery<Shown>,
): Promise<void> {
  const documents = destinations.length > 0 ? await import("../render/documents.ts") : undefined;
  const printed = await documents?.writeDocuments(report, destinations, profileMap);
  if (printed === undefined) terminal.show(report, render, exitCode);
  else terminal.write(printed, exitCode);
}
