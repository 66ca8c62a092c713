// The files of a commit, those of its submodules included.
import { existsSync, lstatSync, readFileSync, readlinkSync } from "node:fs";
import { join } from "node:path";
import type { Repository } from "@grimoire/base";
import {
  encodePaths,
  failure,
  git,
  idOfGitEntry,
  isCounted,
  splitListing,
  statusOf,
  withTemporaryFolder,
} from "@grimoire/base";
import type { Content } from "../sandbox/sandbox.ts";

export interface Stored {
  /** Its content id, as a fingerprint has it. */
  id: string;
  /** Its mode and its object, as `git ls-tree` gives them. */
  entry: string;
  /** The submodule that holds it, with a final slash, or nothing. */
  module: string;
}

/** By path from the top. A submodule that is not checked out has no files here, nor in the working tree. */
export async function filesOfCommit(top: Repository, commit: string, module = ""): Promise<Map<string, Stored>> {
  const listing = await git(join(top.root, module), ["ls-tree", "-r", "-z", commit], top);
  if (!listing) {
    throw failure(
      "unknown_base",
      `${module ? `The submodule ${module.slice(0, -1)}` : "This clone"} lacks the commit ${commit}.`,
      `git -C ${module || "."} fetch origin ${commit}`,
    );
  }
  const files = new Map<string, Stored>();
  for (const line of splitListing(listing)) {
    const [entry, path] = [line.slice(0, line.indexOf("\t")), module + line.slice(line.indexOf("\t") + 1)];
    const [mode = "", type, object = ""] = entry.split(" ");
    if (!isCounted(path, top.root)) continue;
    if (type === "blob") files.set(path, { id: idOfGitEntry(mode, object), entry, module });
    else if (existsSync(join(top.root, path, ".git"))) {
      for (const [inner, stored] of await filesOfCommit(top, object, `${path}/`)) files.set(inner, stored);
    }
  }
  return files;
}

/** Some of those files as a checkout would have them: with git's filters and line endings applied. */
export async function checkedOut(
  top: Repository,
  files: ReadonlyMap<string, Stored>,
  paths: readonly string[],
): Promise<Map<string, Content | undefined>> {
  const entries = new Map<string, string[]>();
  for (const path of paths) {
    const { entry, module = "" } = files.get(path) ?? {};
    const line = `${entry}\t${path.slice(module.length)}\0`;
    if (entry && !entries.get(module)?.push(line)) entries.set(module, [line]);
  }
  if (entries.size === 0) return new Map(paths.map((path) => [path, undefined]));

  return withTemporaryFolder("base", async (folder) => {
    for (const [at, [module, own]] of [...entries].entries()) {
      const options = { env: top.env, index: join(folder, `index-${at}`) };
      const ask = (args: string[], input?: Buffer) =>
        git(join(top.root, module), ["-c", "core.splitIndex=false", ...args], { ...options, ...(input && { input }) });
      await ask(["update-index", "-z", "--index-info"], encodePaths(own.join("")));
      if (await ask(["checkout-index", "--all", `--prefix=${join(folder, "tree", module)}/`])) continue;
      throw failure(
        "unknown_base",
        "git cannot check out the earlier versions of the changed files.",
        "See that its filters, such as LFS, work here and have those versions.",
      );
    }
    return new Map(paths.map((path) => [path, files.has(path) ? contentAt(join(folder, "tree", path)) : undefined]));
  });
}

export function contentAt(file: string): Content | undefined {
  const [status, name] = [statusOf(file, lstatSync), encodePaths(file)];
  if (status?.isSymbolicLink()) return { bytes: readlinkSync(name, "buffer"), mode: "link" };
  return status?.isFile()
    ? { bytes: readFileSync(name), mode: status.mode & 0o100 ? "executable" : "file" }
    : undefined;
}
