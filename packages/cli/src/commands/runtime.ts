import type { Command } from "@commander-js/extra-typings";
import { buildContext, explainDecisions, simulateHooks, traceDecisions } from "@grimoire/evaluate";
import { renderBundle } from "../render/context.ts";
import { renderExplanation, renderTrace } from "../render/decisions.ts";
import { renderSimulation } from "../render/simulation.ts";
import { addKnowledgeCommands } from "./knowledge.ts";
import { type Cli, example, taskCommand } from "./options.ts";

export function addRuntimeCommands(cli: Cli, { context, hooks }: Record<"context" | "hooks", Command>): void {
  const { standard, terminal } = cli;
  addKnowledgeCommands(cli);

  taskCommand(context, "build", "Choose the task's sources and passages, and write its context bundle")
    .addHelpText("after", example("grimoire standard context build --task-id T-1"))
    .action(async (root, flags) => terminal.show(await buildContext({ root, ...flags }), renderBundle));

  const decision = standard.command("decision").description("The decisions taken for a task");
  taskCommand(decision, "trace", "Take each type of decision as things stand, and write the task's trace")
    .addHelpText("after", example("grimoire standard decision trace --task-id T-1"))
    .action(async (root, flags) => terminal.show(await traceDecisions({ root, ...flags }), renderTrace));
  taskCommand(decision, "explain", "Read out the task's trace; writes nothing")
    .addHelpText("after", example("grimoire standard decision explain --task-id T-1"))
    .action(async (root, flags) => terminal.show(await explainDecisions({ root, ...flags }), renderExplanation));

  taskCommand(hooks, "simulate", "Say which rules would fire, allow or block; executes nothing")
    .option("--phase <phase>", "one phase, such as pre_release (default: all)")
    .option("--target-state <state>", "the state that the task would move to (default: its next)")
    .addHelpText("after", example("grimoire standard hooks simulate --phase pre_state_transition"))
    .action(async (root, flags) => terminal.show(await simulateHooks({ root, ...flags }), renderSimulation));
}
