import { basename } from "node:path";
import { DATA, TEMPLATES } from "../generated/data.ts";
import type { ArtifactType, KnownProfiles, Profile } from "./profile.ts";

const map = DATA.profileMap;

export const UPSTREAM = map.metadata.upstream_standard;
export const NORM_REFERENCE = `${UPSTREAM.repository}/${UPSTREAM.canonical_entrypoint}`;

export function bundledTemplate(name: string, language: "en" | "fr" = "en"): string {
  const text = TEMPLATES[name.replace(/\.md$/, `.${language}.md`)] ?? TEMPLATES[name];
  if (text === undefined) throw new Error(`No template is named ${name}.`);
  return text;
}

const targets = [...map.generation_targets.project_root, ...map.generation_targets.task_runtime];
const declared: Record<string, { template: string; purpose: string }> = map.artifact_types;

const artifactTypes = targets.map(
  ({ path, source_artifact: type }): ArtifactType => ({
    type,
    path,
    purpose: declared[type]?.purpose ?? "",
    template: (language) => bundledTemplate(basename(declared[type]?.template ?? path), language),
  }),
);

const profiles = map.profiles.map((profile): Profile => {
  const level = Number(profile.level.slice(1));
  return {
    id: profile.id,
    displayName: profile.display_name,
    target: profile.target,
    level,
    strict: level >= 4,
    requiredArtifacts: profile.required_artifacts,
    mappedCapabilities: profile.mapped_capabilities,
    minimumEvidence: profile.minimum_evidence,
  };
});

export const BUNDLED_MAP: KnownProfiles = {
  profiles,
  artifactTypes: new Map(artifactTypes.map((artifact) => [artifact.type, artifact])),
};
