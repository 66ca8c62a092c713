import { join } from "node:path";
import type { Source } from "../survey.ts";

/** Cursor keeps its on/off toggle outside these files, so every server counts as on. */
export const cursor: Source = async ({ project, home }, survey) => {
  const configs = [
    await survey.read(join(project.root, ".cursor/mcp.json"), "project", { syntax: "jsonc" }),
    await survey.read(join(home, ".cursor/mcp.json"), "user", { syntax: "jsonc" }),
  ];
  for (const config of configs) survey.add(config, config.data?.mcpServers);
};
