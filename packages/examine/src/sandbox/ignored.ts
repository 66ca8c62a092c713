import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { type Environment, failure, git, splitListing } from "@grimoire/base";

/** A repository's top, and the user's variables. */
export interface Checkout {
  top: string;
  env: Environment;
}

/** What `git ls-files` lists, in the submodules too, by path from the top. */
export async function listFiles({ top, env }: Checkout, ...flags: string[]): Promise<string[]> {
  const [listing, modules] = await Promise.all([
    git(top, ["ls-files", "-z", "--exclude-standard", ...flags], { env }),
    submodulesOf({ top, env }),
  ]);
  if (!listing) throw failure("no_sandbox", `git cannot list the files of ${top}.`, "Mend it until git status works.");
  const inner = modules.map(async (module) =>
    (await listFiles({ top: join(top, module), env }, ...flags)).map((path) => `${module}/${path}`),
  );
  return [splitListing(listing).map((path) => path.replace(/\/$/, "")), ...(await Promise.all(inner))].flat();
}

/** The outermost files and folders that git ignores. */
export async function listIgnored(checkout: Checkout): Promise<string[]> {
  const listed = await listFiles(checkout, "--others", "--ignored", "--directory");
  // git also lists a folder that no rule names, when all in it is ignored.
  const parents = new Set(listed.map((path) => posix.dirname(path)));
  return listed.filter((path) => !parents.has(path));
}

async function submodulesOf({ top, env }: Checkout): Promise<string[]> {
  if (!existsSync(join(top, ".gitmodules"))) return [];
  const settings = await git(top, ["config", "-z", "--file", ".gitmodules", "--get-regexp", "\\.path$"], { env });
  return splitListing(settings ?? Buffer.alloc(0))
    .map((setting) => posix.normalize(setting.slice(setting.indexOf("\n") + 1)))
    .filter((path) => !/^\.\.?(?:\/|$)/.test(path) && existsSync(join(top, path, ".git")));
}
