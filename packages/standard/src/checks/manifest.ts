import { term } from "../files/terms.ts";
import { type Fault, fault } from "../findings/finding.ts";
import type { Project } from "../project/project.ts";
import { unknownKeys } from "./unknown-keys.ts";

const SETTINGS = "profile project enforce require_proof lang profile_map profile_map_digest trusted_keys";
const DESCRIPTIVE =
  "$schema display_name task_id generated_at upstream_standard mapped_capabilities minimum_evidence required_artifacts artifacts";

export const checkKeys = ({ yaml }: Project): Fault[] =>
  unknownKeys(yaml("standard_profile"), `${SETTINGS} ${DESCRIPTIVE}`.split(" "), "any");

/** The manifest describes the profile that is being applied. */
export function* checkManifest(project: Project): Iterable<Fault> {
  const { profile } = project;
  const { data, at, faults } = project.yaml("standard_profile");
  yield* faults;
  yield* checkKeys(project);
  if (!data) return;
  if (!data.project?.trim()) yield fault("manifest.project_missing", at("project"));
  if (data.profile && term(data.profile) !== term(profile.id)) {
    yield fault("manifest.profile_mismatch", at("profile"), { declared: data.profile, profile: profile.id });
  } else if (`${data.required_artifacts?.toSorted()}` !== `${profile.requiredArtifacts.toSorted()}`) {
    yield fault("manifest.required_artifacts_mismatch", at("required_artifacts"), { profile: profile.id });
  }
}
