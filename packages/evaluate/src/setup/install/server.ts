// Our own MCP server, in the hosts' settings for the project.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { attempt, isFile, isRecord, parseJson, readText, resolveInside } from "@grimoire/base";
import { writeText } from "@grimoire/standard/internal/files";
import { HOSTS } from "../../hooks/hosts/all.ts";
import type { Host } from "../../hooks/hosts/host.ts";
import { LOCAL_BIN } from "../../hooks/runnable.ts";
import { readJson, removeIfBlank, removeValue, setList, setValue } from "./json-edit.ts";

export const SERVER = "grimoire";
const LAUNCHERS = [SERVER, `${LOCAL_BIN}/${SERVER}`];
const ARGS = ["mcp", "serve", "--project-root", "."];

/** Where each host reads a project's servers. */
const SERVER_FILES: Record<string, string> = {
  claude: ".mcp.json",
  codex: ".codex/config.toml",
  gemini: ".gemini/settings.json",
  cursor: ".cursor/mcp.json",
  copilot: ".github/mcp.json",
  opencode: "opencode.json",
};

/** A file's new text: with the server that `command` starts, or without ours. Undefined when the file is not understood. */
type Edit = (text: string, command: string | undefined) => string | undefined;

const tomlTable = (command: string) =>
  `[mcp_servers.${SERVER}]\ncommand = "${command}"\nargs = ${JSON.stringify(ARGS).replaceAll(",", ", ")}\n`;

const editToml: Edit = (text, command) => {
  if (!command) {
    const ours = LAUNCHERS.map(tomlTable).find((table) => /^\s*(?:\[|$)/.test(text.split(table)[1] ?? "."));
    return ours ? text.replace(`\n${ours}`, "").replace(ours, "") : text;
  }
  if (new RegExp(`^\\s*\\[?\\s*(?:mcp_servers\\.)?"?${SERVER}"?\\s*[\\].=]`, "m").test(text)) return text;
  // An inline table cannot be added to from below.
  return /^\s*mcp_servers\s*=/m.test(text)
    ? undefined
    : `${text.trim() && `${text.trimEnd()}\n\n`}${tomlTable(command)}`;
};

const jsonEdit =
  (key: string, entryOf: (command: string) => Record<string, unknown>): Edit =>
  (before, command) => {
    const text = before.trim() ? before : "{}\n";
    const read = readJson(text, true);
    const servers = "value" in read && isRecord(read.value) ? (read.value[key] ?? {}) : undefined;
    if (!isRecord(servers)) return command ? undefined : before;
    if (command) {
      if (SERVER in servers) return before;
      const entry = entryOf(command);
      const lists = Object.entries(entry).flatMap(([name, value]) => (Array.isArray(value) ? { name, value } : []));
      const bare = { ...entry, ...Object.fromEntries(lists.map(({ name }) => [name, []])) };
      return lists.reduce(
        (result, { name, value }) => setList(result, [key, SERVER, name], value),
        setValue(text, [key, SERVER], bare),
      );
    }
    if (!LAUNCHERS.some((launcher) => isDeepStrictEqual(servers[SERVER], entryOf(launcher)))) return before;
    const after = removeIfBlank(removeValue(text, [key, SERVER]), [key]);
    return JSON.stringify(parseJson(after)) === "{}" ? "" : after;
  };

function editFor(host: string): Edit {
  if (host === "codex") return editToml;
  if (host === "opencode") return jsonEdit("mcp", (command) => ({ type: "local", command: [command, ...ARGS] }));
  return jsonEdit("mcpServers", (command) => ({ command, args: ARGS }));
}

/** Adds or removes the server. An entry of that name that is there already, or that someone has added to, is theirs. */
export function changeServer(
  root: string,
  hosts: readonly Host[],
  direction: "install" | "uninstall",
  dryRun: boolean,
) {
  const launcher = isFile(root, `${LOCAL_BIN}/${SERVER}`) ? `${LOCAL_BIN}/${SERVER}` : SERVER;
  const done: { edited: string[]; notices: string[] } = { edited: [], notices: [] };
  for (const { name, title } of hosts) {
    const path = SERVER_FILES[name];
    if (!path) continue;
    const before = attempt(() => readText(root, path)) ?? "";
    const isOpen = typeof before === "string" && resolveInside(root, path);
    const after = isOpen ? editFor(name)(before, direction === "install" ? launcher : undefined) : undefined;
    if (after === undefined && direction === "install")
      done.notices.push(
        `${path} cannot be edited, so ${title} lacks the MCP server. Correct it, then run: grimoire init --mcp --host ${name}`,
      );
    if (after === undefined || after === before) continue;
    done.edited.push(path);
    if (dryRun) continue;
    if (after === "") rmSync(join(root, path));
    else writeText(root, path, after);
  }
  return done;
}

/** The settings files that have our server. */
export const serverFilesIn = (root: string): string[] => changeServer(root, HOSTS, "uninstall", true).edited;
