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

/** The commands with their arguments and flags, the check ids and the error codes. Help texts are left out: they promise nothing. */
export async function cliReports() {
  const { buildProgram, EXIT, exitCodeOfError, listChecks, listErrors, Terminal } = await loadSources();
  const program = buildProgram(new Terminal());
  const everywhere = program.options.filter(({ flags }) => tree(program).every((one) => has(one, flags)));
  const own = (command) => command.options.filter(({ flags }) => !everywhere.some((option) => option.flags === flags));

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

function describeOption({ flags, mandatory, argChoices, defaultValue, envVar }) {
  const notes = [
    mandatory && "required",
    argChoices && `one of ${argChoices.join(", ")}`,
    defaultValue !== undefined && `default ${JSON.stringify(defaultValue)}`,
    envVar && `or ${envVar}`,
  ].filter(Boolean);
  return notes.length > 0 ? `${flags}  (${notes.join("; ")})` : flags;
}
