import { type Source, workingTree } from "../artifact.ts";
import { GrimoireError } from "../error.ts";
import { term } from "../files/terms.ts";
import { BUNDLED_MAP } from "./bundled.ts";
import { readMapFile } from "./custom/map-file.ts";
import { profilesOf } from "./custom/profiles.ts";
import { artifactTypesOf } from "./custom/types.ts";
import type { ArtifactType, KnownProfiles, Profile } from "./profile.ts";

/** The profiles that a project may choose from: ours, and those of the given map or of the project's own. */
export function loadProfileMap(root: string, given?: string, source: Source = workingTree(root)): KnownProfiles {
  const file = readMapFile(root, given, source);
  if (!file) return BUNDLED_MAP;
  const artifactTypes = artifactTypesOf(file);
  return { profiles: profilesOf(file, artifactTypes), artifactTypes };
}

export function profileNamed({ profiles }: KnownProfiles, name: string): Profile {
  const profile = profiles.find(({ id }) => term(id) === term(name));
  if (profile) return profile;
  const known = profiles.map(({ id }) => id).join(", ");
  throw new GrimoireError("unknown_profile", `There is no profile named "${name}".`, `Choose one of: ${known}.`);
}

export function artifactType({ artifactTypes }: KnownProfiles, type: string): ArtifactType {
  const artifact = artifactTypes.get(type);
  if (artifact) return artifact;
  throw new GrimoireError(
    "invalid_profile_map",
    `The artifact type ${type} has no destination.`,
    "Declare it under artifact_types and generation_targets in the profile map.",
  );
}
