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

/** The files for api/, and the page of the manual, from one build of the CLI's sources. */
export async function describeCli() {
  const sources = await loadSources();
  const program = sources.buildProgram(new sources.Terminal());
  const everywhere = program.options.filter(({ flags }) => tree(program).every((one) => has(one, flags)));
  const own = (command) => command.options.filter(({ flags }) => !everywhere.some((option) => option.flags === flags));
  const cli = { ...sources, program, everywhere, own };
  return { reports: reportsOf(cli), reference: referenceOf(cli) };
}

/** Each command with its help. */
function referenceOf({ program, everywhere, own }) {
  const tableOf = (options) =>
    options.length === 0
      ? []
      : ["| Flag | |", "|---|---|", ...options.map((one) => `| \`${one.flags}\` | ${cell(helpOf(one))} |`)].join("\n");
  const entries = tree(program)
    .filter(({ commands }) => commands.length === 0)
    .flatMap((one) => [`## \`${usageOf(one)}\``, `${cell(one.description())}.`, tableOf(own(one))]);
  const opening = ["# Commands", "Made from the CLI's help by `npm run api`. Every command takes these flags:"];
  return ["cli.md", [...opening, tableOf(everywhere), ...entries].flat().join("\n\n")];
}

const cell = (text) => text.replace(/[|<]/g, "\\$&");
const helpOf = (option) => [option.description, ...notesOf(option)].join("; ");

/** The commands with their arguments and flags, the check ids and the error codes. Help texts are left out: they promise nothing. */
function reportsOf({ program, everywhere, own, EXIT, exitCodeOfError, listChecks, listErrors }) {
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
