import { combineAudits, formatFleet } from "@grimoire/standard";
import { EXIT, exitCodeOf } from "../exit-code.ts";
import { writeEach } from "../render/destination.ts";
import { renderFleet } from "../render/fleet.ts";
import { type Cli, example, list, positiveNumber } from "./options.ts";
import { ReportFlags } from "./report-flags.ts";

export function addFleetCommand({ program, terminal }: Cli): void {
  const reports = new ReportFlags(["markdown", "html", "json"]);
  program
    .command("fleet")
    .description("Combine the audits of many repositories into one report; needs no project")
    .argument("<audits...>", "files written by standard audit --json, or folders of them")
    .option(
      "--expect <names>",
      "the repositories that must have an audit: a comma list, or a file with one a line; may be repeated",
      list,
    )
    .option("--max-age-days <days>", "an older audit is stale (default: 30)", positiveNumber)
    .option("--expiring-days <days>", "list the waivers that expire within this time (default: 30)", positiveNumber)
    .option(...reports.format)
    .option(...reports.file)
    .addHelpText("after", example("grimoire fleet audits/*.json --file fleet.html"))
    .action(async (audits, { expect, maxAgeDays, expiringDays }) => {
      const destinations = reports.destinations();
      const report = await combineAudits({ audits, expected: expect, maxAgeDays, expiringDays });
      const exitCode = report.unreadable.length > 0 ? EXIT.cannotEvaluate : exitCodeOf(report.ok);
      const printed = writeEach(report, destinations, (format) => formatFleet(report, { format }));
      if (printed === undefined) terminal.quote(report, renderFleet, exitCode);
      else terminal.write(printed, exitCode);
    });
}
