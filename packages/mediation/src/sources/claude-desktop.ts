import { basename, join } from "node:path";
import type { Machine } from "../machine.ts";
import type { Source, Survey } from "../survey.ts";

export const claudeDesktop: Source = async (machine, survey) => {
  for (const folder of [machine.appConfig, ...packagedFolders(machine, survey)]) {
    const config = await survey.read(join(folder, "Claude/claude_desktop_config.json"), "user");
    survey.add(config, config.data?.mcpServers);
  }
};

/** Windows gives an MSIX install a private copy of `%APPDATA%`. */
function packagedFolders({ platform, home, pathIn }: Machine, survey: Survey): string[] {
  if (platform !== "win32") return [];
  return survey
    .list(join(pathIn("LOCALAPPDATA") ?? join(home, "AppData/Local"), "Packages"), "user")
    .filter((path) => basename(path).startsWith("Claude_"))
    .map((path) => join(path, "LocalCache/Roaming"));
}
