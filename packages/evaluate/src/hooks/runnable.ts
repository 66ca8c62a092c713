import { dirname, join, relative, resolve, sep } from "node:path";
import { isFile } from "@grimoire/base";

export const LOCAL_BIN = "node_modules/.bin";

const COMMANDS =
  "attest|ci|dispatch|doctor|events|examine|excuse|explain|fleet|gate|hooks|init|mcp|providers|standard|status|task|uninstall|up|verify|web";
/** It may follow a terminal's code for a colour. */
const COMMAND = new RegExp(`(?<=^|[\\s\`]|\\[\\d+m)grimoire(?= (?:${COMMANDS})\\b)`, "g");

/** Spells our commands so that they run from a folder: a project's own launcher is not on the shell's PATH. */
export function runnable(from: string, text: string): string {
  const launcher = text.includes("grimoire ") && nearestLauncher(resolve(from));
  return launcher ? text.replace(COMMAND, relative(from, launcher).replaceAll(sep, "/")) : text;
}

function nearestLauncher(folder: string): string | undefined {
  if (isFile(folder, `${LOCAL_BIN}/grimoire`)) return join(folder, LOCAL_BIN, "grimoire");
  return dirname(folder) === folder ? undefined : nearestLauncher(dirname(folder));
}
