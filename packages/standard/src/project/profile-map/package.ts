// A profile map that comes as an installed package.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { fieldsOf, isFile, parseJson, readText } from "@grimoire/base";

const SPECIFIER = /^((?:@[\w.-]+\/)?\w[\w.-]*)(?:\/(.+))?$/;

export interface MapPackage {
  folder: string;
  /** The map in it. */
  location: string;
}

/** The package that `given` names, as Node would find it from `root`. A file of that name wins. */
export function packageNamed(root: string, given: string): MapPackage | undefined {
  const [, name, path] = SPECIFIER.exec(given) ?? [];
  if (name === undefined || isFile(root, given)) return undefined;
  for (let above = root; ; above = dirname(above)) {
    const installed = join(above, "node_modules", name);
    if (isFile(installed, "package.json")) {
      const folder = realpathSync(installed);
      return { folder, location: join(folder, path ?? entryOf(folder)) };
    }
    if (above === dirname(above)) return undefined;
  }
}

function entryOf(folder: string): string {
  const { exports, main } = fieldsOf(parseJson(readText(folder, "package.json") ?? ""));
  const named = [fieldsOf(exports)["."], exports, main].find((entry) => /\.ya?ml$/.test(String(entry)));
  return String(named ?? "profile-map.yaml");
}

/** Of every file, since a check may import any of them. It is the same for a tarball and a checkout with CRLF. */
export function digestOf({ folder }: MapPackage): string {
  const hash = createHash("sha256");
  for (const path of filesIn(folder, "")) {
    const content = readFileSync(join(folder, path), "latin1").replaceAll("\r\n", "\n");
    hash.update(`${path}\0${content.length}\0`).update(content, "latin1");
  }
  return `sha256:${hash.digest("hex")}`;
}

const filesIn = (top: string, folder: string): string[] =>
  readdirSync(join(top, folder), { withFileTypes: true })
    .filter(({ name }) => name !== "node_modules" && !name.startsWith("."))
    .flatMap((entry) => (entry.isDirectory() ? filesIn(top, `${folder}${entry.name}/`) : `${folder}${entry.name}`))
    .filter((path) => isFile(top, path))
    .sort();
