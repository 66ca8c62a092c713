import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { type Environment, failure, gitNow, mayBeSparse, shellWord } from "@grimoire/base";
import { PATHS } from "../files/layout.ts";

const FOLDERS = [PATHS.standard, PATHS.output, PATHS.ledger].map((path) => path.replace(/\/.*/, ""));

/** Files that a sparse checkout leaves out would be read as deleted, and a write would start their history afresh. */
export function refuseSparse({ root, env }: { root: string; env: Environment }): void {
  if (!mayBeSparse(root)) return;
  const entries = gitNow(root, ["ls-files", "-z", "-t", "--", ...FOLDERS, PATHS.projectContext], { env })?.split("\0");
  const absent = (entries ?? []).filter((entry) => entry.startsWith("S ") && !existsSync(join(root, entry.slice(2))));
  if (absent.length === 0) return;
  const names = [...new Set(absent.map((entry) => entry.slice(2).replace(/\/.*/s, "")))];
  throw failure(
    "sparse_checkout",
    `This sparse checkout leaves out files of the project: ${names.join(", ")}.`,
    `git -C ${shellWord(resolve(root))} sparse-checkout add ${names.join(" ")}`,
  );
}
