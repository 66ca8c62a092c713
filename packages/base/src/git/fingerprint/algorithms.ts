import { createHash } from "node:crypto";
import { plainId } from "./content-id.ts";
import { encodePaths } from "./path-bytes.ts";

/** SHA-256 over `<path> NUL <content id> LF` for each counted file, sorted by path. */
const CURRENT = "grimoire-tree-v2";
/** The same, but blind to the executable bit. Release 0.1.0 recorded its runs with it. */
const FIRST = "grimoire-tree-v1";

export interface Digested {
  algorithm: string;
  digest: string;
  /** Path to content id. */
  files: ReadonlyMap<string, string>;
}

export function fingerprintOf(files: Digested["files"], algorithm = CURRENT): Digested {
  const lines = [...files.keys()].sort().map((path) => `${path}\0${files.get(path)}\n`);
  const digest = createHash("sha256")
    .update(encodePaths(lines.join("")))
    .digest("hex");
  return { algorithm, digest, files };
}

/** Content ids as an algorithm has them. */
export const idsIn = (files: Digested["files"], algorithm: string): Digested["files"] =>
  algorithm === FIRST ? new Map([...files].map(([path, id]) => [path, plainId(id)])) : files;

/** The same tree, to compare with a run of that algorithm. For an unknown one it is left as it is, and so differs. */
export const inAlgorithm = (tree: Digested, algorithm: string | undefined): Digested =>
  algorithm === FIRST ? fingerprintOf(idsIn(tree.files, FIRST), FIRST) : tree;
