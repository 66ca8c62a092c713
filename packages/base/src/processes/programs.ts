import { resolve } from "node:path";
import which from "which";
import type { Repository } from "../git/git.ts";

/** Where a shell started at the root would find a program. */
export const findProgram = (name: string, { root, env }: Repository): string | null =>
  which.sync(/[/\\]/.test(name) ? resolve(root, name) : name, { path: env.PATH ?? env.Path ?? root, nothrow: true });
