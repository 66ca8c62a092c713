import { checkGate, runTests } from "@grimoire/evaluate";
import { publicKey } from "@grimoire/standard";
import { EXIT, exitCodeOf } from "../exit-code.ts";
import { renderGate, renderTestRun } from "../render/gate.ts";
import { deliver } from "./deliver.ts";
import { type Cli, example, secondsAsMs, taskCommand } from "./options.ts";
import { ReportFlags } from "./report-flags.ts";

const TIMEOUT = "the tests' time limit (default: tests.timeout_s of project-context.yaml, else 600)";

export function addGateCommands({ standard, terminal }: Cli): void {
  const gate = standard.command("gate").description("The evidence gate");
  const reports = new ReportFlags();

  taskCommand(gate, "check", "Say whether a task has the evidence that its state requires")
    .option("--target-state <state>", "judge the task as if it were in this state")
    .option("--strict", "run the tests unless a fresh, sealed, green run is recorded; exit with 2 on refusal")
    .option("--no-run", "never run the tests")
    .option("--base <ref>", "gate a pull request: every task that it touches, with the tests always run")
    .option("--allow-policy-change", "with --base, a change to the gate's own policy only warns")
    .option("--timeout <seconds>", TIMEOUT, secondsAsMs)
    .option(...reports.format)
    .option(...reports.file)
    .addHelpText(
      "after",
      example(
        "grimoire standard gate check --strict",
        "grimoire standard gate check --strict --base origin/main --file gate.md",
      ),
    )
    .action(async (root, { timeout, ...flags }) => {
      const destinations = reports.destinations();
      const report = await checkGate({ root, ...flags, timeoutMs: timeout, onOutput: terminal.progress });
      const exitCode = !report.ok && report.strict ? EXIT.strictRefusal : exitCodeOf(report.ok);
      await deliver(terminal, report, { destinations, profileMap: flags.profileMap, render: renderGate, exitCode });
    });

  taskCommand(gate, "run-tests", "Run the project's tests, and record and seal the result")
    .option("--timeout <seconds>", TIMEOUT, secondsAsMs)
    .addHelpText("after", example("grimoire standard gate run-tests --task-id T-1"))
    .action(async (root, { timeout, ...flags }) => {
      const run = await runTests({ root, ...flags, timeoutMs: timeout, onOutput: terminal.progress });
      terminal.show(run, renderTestRun, exitCodeOf(run.ok));
    });

  gate
    .command("key")
    .description("Print your public key, for trusted_keys in the manifest")
    .action(() => terminal.show({ public_key: publicKey() }, ({ public_key }) => public_key));
}
