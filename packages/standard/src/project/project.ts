import { basename } from "node:path";
import { isFile, type OrOther } from "@grimoire/base";
import { gatedRoot } from "../files/gated-root.ts";
import { PATHS } from "../files/layout.ts";
import type { Page } from "../files/markdown.ts";
import { enrolledRoot, findRoot } from "../files/root.ts";
import { OUTPUT_RULES } from "../files/storage.ts";
import type { Language } from "../files/terms.ts";
import { ARTIFACT_SCHEMAS, type Artifacts } from "../generated/artifacts.ts";
import { refuseSparse } from "../git/sparse.ts";
import { BUNDLED_MAP } from "../profiles/bundled.ts";
import { artifactType, profileNamed } from "../profiles/map.ts";
import { type ArtifactType, type KnownProfiles, type Profile, type ProfileId, pathOf } from "../profiles/profile.ts";
import {
  type Artifact,
  readMarkdownArtifact,
  readYamlArtifact,
  type Source,
  workingTree,
  type YamlSchema,
} from "./artifact.ts";
import type { CustomCheck } from "./custom-check.ts";
import { homeOf } from "./home.ts";
import { type LoadedMap, loadProfileMap } from "./profile-map/load.ts";
import { mapNamed } from "./profile-map/map-file.ts";

/** The world around a call. Each defaults to the real one. */
export interface Surroundings {
  /** The user's home, for the signing key and the hosts' MCP configuration. */
  home?: string | undefined;
  env?: NodeJS.ProcessEnv | undefined;
  now?: (() => Date) | undefined;
  /** Ends the call, which then rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
}

export interface ProjectOptions extends Surroundings {
  /** The project's folder. Default: the nearest enrolled one at or above the current folder. */
  root?: string | undefined;
  /** Default: the manifest's. */
  profile?: OrOther<ProfileId> | undefined;
  /** A map of custom profiles: its path, or an installed package. Default: the project's own, if it has one. */
  profileMap?: string | undefined;
  /** Checks of your own, made with `defineCheck`. They run wherever the project is verified or gated. */
  checks?: readonly CustomCheck[] | undefined;
  /** Load and run the modules that the profile map lists under `checks`. Default: only the gate does. */
  loadChecks?: boolean | undefined;
}

export interface TaskOptions extends ProjectOptions {
  /** Default: the current task. */
  taskId?: string | undefined;
}

/** A project at one moment. Each file is read once, when first asked for; `reopen` sees later writes. */
export interface Project {
  root: string;
  home: string;
  env: NodeJS.ProcessEnv;
  now: () => Date;
  name: string;
  signal: AbortSignal | undefined;
  map: LoadedMap;
  profile: Profile;
  /** The artifact types that the map adds to ours. */
  customTypes: readonly ArtifactType[];
  /** The caller's custom checks, and whether the map's may be loaded. */
  checks: readonly CustomCheck[];
  loadChecks: boolean | undefined;
  /** False in a repository that only has its changes gated. It then has no policies and no tasks. */
  isEnrolled: boolean;
  /** Whether the hooks may block. */
  enforce: boolean;
  requireProof: boolean;
  /** Whether git leaves out what is computed. In a project of an earlier release it does once `up` has run. */
  keepsComputedLocal: boolean;
  language: Language;
  source: Source;
  requires(type: string): boolean;
  /** A YAML artifact by its type. `path` is only needed for a task's files. */
  yaml<Type extends keyof Artifacts>(type: Type, path?: string): Artifact<Artifacts[Type]>;
  markdown(path: string): Artifact<Page>;
  /** Where a type of artifact lives. `taskId` is only needed for a task's files. */
  pathOf(type: string, taskId?: string): string;
  /** What `read` makes of the project, computed the first time that it is asked. */
  once<T>(read: (project: Project) => T): T;
  reopen(): Project;
  /** The project as it would be with these texts, by path. */
  drafted(texts: ReadonlyMap<string, string | undefined>): Project;
  /** The project as another source shows it, on the profile that it names there. */
  asIn(source: Source): Project;
}

const SCHEMAS: { [Type in keyof Artifacts]: YamlSchema<Artifacts[Type]> } = ARTIFACT_SCHEMAS;
const FIXED_PATHS: Record<string, string> = { standard_profile: PATHS.manifest, project_context: PATHS.projectContext };

export function surroundings({ env = process.env, home, now = () => new Date() }: Surroundings) {
  return { env, now, home: home ?? homeOf(env) };
}

export function openProject(options: ProjectOptions = {}, rootOf = enrolledRoot): Project {
  options.signal?.throwIfAborted();
  refuseSparse({ root: options.root ?? findRoot(".") ?? ".", env: options.env ?? process.env });
  return projectAt(rootOf(options.root), options);
}

/** For what judges a change, which needs no enrolment. */
export const openRepository = (options: ProjectOptions): Project => openProject(options, gatedRoot);

/** The project as `source` shows it, enrolled or not. */
export function projectAt(root: string, options: ProjectOptions, source = workingTree(root)): Project {
  const known = new Map<unknown, unknown>();
  function once<T>(key: unknown, read: () => T): T {
    if (!known.has(key)) known.set(key, read());
    return known.get(key) as T;
  }
  const yaml: Project["yaml"] = (type, path = FIXED_PATHS[type] ?? artifactType(map, type).path) =>
    once(path, () => readYamlArtifact(source, path, SCHEMAS[type]));

  const manifest = yaml("standard_profile").data;
  const mapName = options.profileMap ? mapNamed(root, options.profileMap) : manifest?.profile_map;
  const map = loadProfileMap(root, mapName, source);
  const named = options.profile ?? manifest?.profile;
  const profile = named === undefined ? profileOnDisk(root, map) : profileNamed(map, named);

  const project: Project = {
    root,
    ...surroundings(options),
    name: manifest?.project || basename(root),
    signal: options.signal,
    map,
    profile,
    customTypes: [...map.artifactTypes.values()].filter(({ type }) => !BUNDLED_MAP.artifactTypes.has(type)),
    checks: options.checks ?? [],
    loadChecks: options.loadChecks,
    isEnrolled: yaml("standard_profile").exists || isFile(root, PATHS.board),
    enforce: manifest?.enforce !== false,
    requireProof: manifest?.require_proof === true,
    keepsComputedLocal: isFile(root, OUTPUT_RULES),
    language: manifest?.lang ?? "en",
    source,
    requires: (type) => profile.requiredArtifacts.includes(type),
    yaml,
    markdown: (path) => once(path, () => readMarkdownArtifact(source, path)),
    pathOf: (type, taskId = "") => pathOf(artifactType(map, type), taskId),
    once: (read) => once(read, () => read(project)),
    reopen: () => projectAt(root, options, source),
    drafted: (texts) => ({
      ...projectAt(root, options, { ...source, text: (path) => texts.get(path) ?? source.text(path) }),
      reopen: project.reopen,
    }),
    asIn: (other) => projectAt(root, { ...options, profile: undefined }, other),
  };
  return project;
}

/** Without a readable manifest, the files tell the profile, so that breaking the manifest never lowers it. */
function profileOnDisk(root: string, map: KnownProfiles): Profile {
  const present = ({ requiredArtifacts }: Profile) =>
    requiredArtifacts.filter((type) => isFile(root, artifactType(map, type).path)).length;
  return map.profiles.reduce((best, profile) => (present(profile) > present(best) ? profile : best));
}
