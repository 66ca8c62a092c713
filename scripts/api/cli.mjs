import { mkdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { workspace } from "../workspace.mjs";

const ENTRY = `
  export { listChecks, listErrors } from "@grimoire/standard";
  export { EXIT, exitCodeOfError } from "./exit-code.ts";
  export { buildProgram } from "./program.ts";
  export { Terminal } from "./terminal.ts";`;

/** The page of the manual: each command with its help. */
export async function cliReference() {
  const { buildProgram, Terminal } = await loadSources();
  const program = buildProgram(new Terminal());
  const tableOf = (options) =>
    options.length === 0
      ? []
      : ["| Flag | |", "|---|---|", ...options.map((one) => `| \`${one.flags}\` | ${cell(helpOf(one))} |`)].join("\n");
  const entries = tree(program)
    .filter(({ commands }) => commands.length === 0)
    .flatMap((one) => [`## \`${usageOf(one)}\``, `${cell(one.description())}.`, tableOf(ownOptions(program, one))]);
  const opening = ["# Commands", "Made from the CLI's help by `npm run api`. Every command takes these flags:"];
  return ["cli.md", [...opening, tableOf(sharedOptions(program)), ...entries].flat().join("\n\n")];
}

const cell = (text) => text.replace(/[|<]/g, "\\$&");
const helpOf = (option) => [option.description, ...notesOf(option)].join("; ");
const sharedOptions = (program) => program.options.filter(({ flags }) => tree(program).every((one) => has(one, flags)));
const ownOptions = (program, { options }) =>
  options.filter(({ flags }) => !sharedOptions(program).some((option) => option.flags === flags));

/** The commands with their arguments and flags, the check ids and the error codes. Help texts are left out: they promise nothing. */
export async function cliReports() {
  const { buildProgram, EXIT, exitCodeOfError, listChecks, listErrors, Terminal } = await loadSources();
  const program = buildProgram(new Terminal());
  const everywhere = sharedOptions(program);
  const own = (command) => ownOptions(program, command);

  const commands = tree(program).map((command) => [usageOf(command), ...own(command).map(describeOption).sort()]);
  const exitCodes = Object.entries(EXIT).map(([name, code]) => `${code} ${name}`);
  const blocks = [["Exit codes", ...exitCodes], ["Every command", ...everywhere.map(describeOption)], ...commands];
  // What a project opts into is a promise of its own, beside that of the default.
  const checks = listChecks().flatMap(({ id, severity }) =>
    severity.split(/(?<=require_proof), else /).map((part) => `${id}  ${part}`),
  );
  const errors = listErrors().map(({ code }) => `${code}  exit ${exitCodeOfError(code)}`);
  return [
    ["cli.txt", blocks.map((lines) => lines.join("\n  ")).join("\n\n")],
    ["checks.txt", checks.sort().join("\n")],
    ["errors.txt", errors.sort().join("\n")],
  ];
}

async function loadSources() {
  const folder = join(workspace, "node_modules/.cache/grimoire");
  const outfile = join(folder, "program.cjs");
  mkdirSync(folder, { recursive: true });
  const stdin = { contents: ENTRY, resolveDir: join(workspace, "packages/cli/src") };
  const define = { "import.meta.url": JSON.stringify(pathToFileURL(outfile).href) };
  await build({ stdin, outfile, define, bundle: true, platform: "node", logLevel: "error" });
  return createRequire(import.meta.url)(outfile);
}

const byName = (a, b) => (a.name() < b.name() ? -1 : 1);
const tree = (command) => [command, ...command.commands.toSorted(byName).flatMap(tree)];
const has = (command, flags) => command.options.some((option) => option.flags === flags);

const pathOf = (command) =>
  `${command.parent ? `${pathOf(command.parent)} ` : ""}${[command.name(), ...command.aliases()].join("|")}`;

function usageOf(command) {
  const words = command.registeredArguments.map((argument) => {
    const name = (argument.argChoices?.join("|") ?? argument.name()) + (argument.variadic ? "..." : "");
    return argument.required ? `<${name}>` : `[${name}]`;
  });
  return [pathOf(command), ...words].join(" ");
}

const notesOf = ({ mandatory, argChoices, defaultValue, envVar }) =>
  [
    mandatory && "required",
    argChoices && `one of ${argChoices.join(", ")}`,
    defaultValue !== undefined && `default ${JSON.stringify(defaultValue)}`,
    envVar && `or ${envVar}`,
  ].filter(Boolean);

function describeOption(option) {
  const notes = notesOf(option);
  return notes.length > 0 ? `${option.flags}  (${notes.join("; ")})` : option.flags;
}
