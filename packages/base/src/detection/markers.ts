// Looks at the files that give a project's test command away. One that cannot be read says nothing.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

export const beside = (path: string, name: string): boolean => existsSync(join(dirname(path), name));

/** The files of a name, a few folders down. */
export function filesUnder(folder: string, wanted: RegExp, depth = 4): string[] {
  return namesIn(folder).flatMap((name) => {
    if (wanted.test(name)) return join(folder, name);
    const isOwnFolder = depth > 0 && !/\.|^(?:node_modules|venv|target|vendor|dist|build)$/.test(name);
    return isOwnFolder ? filesUnder(join(folder, name), wanted, depth - 1) : [];
  });
}

export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

export function textOf(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}
