import { checkGate, excuseChange, quarantineTest, runTests } from "@grimoire/evaluate";
import { publicKey } from "@grimoire/standard";
import { EXIT, exitCodeOf } from "../exit-code.ts";
import { renderExcuse, renderGate, renderTestRun } from "../render/gate.ts";
import { renderEdit } from "../render/tasks.ts";
import type { Terminal } from "../terminal.ts";
import { deliver } from "./deliver.ts";
import { addExamine } from "./examine.ts";
import { ANY_ROOT, BASE, BUDGET, type Cli, example, secondsAsMs, TIMEOUT, taskCommand } from "./options.ts";
import { FORMATS, ReportFlags } from "./report-flags.ts";

export function addGateCommands({ program, standard, terminal }: Cli): void {
  const gate = standard.command("gate").description("The evidence gate");
  addCheck(
    taskCommand(gate, "check", "Judge the change and its tasks, on the recorded run", ANY_ROOT),
    terminal,
    false,
  );
  addCheck(
    taskCommand(program, "gate", "Run the tests and give the verdict on the change, in any git repository", ANY_ROOT),
    terminal,
    true,
  );

  program
    .command("excuse")
    .description("Record why the change does what the gate lists, such as rewriting a test")
    .argument("[root]", ANY_ROOT)
    .requiredOption("--reason <text>", "why, for the reviewer")
    .option("--finding <id>", "only the findings with this id")
    .option("--test <name>", "only the tests with this in their name")
    .option("--file <path>", "only what stands in this file or folder, from the project's root")
    .option("--base <ref>", "where the change starts (default: as for the last gate)")
    .addHelpText("after", example('grimoire excuse --reason "Discounts are percentages now"'))
    .action(async (root, flags) => {
      const result = await excuseChange({ root, ...flags, ...terminal.watching });
      terminal.show(result, renderExcuse);
    });

  taskCommand(gate, "run-tests", "Run the project's tests, and record and seal the result")
    .option("--timeout <seconds>", TIMEOUT, secondsAsMs)
    .addHelpText("after", example("grimoire standard gate run-tests --task-id T-1"))
    .action(async (root, { timeout, ...flags }) => {
      const run = await runTests({ root, ...flags, timeoutMs: timeout, ...terminal.watching });
      terminal.show(run, renderTestRun, exitCodeOf(run.ok));
    });

  taskCommand(gate, "quarantine", "Let a test that already fails on the base go on failing")
    .requiredOption("--test <name>", "the failing test, or part of its name")
    .requiredOption("--reason <text>")
    .option("--until <date>", "the last day on which it holds, such as 2030-01-31")
    .option("--base <ref>", BASE)
    .action(async (root, flags) =>
      terminal.show(await quarantineTest({ root, ...flags, ...terminal.watching }), renderEdit),
    );

  addExamine({ program, terminal });

  gate
    .command("key")
    .description("Print your public key, for trusted_keys in the manifest")
    .action(() => terminal.show({ public_key: publicKey() }, ({ public_key }) => public_key));
}

function addCheck(command: ReturnType<typeof taskCommand>, terminal: Terminal, isStrict: boolean): void {
  const reports = new ReportFlags(FORMATS);
  const line = isStrict ? "grimoire gate" : "grimoire standard gate check --strict";
  if (!isStrict)
    command.option("--strict", "run the tests unless a fresh, sealed, green run is recorded; exit with 2 on refusal");
  command
    .option("--target-state <state>", "judge the task as if it were in this state")
    .option("--no-run", "never run the tests")
    .option("--base <ref>", "gate a pull request: every task that it touches, with the tests always run")
    .option("--allow-policy-change", "with --base, a change to the gate's own policy only warns")
    .option("--approved-by <name>", "with --base, who approved the change; under require_proof a review needs it")
    .option("--attest <file>", "gate the commit as --base does, and write the verdict as a signed in-toto statement")
    .option("--timeout <seconds>", TIMEOUT, secondsAsMs)
    .option("--budget <seconds>", BUDGET, secondsAsMs)
    .option(...reports.format)
    .option(...reports.file)
    .addHelpText("after", example(line, `${line} --base origin/main --file gate.md`))
    .action(async (root, { timeout, budget, ...flags }) => {
      const destinations = reports.destinations();
      const strict = isStrict || "strict" in flags;
      const limits = { timeoutMs: timeout, budgetMs: budget };
      const report = await checkGate({ root, ...flags, ...limits, strict, ...terminal.watching });
      const exitCode = !report.ok && report.strict ? EXIT.strictRefusal : exitCodeOf(report.ok);
      await deliver(terminal, report, { destinations, profileMap: flags.profileMap, render: renderGate, exitCode });
    });
}
