import { posix, win32 } from "node:path";
import { isRecord, resolveInside } from "@grimoire/base";
import { PATHS, taskPaths } from "../../files/layout.ts";
import { parseYaml } from "../../files/yaml.ts";
import { BUNDLED_MAP } from "../../profiles/bundled.ts";
import type { ArtifactType } from "../../profiles/profile.ts";
import { companionOf, type MapFile } from "./map-file.ts";

const ANY_TASK = "{task-id}";

const RESERVED_PATHS = [
  PATHS.manifest,
  PATHS.profileMap,
  PATHS.projectContext,
  PATHS.generation,
  PATHS.ledger,
  PATHS.journal,
  ...Object.values(taskPaths(ANY_TASK)),
];

/** Our artifact types, with the map's templates where it has its own, and the map's types that have a destination. */
export function artifactTypesOf(file: MapFile): Map<string, ArtifactType> {
  const types = new Map(BUNDLED_MAP.artifactTypes);
  const declared = new Map(Object.entries(file.data.artifact_types ?? {}));

  for (const [type, { template = "", schema }] of declared) {
    const ours = types.get(type);
    if (!ours) continue;
    if (schema !== undefined) {
      const problem = `${type} is one of Grimoire's types, so its schema cannot be replaced.`;
      throw file.invalid(["artifact_types", type, "schema"], problem, "Remove this line.");
    }
    // A copy of a whole map names every template, without bringing them along.
    const isOurs = posix.basename(template) === posix.basename(ours.path) && file.companion(template) === undefined;
    if (!isOurs) types.set(type, { ...ours, template: templateOf(file, type, template) });
  }

  for (const group of ["project_root", "task_runtime"] as const) {
    for (const [index, target] of (file.data.generation_targets?.[group] ?? []).entries()) {
      const keys = ["generation_targets", group, index];
      const type = target.source_artifact ?? "";
      const path = posix.normalize((target.path ?? "").replaceAll("\\", "/"));
      const known = types.get(type);
      if (known?.path === path) continue;
      if (known) throw file.invalid(keys, `${type} already lives at ${known.path}.`, "Remove this destination.");

      const declaration = declared.get(type);
      if (!declaration) throw file.invalid(keys, `${type} is not declared.`, "Add it under artifact_types.");
      const problem = problemWith(path, group === "task_runtime", file.root, types);
      if (problem) throw file.invalid([...keys, "path"], `${path} ${problem}.`, `Give ${type} another path.`);

      const { template = "", schema, purpose = "" } = declaration;
      types.set(type, {
        type,
        path,
        purpose,
        template: templateOf(file, type, template),
        ...(schema === undefined ? {} : { schema: schemaOf(file, type, schema, path) }),
      });
    }
  }
  return types;
}

function problemWith(path: string, perTask: boolean, root: string, types: Map<string, ArtifactType>) {
  // File systems may ignore letter case.
  const folded = path.toLowerCase();
  const taken = [...RESERVED_PATHS, ...[...types.values()].map((type) => type.path)];
  const overlaps = (other: string) => `${other}/`.startsWith(`${folded}/`) || folded.startsWith(`${other}/`);

  if (win32.isAbsolute(path) || resolveInside(root, path) === undefined) return "is not a path inside the project";
  if (path === "." || path.endsWith("/")) return "is a folder";
  if (folded.split("/").includes(".git")) return "belongs to git";
  if (taken.some((other) => overlaps(other.toLowerCase()))) return "is taken by another file of the standard";
  if (perTask && !path.includes(ANY_TASK)) return `lacks ${ANY_TASK}, so every task would share it`;
  if (!perTask && path.includes(ANY_TASK)) return `has ${ANY_TASK}, which only task_runtime fills in`;
  return undefined;
}

function templateOf(file: MapFile, type: string, name: string): () => string {
  const { text } = companionOf(file, ["artifact_types", type, "template"], name);
  return () => text;
}

function schemaOf(file: MapFile, type: string, name: string, path: string): object {
  const keys = ["artifact_types", type, "schema"];
  if (!/\.(?:ya?ml|json)$/i.test(path)) {
    throw file.invalid(keys, `${path} is neither YAML nor JSON, so no schema applies.`, "Remove this line.");
  }
  const { value } = parseYaml(companionOf(file, keys, name).text, name);
  if (isRecord(value)) return value;
  throw file.invalid(keys, `${name} is not a JSON Schema.`, `Write a JSON Schema object in ${name}.`);
}
