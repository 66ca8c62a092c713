import { failure } from "@grimoire/base";
import { term } from "../files/terms.ts";
import type { ArtifactType, KnownProfiles, Profile } from "./profile.ts";

export function profileNamed({ profiles }: KnownProfiles, name: string): Profile {
  const profile = profiles.find(({ id }) => term(id) === term(name));
  if (profile) return profile;
  const known = profiles.map(({ id }) => id).join(", ");
  throw failure("unknown_profile", `There is no profile named "${name}".`, `Choose one of: ${known}.`);
}

export function artifactType({ artifactTypes }: KnownProfiles, type: string): ArtifactType {
  const artifact = artifactTypes.get(type);
  if (artifact) return artifact;
  throw failure(
    "invalid_profile_map",
    `The artifact type ${type} has no destination.`,
    "Declare it under artifact_types and generation_targets in the profile map.",
  );
}
