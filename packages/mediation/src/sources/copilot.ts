import { join } from "node:path";
import { wrappedOrBare } from "../files/server-map.ts";
import type { Source } from "../survey.ts";

/** Copilot CLI has been seen to ignore `"disabled": true`, so every server counts as on. */
export const copilot: Source = async ({ project, home, pathIn }, survey) => {
  for (const folder of project.repositoryFolders) {
    for (const name of [".mcp.json", ".github/mcp.json"]) {
      const config = await survey.read(join(folder, name), "project");
      // A `.mcp.json` with the wrapper is listed under Claude Code.
      if (name !== ".mcp.json" || !config.data?.mcpServers) survey.add(config, wrappedOrBare(config.data));
    }
  }
  const user = await survey.read(join(pathIn("COPILOT_HOME") ?? join(home, ".copilot"), "mcp-config.json"), "user");
  survey.add(user, user.data?.mcpServers);
};
