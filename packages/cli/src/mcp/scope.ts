import { realpathSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { GrimoireError } from "@grimoire/standard";

export interface ServeOptions {
  root?: string | undefined;
  allowHosts?: readonly string[] | undefined;
}

/** What whoever started the server allows. No tool's argument widens it. */
export interface Scope {
  allowHosts: readonly string[] | undefined;
  /** The root that a call's `project_path` stands for. Undefined is the nearest enrolled folder. */
  rootOf(path: string | undefined): string | undefined;
}

export function scopeOf({ root, allowHosts }: ServeOptions): Scope {
  if (root === undefined) return { allowHosts, rootOf: (path) => (path === "." ? undefined : path) };
  const top = realpathSync(root);
  return {
    allowHosts,
    rootOf(path = ".") {
      const real = realpathSync(resolve(top, path));
      if (join(real, sep).startsWith(join(top, sep))) return real;
      throw new GrimoireError("path_outside_root", `This server only serves ${top}.`, "Leave out project_path.");
    },
  };
}
