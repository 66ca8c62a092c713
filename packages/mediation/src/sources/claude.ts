import { join } from "node:path";
import type { Format } from "../files/parse.ts";
import { entriesAt, listAt, valueAt } from "../files/values.ts";
import type { Machine } from "../machine.ts";
import type { Config, Source, Survey } from "../survey.ts";
import { addPlugins } from "./claude-plugins.ts";
import { readSwitches } from "./claude-switches.ts";

const PROJECT_FIELDS = ["mcpServers", "disabledMcpServers", "disabledMcpjsonServers"];

/** `.claude.json` also holds every project's history, and reaches 100 MB. */
const STATE: Format = {
  syntax: "json",
  keep: ([top, , field]) =>
    top === "mcpServers" || (top === "projects" && (field === undefined || PROJECT_FIELDS.includes(String(field)))),
};

export const claude: Source = async (machine, survey) => {
  const { project, home } = machine;
  const movedFolder = machine.pathIn("CLAUDE_CONFIG_DIR");
  const userFolder = movedFolder ?? join(home, ".claude");

  const state = await survey.read(join(movedFolder ?? home, ".claude.json"), "user", STATE);
  const userSettings = await survey.read(join(userFolder, "settings.json"), "user");
  const managed = await readManaged(machine, survey);
  const settings = [
    userSettings,
    await survey.read(join(project.root, ".claude/settings.json"), "project"),
    await survey.read(join(project.root, ".claude/settings.local.json"), "project"),
    ...managed.settings,
  ];

  const projectEntries = ({ data }: Config) =>
    entriesAt(data, "projects").flatMap(([path, entry]) => (project.isNamedBy(path) ? [entry] : []));
  const stateEntries = projectEntries(state);
  const switches = readSwitches(settings, stateEntries, managed.exclusive.data !== undefined);

  for (const folder of [...project.repositoryFolders, ...project.outerFolders]) {
    const scope = project.outerFolders.includes(folder) ? "user" : "project";
    const config = await survey.read(join(folder, ".mcp.json"), scope);
    survey.add(config, config.data?.mcpServers, switches.isOffInMcpJson);
    for (const entry of projectEntries(config)) survey.add(config, valueAt(entry, "mcpServers"), switches.isOff);
  }

  survey.add(state, state.data?.mcpServers, switches.isOff);
  for (const entry of stateEntries) {
    const isOff = (name: string) => switches.isBarred(name) || !!listAt(entry, "disabledMcpServers")?.includes(name);
    survey.add(state, valueAt(entry, "mcpServers"), isOff);
  }

  // Claude Code loads no server from settings.json today, but the standard counts it as a source.
  for (const holder of [userSettings.data, ...projectEntries(userSettings)]) {
    survey.add(userSettings, valueAt(holder, "mcpServers"), switches.isOff);
  }

  const pluginFolder = machine.pathIn("CLAUDE_CODE_PLUGIN_CACHE_DIR") ?? join(userFolder, "plugins");
  await addPlugins(pluginFolder, project, switches, survey);

  survey.add(managed.exclusive, managed.exclusive.data?.mcpServers, switches.isDenied);
  for (const config of managed.settings) survey.add(config, config.data?.managedMcpServers, switches.isDenied);
};

async function readManaged(machine: Machine, survey: Survey) {
  const folder = machine.systemFolder({
    linux: "etc/claude-code",
    darwin: "Library/Application Support/ClaudeCode",
    win32: "Program Files/ClaudeCode",
  });
  const dropIns = survey.list(join(folder, "managed-settings.d"), "system").filter((path) => path.endsWith(".json"));
  const settings: Config[] = [];
  for (const path of [join(folder, "managed-settings.json"), ...dropIns]) {
    settings.push(await survey.read(path, "system"));
  }
  return { settings, exclusive: await survey.read(join(folder, "managed-mcp.json"), "system") };
}
