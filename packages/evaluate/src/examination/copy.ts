import {
  constants,
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { type Environment, statusOf, withTemporaryFolder } from "@grimoire/base";
import type { Change, Stored } from "../change/files.ts";
import { ignoredFiles } from "./ignored.ts";
/** What a mixture has in place of the working tree's files, by path from the root. Undefined: no such file. */
export type Mixture = ReadonlyMap<string, Stored | string | undefined>;

export interface Copy {
  /** The project's root in the copy. */
  root: string;
  /** What keeps the tests' tools from reaching back into the checkout. */
  env: Environment;
  /** A text with the checkout's paths pointed at the copy, and the reverse. */
  inward(text: string): string;
  outward(text: string): string;
  /** Makes the copy the working tree with that mixture, whatever earlier runs left in it. */
  show(mixture: Mixture, withBuilds: boolean): void;
  /** Whether the checkout has ignored builds. */
  hasBuilds: boolean;
}

/** Lends `work` a scratch copy of the whole repository. `ranAt` is when the tests were last started in the checkout. */
export function withCopy<T>(change: Change, ranAt: number, work: (copy: Copy) => Promise<T>): Promise<T> {
  return withTemporaryFolder("copy", async (folder) => {
    const real = realpathSync(change.top);
    const top = join(folder, "tree", basename(real));
    const root = join(top, relative(change.top, change.root));
    const ignored = await ignoredFiles(change, ranAt);
    const checkout = new RegExp(`${real.replace(/\W/g, "\\$&")}(?![\\w.-])`, "g");
    const inward = (text: string) =>
      text.replace(checkout, (_, at) =>
        ignored.environments.some((path) => text.startsWith(join(real, path), at)) ? real : top,
      );

    const fromTop = (path: string) => relative(change.top, join(change.root, path));
    const files = new Set([...change.tree.map(fromTop), ...ignored.small]);
    const lent = new Set(ignored.large);
    /** When each file was put there as the working tree has it. */
    const written = new Map<string, number | undefined>();

    /** Removes all but the files that are still as they were put there, and says whether any is left. */
    function sweep(directory: string): boolean {
      const kept = readdirSync(join(top, directory)).filter((name) => {
        const path = join(directory, name);
        const status = lstatSync(join(top, path));
        if (lent.has(path) || (status.isDirectory() ? sweep(path) : status.ctimeMs === written.get(path))) return true;
        rmSync(join(top, path), { recursive: true, force: true });
        return false;
      });
      return kept.length > 0;
    }

    function show(mixture: Mixture, withBuilds: boolean): void {
      const mixed = new Map([...mixture].map(([path, content]) => [fromTop(path), content]));
      if (!existsSync(top)) {
        mkdirSync(root, { recursive: true });
        for (const path of lent) lend(join(real, path), join(top, path), inward);
      }
      for (const path of [...mixed.keys(), ...(withBuilds ? [] : ignored.built)]) written.delete(path);
      sweep("");
      for (const path of withBuilds ? [...files, ...ignored.built] : files) {
        if (mixed.has(path) || (written.has(path) && statusOf(join(top, path), lstatSync))) continue;
        written.set(path, duplicate(join(real, path), join(top, path), inward));
      }
      for (const [path, content] of mixed) if (content !== undefined) write(join(top, path), content);
    }

    const env = {
      // In a shared one a stale binary would pass, here or back in the checkout.
      CARGO_TARGET_DIR: join(folder, "target"),
      PYTHONDONTWRITEBYTECODE: "1",
      UV_NO_SYNC: "1",
      npm_config_verify_deps_before_run: "false",
      pnpm_config_verify_deps_before_run: "false",
    };
    return work({
      root,
      env,
      inward,
      outward: (text) => text.replaceAll(top, real),
      show,
      hasBuilds: ignored.built.length > 0,
    });
  });
}

type Redirect = Copy["inward"];

/** Copies a file or a link, and gives the time of that. Anything else, such as an absent submodule, is left out. */
function duplicate(from: string, to: string, inward: Redirect): number | undefined {
  const status = statusOf(from, lstatSync);
  mkdirSync(dirname(to), { recursive: true });
  if (status?.isSymbolicLink()) symlinkSync(inward(readlinkSync(from)), to, "junction");
  else if (status?.isFile()) copyFileSync(from, to, constants.COPYFILE_FICLONE);
  return statusOf(to, lstatSync)?.ctimeMs;
}

function write(file: string, content: Stored | string): void {
  const { bytes, mode } = typeof content === "string" ? { bytes: content, mode: "100755" } : content;
  mkdirSync(dirname(file), { recursive: true });
  if (mode === "120000") symlinkSync(bytes, file);
  else writeFileSync(file, bytes, { mode: Number.parseInt(mode.slice(-3), 8) });
}

/** Links to what is too large to copy. node_modules goes entry by entry, so that its workspace links lead into the copy. */
function lend(from: string, to: string, inward: Redirect): void {
  const status = lstatSync(from);
  const isOpened = /^(?:node_modules|\.bin|@.+)$/.test(basename(from)) && statusOf(from)?.isDirectory();
  if (isOpened) {
    mkdirSync(to, { recursive: true });
    const names = readdirSync(from).filter((name) => !/^\.(?:cache|tmp|vite.*)$/.test(name));
    for (const name of names) lend(join(from, name), join(to, name), inward);
  } else if (status.isDirectory() || (status.isFile() && !from.includes(`${sep}node_modules${sep}`))) {
    mkdirSync(dirname(to), { recursive: true });
    symlinkSync(from, to, "junction");
  } else duplicate(from, to, inward);
}
