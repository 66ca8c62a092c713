import { Option } from "@commander-js/extra-typings";
import { examineChange, type ReplayOptions, replayCommits } from "@grimoire/evaluate";
import { GrimoireError } from "@grimoire/standard";
import { exitCodeOf } from "../exit-code.ts";
import type { Destination } from "../render/destination.ts";
import { renderExamination } from "../render/examination.ts";
import { renderCommit, renderReplay } from "../render/replay.ts";
import type { Terminal } from "../terminal.ts";
import { deliver } from "./deliver.ts";
import { BASE, BUDGET, type Cli, example, positiveInteger, secondsAsMs, TIMEOUT } from "./options.ts";
import { FORMATS, ReportFlags } from "./report-flags.ts";

export function addExamine({ program, terminal }: Pick<Cli, "program" | "terminal">): void {
  const reports = new ReportFlags(FORMATS);
  program
    .command("examine")
    .description(
      "Say what the tests show of a change: its new tests, its old ones and its lines; in any git repository",
    )
    .argument("[root]", "the project (default: the nearest folder at or above this one that has tests)")
    .option("--base <ref>", BASE)
    .addOption(
      new Option("--last <n>", "replay the latest n commits that touch code, each against its parent")
        .argParser(positiveInteger)
        .conflicts("base"),
    )
    .option("--command <line>", "the command that runs the tests (default: detected)")
    .option("--timeout <seconds>", TIMEOUT, secondsAsMs)
    .option("--budget <seconds>", BUDGET, secondsAsMs)
    .option(...reports.format)
    .option(...reports.file)
    .addHelpText(
      "after",
      example("grimoire examine", "grimoire examine --base HEAD~1", "grimoire examine --last 10 --file ../last.html"),
    )
    .action(async (root, { timeout, budget, last, base, command }) => {
      const [options, destinations] = [{ root, command, timeoutMs: timeout, budgetMs: budget }, reports.destinations()];
      if (last !== undefined) return replay(terminal, { ...options, last }, destinations);
      const report = await examineChange({ ...options, base, ...terminal.watching });
      await deliver(terminal, report, { destinations, render: renderExamination, exitCode: exitCodeOf(report.ok) });
    });
}

/** Each commit's line is printed as soon as it is known. */
async function replay(terminal: Terminal, options: ReplayOptions, destinations: readonly Destination[]): Promise<void> {
  const other = destinations.find(({ format }) => format !== "html" && format !== "json");
  if (other) throw new GrimoireError("usage", `--last has no ${other.format} format.`, "Use html or json.");
  const printsText = !terminal.json && destinations.every(({ file }) => file !== undefined);
  const report = await replayCommits({
    ...options,
    onProgress: ({ subject, commit, position, count }) =>
      terminal.status(`${position} of ${count}, ${commit.slice(0, 7)}: ${subject}…`),
    onCommit(commit) {
      terminal.status("");
      if (printsText) terminal.quote(commit, renderCommit);
    },
  });
  await deliver(terminal, report, { destinations, render: renderReplay, exitCode: exitCodeOf(report.ok) });
}
