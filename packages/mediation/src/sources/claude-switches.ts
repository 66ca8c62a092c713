import { listAt, valueAt } from "../files/values.ts";
import type { Config } from "../survey.ts";

export type Switches = ReturnType<typeof readSwitches>;

/**
 * What turns a Claude Code server off. `settings` come in rising precedence; `projectEntries` are the project's in
 * `.claude.json`; `exclusive` says that a `managed-mcp.json` shuts out every other source.
 */
export function readSwitches(settings: Config[], projectEntries: unknown[], exclusive: boolean) {
  const merged = (key: string) => settings.flatMap(({ data }) => listAt(data, key) ?? []);
  const namesIn = (key: string) => merged(key).map((rule) => valueAt(rule, "serverName"));
  const denied = namesIn("deniedMcpServers");
  const allowed = namesIn("allowedMcpServers");
  // A rule by URL or command could admit any name, and definitions are not looked into.
  const allowsByName =
    settings.some(({ origin, data }) => origin.scope === "system" && listAt(data, "allowedMcpServers")) &&
    !allowed.includes(undefined);

  // The host uses one spelling of the project's path, and no file says which.
  const inEveryEntry = (key: string, name: string) =>
    projectEntries.length > 0 && projectEntries.every((entry) => listAt(entry, key)?.includes(name));

  const isDenied = (name: string) => denied.includes(name);
  const isBarred = (name: string) => exclusive || isDenied(name) || (allowsByName && !allowed.includes(name));
  const isOff = (name: string) => isBarred(name) || inEveryEntry("disabledMcpServers", name);

  return {
    isDenied,
    isBarred,
    isOff,
    /** A server that only awaits approval is on: `claude -p` loads it without asking. */
    isOffInMcpJson: (name: string) =>
      isOff(name) || merged("disabledMcpjsonServers").includes(name) || inEveryEntry("disabledMcpjsonServers", name),
    isPluginOn: (id: string) =>
      Boolean(settings.map(({ data }) => valueAt(data, "enabledPlugins", id)).findLast((on) => on !== undefined)),
  };
}
