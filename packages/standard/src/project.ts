import { homedir } from "node:os";
import { basename, resolve } from "node:path";
import {
  type Artifact,
  readMarkdownArtifact,
  readYamlArtifact,
  type Source,
  workingTree,
  type YamlSchema,
} from "./artifact.ts";
import { MANIFEST, PROJECT_CONTEXT } from "./files/layout.ts";
import type { Page } from "./files/markdown.ts";
import { enrolledRoot, isFile } from "./files/root.ts";
import type { Language } from "./files/terms.ts";
import { ARTIFACT_SCHEMAS, type Artifacts } from "./generated/artifacts.ts";
import { artifactType, loadProfileMap, profileNamed } from "./profiles/map.ts";
import type { KnownProfiles, Profile } from "./profiles/profile.ts";
import { readTasks, type Tasks } from "./records/tasks.ts";

/** The world around a call. Each defaults to the real one. */
export interface Surroundings {
  /** The user's home, for the signing key and the hosts' MCP configuration. */
  home?: string | undefined;
  env?: NodeJS.ProcessEnv | undefined;
  now?: (() => Date) | undefined;
}

export interface ProjectOptions extends Surroundings {
  /** The enrolled folder. Default: the nearest one at or above the current folder. */
  root?: string | undefined;
  /** Default: the manifest's. */
  profile?: string | undefined;
  /** Path of a map of custom profiles. Default: the project's own, if it has one. */
  profileMap?: string | undefined;
}

export interface TaskOptions extends ProjectOptions {
  /** Default: the current task. */
  taskId?: string | undefined;
}

/** An enrolled project at one moment. Each file is read once, when first asked for; `reopen` sees later writes. */
export interface Project {
  root: string;
  home: string;
  env: NodeJS.ProcessEnv;
  now: () => Date;
  name: string;
  map: KnownProfiles;
  profile: Profile;
  enforce: boolean | undefined;
  language: Language;
  source: Source;
  requires(type: string): boolean;
  /** A YAML artifact by its type. `path` is only needed for a task's files. */
  yaml<Type extends keyof Artifacts>(type: Type, path?: string): Artifact<Artifacts[Type]>;
  markdown(path: string): Artifact<Page>;
  tasks(): Tasks;
  reopen(): Project;
}

const SCHEMAS: { [Type in keyof Artifacts]: YamlSchema<Artifacts[Type]> } = ARTIFACT_SCHEMAS;
const FIXED_PATHS: Record<string, string> = { standard_profile: MANIFEST, project_context: PROJECT_CONTEXT };

export function surroundings({ env = process.env, home, now = () => new Date() }: Surroundings) {
  return { env, now, home: home ?? env.HOME ?? env.USERPROFILE ?? homedir() };
}

export function openProject(options: ProjectOptions = {}): Project {
  const root = enrolledRoot(options.root);
  return projectAt(root, options, workingTree(root));
}

/** The project as `source` shows it, enrolled or not. */
export function projectAt(root: string, options: ProjectOptions, source: Source): Project {
  const read = new Map<string, Artifact<unknown>>();
  function once<T>(path: string, load: () => Artifact<T>): Artifact<T> {
    if (!read.has(path)) read.set(path, load());
    return read.get(path) as Artifact<T>;
  }
  const yaml: Project["yaml"] = (type, path = FIXED_PATHS[type] ?? artifactType(map, type).path) =>
    once(path, () => readYamlArtifact(source, path, SCHEMAS[type]));

  const manifest = yaml("standard_profile").data;
  const map = loadProfileMap(root, options.profileMap ? resolve(options.profileMap) : manifest?.profile_map, source);
  const named = options.profile ?? manifest?.profile;
  const profile = named === undefined ? profileOnDisk(root, map) : profileNamed(map, named);
  let tasks: Tasks | undefined;

  const project: Project = {
    root,
    ...surroundings(options),
    name: manifest?.project || basename(root),
    map,
    profile,
    enforce: manifest?.enforce,
    language: manifest?.lang ?? "en",
    source,
    requires: (type) => profile.requiredArtifacts.includes(type),
    yaml,
    markdown: (path) => once(path, () => readMarkdownArtifact(source, path)),
    tasks: () => (tasks ??= readTasks(project)),
    reopen: () => projectAt(root, options, source),
  };
  return project;
}

/** Without a readable manifest, the files tell the profile, so that breaking the manifest never lowers it. */
function profileOnDisk(root: string, map: KnownProfiles): Profile {
  const present = ({ requiredArtifacts }: Profile) =>
    requiredArtifacts.filter((type) => isFile(root, artifactType(map, type).path)).length;
  return map.profiles.reduce((best, profile) => (present(profile) > present(best) ? profile : best));
}
