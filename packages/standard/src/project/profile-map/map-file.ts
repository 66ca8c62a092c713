import { dirname, relative, resolve, sep } from "node:path";
import { existingFolder, failure, type GrimoireError, isFile, readText, resolveInside } from "@grimoire/base";
import { PATHS } from "../../files/layout.ts";
import type { Locator, Place } from "../../findings/finding.ts";
import { ARTIFACT_SCHEMAS, type ProfileMap } from "../../generated/artifacts.ts";
import { type Artifact, readYamlArtifact, type Source } from "../artifact.ts";
import { type MapPackage, packageNamed } from "./package.ts";

export type Keys = (string | number)[];

/** A map of custom profiles whose shape is sound. */
export interface MapFile {
  root: string;
  /** From the root. */
  path: string;
  /** The path, or the package, as the manifest names it. */
  name: string;
  package: MapPackage | undefined;
  source: Source;
  data: ProfileMap;
  at: Locator;
  /** The error for a fault at that place in the map. */
  invalid(keys: Keys, problem: string, remedy: string): GrimoireError;
  /** A file that the map names, looked for beside the map and then from the root. It may not lead outside both. */
  companion(name: string): { path: string; text: string } | undefined;
}

/** What a caller gave, as a manifest would have it: a path is from the current folder, and a package from the root. */
export function mapNamed(root: string, given: string): string {
  const isPackage = !isFile(resolve(), given) && (given.startsWith("@") || packageNamed(root, given));
  return isPackage ? given : fromRoot(root, resolve(given));
}

const fromRoot = (root: string, file: string): string => relative(root, file).replaceAll(sep, "/");

/** Undefined when no map is named and the project has none. */
export function readMapFile(root: string, name: string | undefined, given: Source): MapFile | undefined {
  const installed = name === undefined ? undefined : packageNamed(root, name);
  // What is installed is in no commit.
  const source = installed ? { ...given, text: (path: string) => readText(root, path) } : given;
  const location = installed?.location ?? resolve(root, name ?? PATHS.profileMap);
  const path = fromRoot(root, location);
  const map = readYamlArtifact(source, path, ARTIFACT_SCHEMAS.profile_map);
  const data = soundPartOf(map);
  if (data === undefined) {
    if (name === undefined) return undefined;
    throw installed || !name.startsWith("@")
      ? failure(
          "invalid_profile_map",
          `The profile map ${path} does not exist.`,
          "Correct --profile-map, or profile_map in the manifest. It is a path from the project's root, or an installed package.",
        )
      : failure(
          "invalid_profile_map",
          `The profile package ${name} is not installed.`,
          "Install the project's dependencies.",
        );
  }

  const folder = dirname(location);
  const homes = [root, installed?.folder ?? existingFolder(resolveInside(root, folder) === undefined ? folder : root)];
  function fileAt(file: string) {
    const text = homes.some((home) => resolveInside(home, file)) ? source.text(fromRoot(root, file)) : undefined;
    return text === undefined ? undefined : { path: fromRoot(root, file), text };
  }
  return {
    root,
    path,
    name: name ?? path,
    package: installed,
    source,
    data,
    at: map.at,
    invalid: (keys, problem, remedy) => invalidAt(map.at(...keys), problem, remedy),
    // A project must not be able to stand in for a file that the package lacks.
    companion: (file) => fileAt(resolve(folder, file)) ?? (installed ? undefined : fileAt(resolve(root, file))),
  };
}

/** A map is policy, so a fault of form in it stops every command. */
export function soundPartOf<T>({ data, faults: [fault], path }: Artifact<T>): T | undefined {
  if (!fault) return data;
  const problem = String(fault.values.reason ?? fault.values.problem ?? "It is empty.");
  throw invalidAt(fault, problem, `Correct ${path} at line ${fault.line}, or restore it from git.`);
}

const invalidAt = ({ path, line }: Place, problem: string, remedy: string) =>
  failure("invalid_profile_map", `${path}:${line}: ${problem}`, remedy);

export function companionOf(file: MapFile, keys: Keys, name: string): { path: string; text: string } {
  const found = file.companion(name);
  if (found) return found;
  throw file.invalid(
    keys,
    `${name} was not found beside the map or inside the project.`,
    "Create the file, or correct its path.",
  );
}
