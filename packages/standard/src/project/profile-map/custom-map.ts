// What a map brings beside its profiles and types.
import { isRecord } from "@grimoire/base";
import { type Fault, fault, type Place } from "../../findings/finding.ts";
import { ARTIFACT_SCHEMAS, type RulePacks } from "../../generated/artifacts.ts";
import { readYamlArtifact } from "../artifact.ts";
import { companionOf, type Keys, type MapFile, soundPartOf } from "./map-file.ts";
import { digestOf } from "./package.ts";

interface InheritedRule {
  rule: NonNullable<RulePacks["rules"]>[number];
  place: Place;
}

export interface CustomMap {
  /** The path, or the package, as the manifest names it. */
  name: string;
  /** Undefined unless it is a package. */
  digest: (() => string) | undefined;
  /** The ids of the profiles that it defines. */
  profiles: string[];
  rules: InheritedRule[];
  /** The modules of its checks, each with the place that lists it. */
  modules: { path: string; place: Place }[];
  /** What decides a verdict: the map, then the schemas, modules and rules that it names. */
  texts: { path: string; text: string }[];
  unknownKeys: Fault[];
}

export function customMapOf(file: MapFile): CustomMap {
  const { name, path, data, at, source, package: installed } = file;
  const modules = (data.checks ?? []).map((module, index) => ({
    ...companionOf(file, ["checks", index], module),
    place: at("checks", index),
  }));
  const schemas = Object.values(data.artifact_types ?? {}).flatMap(
    ({ schema }) => (schema && file.companion(schema)) || [],
  );
  const template = data.artifact_types?.rule_packs?.template;
  const ruleTemplate = template === undefined ? undefined : file.companion(template);

  const listed = readYamlArtifact(source, path, ARTIFACT_SCHEMAS.rule_packs);
  const filledIn = { ...source, text: () => ruleTemplate?.text.replace(/\{\{(\w+)\}\}/g, "$1") };
  const copied = readYamlArtifact(filledIn, ruleTemplate?.path ?? "", ARTIFACT_SCHEMAS.rule_packs);
  soundPartOf(listed);
  return {
    name,
    digest: installed && (() => digestOf(installed)),
    profiles: data.profiles?.flatMap(({ id }) => id ?? []) ?? [],
    rules: [listed, copied].flatMap((packs) =>
      (packs.data?.rules ?? []).map((rule, index) => ({
        rule,
        place: packs.at("rules", index),
      })),
    ),
    modules,
    texts: [{ path, text: source.text(path) ?? "" }, ...schemas, ...modules, ...(ruleTemplate ? [ruleTemplate] : [])],
    unknownKeys: [...unknownKeys(data, ARTIFACT_SCHEMAS.profile_map.shape, [])].map((keys) =>
      fault("manifest.profile_map_key_unknown", at(...keys), { key: keys.join(".") }),
    ),
  };
}

/** Keys that only describe, among them those of the Python kit's map. */
const DESCRIPTIVE = /^(?:\$schema|metadata|principles|description|maturity|recommended_archetypes|x-.*)$/;

function* unknownKeys(value: unknown, shape: unknown, keys: Keys): Iterable<Keys> {
  if (Array.isArray(value) && Array.isArray(shape)) {
    for (const [index, item] of value.entries()) yield* unknownKeys(item, shape[0], [...keys, index]);
  }
  // Rules have a schema of their own.
  if (!isRecord(value) || !isRecord(shape) || !isRecord(shape.keys) || keys[0] === "rules") return;
  for (const [key, child] of Object.entries(value)) {
    const expected = Object.hasOwn(shape.keys, key) ? shape.keys[key] : shape.rest;
    if (DESCRIPTIVE.test(key)) continue;
    if (expected === undefined) yield [...keys, key];
    else yield* unknownKeys(child, expected, [...keys, key]);
  }
}
