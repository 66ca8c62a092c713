import { existsSync, readdirSync, readFileSync } from "node:fs";
import type { Ignore } from "ignore";
import { errorCode } from "../../errors/error.ts";
import type { Listing, Scope } from "./listing.ts";
import { decodePaths, encodePaths } from "./path-bytes.ts";

interface IgnoreFile {
  prefix: string;
  rules: Ignore;
}

/** Lists what git would list after `git init`, so that starting a repository keeps a run fresh. */
export async function listByWalking({ folder, counts }: Scope): Promise<Listing> {
  const { default: ignore } = await import("ignore");
  const noRules = () => ignore({ ignorecase: false, allowRelativePaths: true });
  const onDisk = (path: string) => encodePaths(`${folder}/${path}`);
  const suspects = new Set<string>();

  function visit(prefix: string, outer: IgnoreFile[]) {
    const entries = entriesOf(onDisk(prefix));
    const ignoreFiles = [...outer];
    if (entries.some((entry) => entry.isFile() && entry.name.toString() === ".gitignore")) {
      const patterns = readFileSync(onDisk(`${prefix}.gitignore`), "utf8");
      ignoreFiles.unshift({ prefix, rules: noRules().add(patterns) });
    }
    for (const entry of entries) {
      const path = prefix + decodePaths(entry.name);
      const asMatched = entry.isDirectory() ? `${path}/` : path;
      if (!counts(asMatched) || isIgnored(asMatched, ignoreFiles)) continue;
      if (entry.isDirectory() && !existsSync(onDisk(`${path}/.git`)))
        visit(
          asMatched,
          ignoreFiles.map((file) => admitting(asMatched, file)),
        );
      else suspects.add(path);
    }
  }

  /** A nearer file may let in a folder that this one shuts out. Its rules must then judge the contents afresh. */
  function admitting(folderPath: string, { prefix, rules }: IgnoreFile): IgnoreFile {
    const path = folderPath.slice(prefix.length);
    if (!rules.ignores(path)) return { prefix, rules };
    return {
      prefix,
      rules: noRules()
        .add(rules)
        .add(`!/${path.replace(/[\\*?[]/g, "\\$&")}`),
    };
  }

  visit("", []);
  return { indexed: new Map(), suspects };
}

/** The nearest file with a matching rule decides. */
function isIgnored(path: string, nearestFirst: IgnoreFile[]): boolean {
  for (const { prefix, rules } of nearestFirst) {
    const { ignored, unignored } = rules.test(path.slice(prefix.length));
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** Like git, passes over a folder that is closed to us, such as a container's volume: the tests cannot read it either. */
function entriesOf(folder: Buffer) {
  try {
    return readdirSync(folder, { withFileTypes: true, encoding: "buffer" });
  } catch (error) {
    if (errorCode(error) === "EACCES") return [];
    throw error;
  }
}
