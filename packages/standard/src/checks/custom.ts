import type { ErrorObject } from "ajv";
import { readYamlArtifact } from "../artifact.ts";
import { GrimoireError } from "../error.ts";
import type { Validator } from "../files/schema.ts";
import { attempt, refuseConflictMarkers, UnreadableFile } from "../files/text.ts";
import { type Fault, fault, topOf } from "../findings/finding.ts";
import type { ArtifactType } from "../profiles/profile.ts";
import type { Project } from "../project.ts";

const anyMap = (_value: unknown): _value is object => true;

/** Judges a file of a type that a profile map declares. YAML and JSON must hold a map; other text must not be blank. */
export async function checkCustomArtifact({ source }: Project, type: ArtifactType, path: string): Promise<Fault[]> {
  if (/\.(?:ya?ml|json)$/i.test(path)) {
    const validate = type.schema ? await validatorOf(type.type, type.schema) : anyMap;
    const { data, faults } = readYamlArtifact(source, path, { family: "artifact", shape: "other", validate });
    const isEmpty = faults.length === 0 && data !== undefined && Object.keys(data).length === 0;
    return isEmpty ? [fault("yaml.empty", topOf(path))] : faults;
  }

  const text = attempt(() => {
    const content = source.text(path) ?? "";
    refuseConflictMarkers(content, path);
    return content;
  });
  if (text instanceof UnreadableFile) return [fault("artifact.unreadable", text, text)];
  const saysSomething = /[\p{L}\p{N}]/u.test(text.replace(/\b(?:todo|tbd)\b/gi, ""));
  return saysSomething ? [] : [fault("artifact.empty", topOf(path))];
}

const compiled = new WeakMap<object, Validator<object>>();

async function validatorOf(type: string, schema: object): Promise<Validator<object>> {
  const known = compiled.get(schema);
  if (known) return known;

  const isDraft2020 = "$schema" in schema && String(schema.$schema).includes("2020-12");
  const Ajv = isDraft2020 ? (await import("ajv/dist/2020.js")).Ajv2020 : (await import("ajv")).Ajv;
  try {
    // A mistyped keyword is refused, since it would check nothing.
    const ajv = new Ajv({ allErrors: true, strict: false, strictSchema: true, validateFormats: false, logger: false });
    const check = ajv.compile(schema);
    const validate: Validator<object> = (value): value is object => {
      const ok = check(value) === true;
      validate.errors = check.errors?.map(pointedAtKey) ?? null;
      return ok;
    };
    compiled.set(schema, validate);
    return validate;
  } catch (error) {
    throw new GrimoireError(
      "invalid_profile_map",
      `The schema of ${type} is not valid: ${error instanceof Error ? error.message : error}.`,
      "Correct the schema that the profile map names. Drafts 07 and 2020-12 are read.",
    );
  }
}

/** ajv blames the map for a key too many, without naming the key. */
function pointedAtKey(error: ErrorObject): ErrorObject {
  const key: unknown = error.params.additionalProperty;
  if (typeof key !== "string") return error;
  const pointer = key.replaceAll("~", "~0").replaceAll("/", "~1");
  return { ...error, instancePath: `${error.instancePath}/${pointer}`, message: "is not a key of the schema" };
}
