import type { Command } from "@commander-js/extra-typings";
import { assertClaim, proveCriterion } from "@grimoire/evaluate";
import { renderEdit } from "../render/tasks.ts";
import type { Terminal } from "../terminal.ts";
import { example, rootedCommand } from "./options.ts";

/** The task commands that write a row of evidence. */
export function addEvidenceCommands(task: Command, terminal: Terminal): void {
  const command = (name: string, description: string) =>
    rootedCommand(task, name, description).argument("<id>", "the task");

  command("prove", "Bind a criterion to its proof")
    .argument("<criterion>", "such as AC-001")
    .option("--test <name>", "part of the name of the tests that prove it")
    .option("--check <name>", "the check of project-context.yaml that proves it")
    .option("--proof <path>", "a path or path:line that proves it")
    .option("--preserves", "the tests are meant to pass without the change too, as in a refactor")
    .option("--reason <text>", "why the tests prove it, although they pass when the changed functions are emptied")
    .addHelpText("after", example('grimoire task prove T-1 AC-001 --test "applies the discount"'))
    .action(async (taskId, criterion, { projectRoot: root, ...flags }) =>
      terminal.show(await proveCriterion({ root, taskId, criterion, ...flags }), renderEdit),
    );

  command("assert", "Add a proven claim to the claim ledger")
    .argument("<claim>")
    .requiredOption("--proof <ref>", "a path, path:line or other reference")
    .addHelpText("after", example('grimoire task assert T-1 "Prices are in cents" --proof src/cart.js:1'))
    .action(async (taskId, claim, { projectRoot: root, proof }) =>
      terminal.show(await assertClaim({ root, taskId, claim, proof }), renderEdit),
    );
}
