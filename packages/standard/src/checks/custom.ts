import { attempt, refuseConflictMarkers, UnreadableFile } from "@grimoire/base";
import { type Fault, fault } from "../findings/finding.ts";
import type { ArtifactType } from "../profiles/profile.ts";
import { readYamlArtifact } from "../project/artifact.ts";
import type { Project } from "../project/project.ts";

const anyMap = (_value: unknown): _value is object => true;

/** Judges a file of a type that a profile map declares. YAML and JSON must hold a map; other text must not be blank. */
export async function checkCustomArtifact({ source }: Project, type: ArtifactType, path: string): Promise<Fault[]> {
  if (/\.(?:ya?ml|json)$/i.test(path)) {
    const validate = type.schema ? (await import("./custom-schema.ts")).validatorOf(type.type, type.schema) : anyMap;
    const { data, faults } = readYamlArtifact(source, path, { family: "artifact", shape: "other", validate });
    const isEmpty = faults.length === 0 && data !== undefined && Object.keys(data).length === 0;
    return isEmpty ? [fault("yaml.empty", path)] : faults;
  }

  const text = attempt(() => {
    const content = source.text(path) ?? "";
    refuseConflictMarkers(content, path);
    return content;
  });
  if (text instanceof UnreadableFile) return [fault("artifact.unreadable", text, text)];
  const saysSomething = /[\p{L}\p{N}]/u.test(text.replace(/\b(?:todo|tbd)\b/gi, ""));
  return saysSomething ? [] : [fault("artifact.empty", path)];
}
