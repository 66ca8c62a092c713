import { join, resolve } from "node:path";
import { wrappedOrBare } from "../files/server-map.ts";
import { entriesAt, isTable, valueAt } from "../files/values.ts";
import type { Project } from "../project.ts";
import type { Config, Survey } from "../survey.ts";
import type { Switches } from "./claude-switches.ts";

/** Records the servers of installed plugins under the name that Claude Code gives them, `plugin:<plugin>:<server>`. */
export async function addPlugins(folder: string, project: Project, switches: Switches, survey: Survey): Promise<void> {
  const index = await survey.read(join(folder, "installed_plugins.json"), "user");
  for (const [id, installs] of entriesAt(index.data, "plugins")) {
    const isOff = (name: string) => !switches.isPluginOn(id) || switches.isOff(name);
    // The first version of the index has one install for each plugin, not a list.
    for (const install of [installs].flat()) {
      const [installPath, projectPath] = [valueAt(install, "installPath"), valueAt(install, "projectPath")];
      if (typeof installPath !== "string") continue;
      if (typeof projectPath === "string" && !project.isNamedBy(projectPath)) continue;

      for await (const [config, servers] of serverMaps(resolve(folder, installPath), survey)) {
        survey.add(config, qualified(id.replace(/@[^@]*$/, ""), servers), isOff);
      }
    }
  }
}

/** A manifest's `mcpServers` is a map, the path of a file that holds one, or a list of either. */
async function* serverMaps(plugin: string, survey: Survey): AsyncIterable<[Config, unknown]> {
  const manifest = await survey.read(join(plugin, ".claude-plugin/plugin.json"), "user");
  for (const item of [".mcp.json", manifest.data?.mcpServers].flat()) {
    if (typeof item === "string") {
      const config = await survey.read(resolve(plugin, item), "user");
      yield [config, wrappedOrBare(config.data)];
    } else {
      yield [manifest, item];
    }
  }
}

function qualified(plugin: string, servers: unknown): unknown {
  if (!isTable(servers)) return servers;
  return Object.fromEntries(entriesAt(servers).map(([name, server]) => [`plugin:${plugin}:${name}`, server]));
}
