import { Command, type CommandUnknownOpts, Option } from "@commander-js/extra-typings";
import { version } from "../package.json";
import { addAttestCommands } from "./commands/attest.ts";
import { addAuditCommands } from "./commands/audit.ts";
import { addCiCommand } from "./commands/ci.ts";
import { addDispatchCommands } from "./commands/dispatch.ts";
import { addExplainCommand } from "./commands/explain.ts";
import { addFleetCommand } from "./commands/fleet.ts";
import { addGateCommands } from "./commands/gate.ts";
import { addHostCommands } from "./commands/hosts.ts";
import { addInitCommands } from "./commands/init.ts";
import { addMcpCommands } from "./commands/mcp.ts";
import { example } from "./commands/options.ts";
import { addRuntimeCommands } from "./commands/runtime.ts";
import { addSectionCommands } from "./commands/sections.ts";
import { addTaskCommands } from "./commands/task.ts";
import { addVerifyCommands } from "./commands/verify.ts";
import { addWebCommands } from "./commands/web.ts";
import type { Terminal } from "./terminal.ts";

export function buildProgram(terminal: Terminal): Command {
  const program = new Command("grimoire")
    .description('Makes "done" mean "proven" in a repository where coding agents work.')
    .version(version)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ outputError: () => {} })
    .addHelpText(
      "after",
      example("grimoire gate", 'grimoire excuse --reason "Discounts are percentages now"', "grimoire hooks install"),
    )
    .hook("preAction", (_, command) => {
      terminal.flags = Object.assign({}, ...ancestry(command).map(givenFlags));
    });
  const standard = program.command("standard").description("Enrol, verify, gate and audit a project");
  const cli = { program, standard, terminal };

  addInitCommands(cli);
  addTaskCommands(cli);
  addVerifyCommands(cli);
  addGateCommands(cli);
  addAttestCommands(cli);
  addFleetCommand(cli);
  addAuditCommands(cli);
  addRuntimeCommands(cli, addSectionCommands(cli));
  addHostCommands(cli);
  addCiCommand(cli);
  addMcpCommands(cli);
  addWebCommands(cli);
  addDispatchCommands(cli);
  addExplainCommand(cli);
  groupCommands(program);
  addGlobalFlags(program);
  return program;
}

const GROUPS = {
  "Every day:": ["gate", "excuse", "examine", "status", "task", "verify", "explain"],
  "Setting up:": ["init", "up", "doctor", "hooks", "ci", "uninstall"],
};

/** Help lists the groups in the order of their first commands. */
function groupCommands(program: CommandUnknownOpts): void {
  const order = Object.values(GROUPS).flat();
  const rankOf = (command: CommandUnknownOpts) =>
    order.includes(command.name()) ? order.indexOf(command.name()) : order.length;
  for (const command of program.commands) {
    command.helpGroup(Object.entries(GROUPS).find(([, names]) => names.includes(command.name()))?.[0] ?? "More:");
  }
  (program.commands as CommandUnknownOpts[]).sort((a, b) => rankOf(a) - rankOf(b));
  program.commandsGroup("More:").helpCommand(true);
}

/** Each command has its own copy, so that they work anywhere on the line and are never mistaken for a flag's value. */
function addGlobalFlags(command: CommandUnknownOpts): void {
  const flags = [
    new Option("-o, --output <format>", "print text or json").choices(["text", "json"]),
    new Option("--json", "the same as -o json"),
    new Option("--no-color", "no colours; NO_COLOR does the same"),
    new Option("--debug", "show the stack trace of an error"),
  ];
  for (const flag of flags) command.addOption(flag.hideHelp(command.parent !== null && flag.long !== "--json"));
  for (const child of command.commands) addGlobalFlags(child);
}

const ancestry = (command: CommandUnknownOpts): CommandUnknownOpts[] =>
  command.parent ? [...ancestry(command.parent), command] : [command];

const givenFlags = (command: CommandUnknownOpts) =>
  Object.fromEntries(Object.entries(command.opts()).filter(([name]) => command.getOptionValueSource(name) === "cli"));
