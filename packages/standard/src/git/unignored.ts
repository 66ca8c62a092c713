import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Environment, git, isCounted, listByWalking } from "@grimoire/base";

/** The counted files of a folder, given from the root, that no ignore rule matches, tracked or not. */
export async function unignored({ root, env }: { root: string; env: Environment }, folder: string): Promise<string[]> {
  const prefix = folder && `${folder}/`;
  const list = async (...flags: string[]) => {
    const args = ["-c", "core.fsmonitor=false", "ls-files", "-z", "--exclude-standard", "--cached", ...flags];
    return (await git(join(root, folder), args, { env }))?.toString().split("\0").filter(Boolean);
  };
  const [listed, ignored, disowned] = await Promise.all([
    list("--others"),
    list("--ignored"),
    // A repository that ignores the whole project cannot speak for it.
    existsSync(join(root, ".git")) ? undefined : git(root, ["check-ignore", "--no-index", "."], { env }),
  ]);
  if (listed && ignored && !disowned) {
    const addedByForce = new Set(ignored);
    const paths = [...new Set(listed)].filter((path) => !addedByForce.has(path)).map((path) => prefix + path);
    return paths.filter((path) => isCounted(path, root));
  }
  const counts = (path: string) => (prefix.startsWith(path) || path.startsWith(prefix)) && isCounted(path, root);
  const { suspects } = await listByWalking({ folder: root, env, thorough: false, counts });
  return [...suspects].filter((path) => path.startsWith(prefix));
}
