import { existsSync, lstatSync, readdirSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { gitList, isFile, statusOf } from "@grimoire/base";
import type { Change } from "../change/files.ts";

const MOST_COPIED_BYTES = 20 * 1024 * 1024;
const MOST_COPIED_FILES = 2000;

/** Made from the new source: in a mixture it would stand for the code that was taken out. */
const BUILT = /^(?:dist|build|out|lib|\.(?:next|nuxt|output))$/;
const NEEDLESS =
  /^(?:target|coverage|__pycache__|_grimoire-[\w-]+|\.(?:git|turbo|nx|gradle|tox|nox|nyc_output|hypothesis|[\w-]*cache))$|\.(?:tsbuildinfo|pyc)$/;

/** What git ignores and the tests may need, by path from the repository's top. */
export interface Ignored {
  /** Files to copy, such as `.env` or `_version.py`. */
  small: string[];
  /** What is linked to, dependencies first of all. */
  large: string[];
  /** The files of builds. A copy has them only as a last resort. */
  built: string[];
  /** Python's virtual environments. They stay where they are, since a tool would reinstall the project in them. */
  environments: string[];
}

export async function ignoredFiles({ top, root, env, tree }: Change, ranAt: number): Promise<Ignored> {
  const listed = await gitList(
    { root: top, env },
    "ls-files",
    "-z",
    "--others",
    "--ignored",
    "--exclude-standard",
    "--directory",
  );
  // Ignored or not, these are no part of the tree.
  const installed = tree
    .filter((path) => /(?:^|\/)(?:package\.json|pyproject\.toml)$/.test(path))
    .flatMap((path) => ["node_modules", ".venv"].map((name) => relative(top, join(root, dirname(path), name))));
  const paths = new Set([...(listed ?? []).map((path) => join(path.replace(/\/$/, ""))), ...installed]);
  const found: Ignored = { small: [], large: [], built: [], environments: [] };
  const isListed = (path: string): boolean => path !== "." && (paths.has(path) || isListed(dirname(path)));
  for (const path of paths) if (!isListed(dirname(path))) sort(path, found);
  return found;

  function sort(path: string, into: Ignored): void {
    const status = statusOf(join(top, path), lstatSync);
    if (!status || NEEDLESS.test(basename(path))) return;
    if (basename(path) === "node_modules") into.large.push(path);
    else if (existsSync(join(top, path, "pyvenv.cfg"))) into.environments.push(path);
    else if (status.isDirectory() && BUILT.test(basename(path))) {
      const names = readdirSync(join(top, path), { recursive: true, encoding: "utf8" });
      into.built.push(
        ...names
          .slice(0, MOST_COPIED_FILES * 5)
          .map((name) => join(path, name))
          .filter((file) => isFile(top, file)),
      );
    } else if (status.isDirectory()) {
      const inner: Ignored = { ...into, small: [], large: [] };
      const fits = readdirSync(join(top, path)).every((name) => {
        sort(join(path, name), inner);
        return inner.small.length <= MOST_COPIED_FILES;
      });
      into.small.push(...(fits ? inner.small : []));
      into.large.push(...(fits ? inner.large : [path]));
    } else if (status.mtimeMs < ranAt) {
      // What the test command wrote, it can write again.
      into[status.size > MOST_COPIED_BYTES ? "large" : "small"].push(path);
    }
  }
}
