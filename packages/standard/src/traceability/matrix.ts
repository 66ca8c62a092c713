import { shellWord } from "@grimoire/base";
import type { TraceabilityReport } from "../generated/results.ts";
import { BUNDLED_MAP } from "../profiles/bundled.ts";
import type { KnownProfiles, Profile } from "../profiles/profile.ts";
import { patternAdding } from "../project/patterns.ts";
import { citation, evidenceOf, type Link, type Links, requirementsOf } from "./links.ts";

const CUSTOM_LINK: Link = { requirements: [], controls: [], reason: "The project's own profile map declares it." };

export interface Subject {
  map: KnownProfiles;
  profile: Profile;
  /** For the commands in remedies. */
  root: string;
  /** Types that the project has, beyond those of its profile. */
  extras: readonly string[];
}

/** What the links say of a profile. Every gap is computed here. */
export function matrixOf(links: Links, { map, profile, root, extras }: Subject): TraceabilityReport {
  const entries = [
    ...[...map.artifactTypes.keys()].map((type) => {
      const required = profile.requiredArtifacts.includes(type) || extras.includes(type);
      return { type, link: links.artifacts[type] ?? CUSTOM_LINK, required };
    }),
    ...Object.entries(links.records).map(([type, link]) => ({ type, link, required: true })),
  ];
  const artifacts = entries.map(({ type, link, required }) => ({
    artifact_type: type,
    required,
    requirements: requirementsOf(link, profile.strict),
    controls: link.controls,
    evidence: evidenceOf(links, link),
    note: link.note ?? "",
  }));
  const covering = (id: string) => artifacts.filter(({ requirements }) => requirements.includes(id));

  const requirements = Object.entries(links.requirements)
    .filter(([, { level }]) => level <= profile.level)
    .map(([id, { label, level, mandatory, controls, cited }]) => ({
      id,
      label,
      level: `N${level}`,
      mandatory,
      controls,
      evidence: citation(links, cited),
      artifacts: covering(id).flatMap(({ required, artifact_type }) => (required ? artifact_type : [])),
    }));
  const uncovered = requirements
    .filter(({ mandatory, artifacts }) => mandatory && artifacts.length === 0)
    .map(({ id, label, level }) => ({ id, label, level, provider: covering(id)[0]?.artifact_type }));

  return {
    schema: "grimoire.standard-traceability/v1",
    profile: profile.id,
    level: `N${profile.level}`,
    upstream_commit: links.metadata.upstream_commit,
    covered_requirements: [...new Set(artifacts.flatMap((one) => (one.required ? one.requirements : [])))],
    artifacts,
    requirements,
    gaps: uncovered.flatMap(({ provider, ...gap }) => (provider ? [] : gap)),
    not_in_profile: uncovered.flatMap(({ provider, ...gap }) =>
      provider ? { ...gap, artifact_type: provider, remedy: commandAdding(provider, root) } : [],
    ),
  };
}

function commandAdding(type: string, root: string): string {
  const pattern = patternAdding(type);
  const profile = BUNDLED_MAP.profiles.find(({ requiredArtifacts }) => requiredArtifacts.includes(type));
  return `grimoire standard init ${shellWord(root)} ${pattern ? `--pattern ${pattern}` : `--profile ${profile?.id}`}`;
}
