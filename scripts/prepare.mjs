// npm runs this when it installs the repository from a git URL, and then packs packages/cli/dist.
// pnpm runs it after each install in a checkout, where nobody has asked for a build.
import { spawnSync } from "node:child_process";
import { workspace } from "./workspace.mjs";

if (!process.env.npm_config_user_agent?.startsWith("pnpm/")) {
  const { status } = spawnSync(process.execPath, ["scripts/build.mjs", "cli"], { cwd: workspace, stdio: "inherit" });
  process.exitCode = status ?? 1;
}
