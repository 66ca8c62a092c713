import { diagnoseProject, installHooks, uninstallHooks, uninstallProject, updateProject } from "@grimoire/evaluate";
import { activationContext } from "@grimoire/evaluate/hooks";
import { exitCodeOf } from "../exit-code.ts";
import { renderUninstall } from "../render/files.ts";
import { renderDoctor, renderHooks, renderUp } from "../render/hosts.ts";
import { ANY_ROOT, type Cli, example, list, ROOT } from "./options.ts";

export const HOST_NAMES = "claude, codex, gemini, cursor, copilot or opencode";

export function addHostCommands({ program, standard, terminal }: Cli): void {
  const hooks = program.command("hooks").description("The hooks that bring the gate inside an agent");
  const addChange = (name: string, description: string, byDefault: string, change: typeof installHooks) =>
    hooks
      .command(name)
      .description(description)
      .argument("[root]", ANY_ROOT)
      .option("--host <names>", `${HOST_NAMES}; a comma list (default: ${byDefault})`, list)
      .option("--dry-run", "write nothing")
      .addHelpText("after", example(`grimoire hooks ${name} --host codex,cursor`))
      .action(async (root, { host, dryRun }) => {
        const report = await change({ root, hosts: host, dryRun });
        terminal.show(report, renderHooks, exitCodeOf(report.ok));
      });
  addChange(
    "install",
    "Add the hooks to a host's settings, keeping all else",
    "those installed, else claude",
    installHooks,
  );
  addChange("uninstall", "Remove Grimoire's hooks, and no others", "all", uninstallHooks);

  program
    .command("doctor")
    .description("Check that Grimoire is really on: the hooks, the test command, git and its ignore rules")
    .argument("[root]", ANY_ROOT)
    .addHelpText("after", example("grimoire doctor"))
    .action(async (root) => {
      const report = await diagnoseProject({ root });
      terminal.show(report, renderDoctor, exitCodeOf(report.ok));
    });

  program
    .command("up")
    .description("Enrol a new folder as starter, or refresh the unedited files and the hooks of an enrolled one")
    .argument("[root]", "the project (default: the nearest enrolled folder, else this one)")
    .option("--name <name>", "a new project's name (default: the folder's)")
    .option("--host <names>", `a new project's hosts: ${HOST_NAMES} (default: claude)`, list)
    .option("--no-claude-hook", "leave a new project's .claude/ alone")
    .option("--dry-run", "write nothing")
    .addHelpText("after", example("grimoire up --dry-run"))
    .action(async (root, { name, host, claudeHook, dryRun }) => {
      const report = await updateProject({
        root,
        dryRun,
        projectName: name,
        hosts: host,
        claudeHook: claudeHook && undefined,
      });
      terminal.show(report, renderUp, exitCodeOf(report.ok));
    });

  program
    .command("uninstall")
    .description("Take out all that Grimoire put in a project, but for the tasks' evidence")
    .argument("[root]", ROOT)
    .option("--evidence", "remove the tasks' evidence too")
    .option("--dry-run", "change nothing")
    .action(async (root, flags) => {
      const report = await uninstallProject({ root, ...flags });
      terminal.show(report, renderUninstall, exitCodeOf(report.ok));
    });

  standard
    .command("activation-context")
    .description("Print the directive that an agent is given when its session starts; never as JSON")
    .argument("[root]", ROOT)
    .option("--task-id <id>", "the task (default: the current one)")
    .action(async (root, { taskId }) => terminal.write(await activationContext({ root, taskId })));
}
