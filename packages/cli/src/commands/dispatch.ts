import { dispatchTask } from "@grimoire/evaluate";
import { dispatchStats, GrimoireError } from "@grimoire/standard";
import { exitCodeOf } from "../exit-code.ts";
import { renderDispatch } from "../render/dispatch.ts";
import { renderStats } from "../render/dispatch-stats.ts";
import { printableText } from "../render/text.ts";
import { addEventCommands } from "./events.ts";
import { type Cli, example, positiveNumber, rootedCommand, secondsAsMs } from "./options.ts";
import { addProviderCommands } from "./providers.ts";

export function addDispatchCommands(cli: Cli): void {
  const { program, standard, terminal } = cli;
  for (const parent of [standard, program]) addEventCommands(parent, terminal);
  addProviderCommands(cli);
  const dispatch = program.command("dispatch").description("Hand tasks to providers, and measure what that costs");

  rootedCommand(dispatch, "run", "Hand a task to the cheapest provider that may take it; the gate judges the result")
    .argument("<task-id>")
    .option("--dry-run", "say what would be called; start nothing and write nothing")
    .option("--provider <id>", "call only this provider")
    .option("--model <id>", "call only this model")
    .option("--tier <tier>", "start at cheap, mid or strong (default: by the task's criteria)")
    .option("--max-attempts <n>", "default: 3", positiveNumber)
    .option("--max-cost <usd>", "start no call once this much is spent (default: the SLO's limit)", positiveNumber)
    .option("--timeout <seconds>", "the time limit of each call (default: 900)", secondsAsMs)
    .option("--actor <name>", "default: GRIMOIRE_ACTOR, else git's user")
    .addHelpText("after", example("grimoire dispatch run T-1 --dry-run", "grimoire dispatch run T-1 --max-cost 1"))
    .action(async (taskId, { projectRoot, maxCost, timeout, ...flags }) => {
      const report = await interruptible((signal) =>
        dispatchTask({
          ...flags,
          root: projectRoot,
          taskId,
          maxCostUsd: maxCost,
          timeoutMs: timeout,
          signal,
          onCall: ({ provider, model, tier }) =>
            terminal.progress(printableText(`Calling ${provider}, ${model} (${tier})\n`)),
        }),
      );
      terminal.show(report, renderDispatch, exitCodeOf(report.ok));
    });

  rootedCommand(dispatch, "stats", "Show the cost per resolved task, escalations and pass^k")
    .option("--since <duration>", "only the last days or hours, as 7d or 12h")
    .addHelpText("after", example("grimoire dispatch stats --since 30d"))
    .action(async ({ projectRoot, since }) =>
      terminal.show(await dispatchStats({ root: projectRoot, since }), renderStats),
    );
}

/** Turns Ctrl-C into an abort, which leaves time to end the provider and record what it cost. */
async function interruptible<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  const abort = () =>
    controller.abort(new GrimoireError("interrupted", "The dispatch was interrupted.", "Run it again."));
  const signals = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
  for (const name of signals) process.on(name, abort);
  try {
    return await work(controller.signal);
  } finally {
    for (const name of signals) process.off(name, abort);
  }
}
