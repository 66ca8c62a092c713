import { join } from "node:path";
import { valueAt } from "../files/values.ts";
import type { Source } from "../survey.ts";

/** Windsurf, under that name and as Devin Desktop. */
export const windsurf: Source = async ({ project, home, platform, appConfig, xdgConfig }, survey) => {
  const folders = [
    [join(project.root, ".devin"), "project"],
    [join(home, ".codeium/windsurf"), "user"],
    [join(home, ".codeium"), "user"],
    [join(platform === "win32" ? appConfig : xdgConfig, "devin"), "user"],
  ] as const;
  for (const [folder, scope] of folders) {
    const config = await survey.read(join(folder, "mcp_config.json"), scope);
    survey.add(config, config.data?.mcpServers, (_name, server) => valueAt(server, "disabled") === true);
  }
};
