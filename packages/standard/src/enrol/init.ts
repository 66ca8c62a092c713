import { existingFolder, failure, isFile, oneLine, readText } from "@grimoire/base";
import { BOOTSTRAP, PATHS } from "../files/layout.ts";
import { withLock } from "../files/lock.ts";
import { setBullet } from "../files/markdown.ts";
import { findRoot, isEnrolled } from "../files/root.ts";
import type { Language } from "../files/terms.ts";
import type { InitResult } from "../generated/results.ts";
import { refuseSparse } from "../git/sparse.ts";
import { artifactType } from "../profiles/map.ts";
import { isPerTask } from "../profiles/profile.ts";
import { soundData, workingTree } from "../project/artifact.ts";
import { noteBuilt } from "../project/built.ts";
import { artifactsOfPatterns } from "../project/patterns.ts";
import { type Project, type ProjectOptions, projectAt } from "../project/project.ts";
import { changeTasks } from "../tasks/board-sync.ts";
import { findTask } from "../tasks/tasks.ts";
import { planArchetypes } from "./archetypes.ts";
import { renderEvidence } from "./evidence.ts";
import { gitFileUpdates } from "./git-files.ts";
import { manifestText } from "./manifest.ts";
import { type Plan, planFor } from "./plan.ts";
import { enableProviders, PROVIDER_POLICIES, providerIds } from "./providers.ts";
import { unsavedAmong } from "./unsaved.ts";
import { renderArtifact, templateValues } from "./values.ts";

export interface InitOptions extends ProjectOptions {
  /** Default: the manifest's, else that of project-context.yaml, else the folder's. */
  projectName?: string | undefined;
  /** Providers to enable, by id or alias. */
  providers?: readonly string[] | undefined;
  /** `hosted-safe` (the default), `local-first` or `mixed`. */
  providerPolicy?: string | undefined;
  /** Patterns whose optional artifacts to add. */
  patterns?: readonly string[] | undefined;
  /**
   * `agentic-standard` enrols; `minimal` wires the web tool. Given a list, project-context.yaml is written too.
   * Default: enrolment alone.
   */
  archetypes?: readonly string[] | undefined;
  /** False keeps the hooks from ever blocking. Default: as it is. */
  enforce?: boolean | undefined;
  /** Sets `require_proof`: nothing passes on its author's word. */
  strict?: boolean | undefined;
  /** The language of new evidence files. Default: the manifest's, else English. */
  lang?: Language | undefined;
  /** Replace policy files with the templates. Evidence, tasks, the manifest's keys and uncommitted edits are kept even so. */
  force?: boolean | undefined;
  dryRun?: boolean | undefined;
}

/** Enrols a folder, or brings an enrolled one to another profile: the profile's files and the first task. */
export async function initProfile(options: InitOptions = {}): Promise<InitResult> {
  const root = existingFolder(options.root ?? findRoot(".") ?? ".");
  refuseSparse({ root, env: options.env ?? process.env });
  const policy = providerPolicy(options.providerPolicy);
  const prepare = async () => {
    const project = enrolling(root, options);
    return { project, ...(await planEnrolment(project, options, policy)) };
  };
  // Planned once without the lock, since taking it creates a folder and bad input must leave no trace.
  const { project, plan, notices } = await prepare();
  const taskFiles = enrols(options) ? missingTaskRecords(project) : [];
  if (!options.dryRun) {
    await withLock(root, async () => {
      (await prepare()).plan.apply();
      if (taskFiles.length > 0) await changeTasks(project, "cli", () => []);
      if (enrols(options)) noteBuilt(root, { taskId: BOOTSTRAP });
    });
  }
  return {
    ok: true,
    project: project.name,
    enrolled: enrols(options),
    archetypes: [...(options.archetypes ?? ["agentic-standard"])],
    profile: project.profile.id,
    project_root: root,
    dry_run: options.dryRun ?? false,
    providers: [...(options.providers ?? [])],
    provider_policy: policy,
    written: [...plan.written(), ...taskFiles],
    skipped: plan.skipped(),
    notices,
  };
}

const enrols = ({ archetypes, profile }: InitOptions): boolean =>
  profile !== undefined || (archetypes?.includes("agentic-standard") ?? true);

function enrolling(root: string, options: InitOptions): Project {
  const on = (profile: string | undefined) => projectAt(root, { ...options, profile }, workingTree(root));
  const asked = on(options.profile ?? (isEnrolled(root) ? undefined : "starter"));
  // Naming a package that has one profile is naming that profile.
  const [only, other] = options.profileMap && asked.map.custom?.digest ? asked.map.custom.profiles : [];
  const project = options.profile === undefined && only && !other ? on(only) : asked;
  const manifest = project.yaml("standard_profile");
  if (!options.force) soundData(manifest);
  const declaredName = manifest.data?.project || project.yaml("project_context").data?.project?.name;
  const name = oneLine(options.projectName ?? declaredName ?? "") || project.name;
  return { ...project, name, language: options.lang ?? project.language };
}

async function planEnrolment(project: Project, options: InitOptions, policy: (typeof PROVIDER_POLICIES)[number]) {
  const { root, map, profile } = project;
  const providers = providerIds([...(options.providers ?? [])]);
  const wanted = [
    ...profile.requiredArtifacts,
    ...artifactsOfPatterns([...(options.patterns ?? [])]),
    ...(providers.length > 0 ? ["llm_provider_registry"] : []),
  ];
  const types = [...new Set(wanted)].map((type) => artifactType(map, type));
  const values = await templateValues(project);
  const plan = planFor(root);

  planArchetypes(plan, options.archetypes, values);
  for (const [path, text] of gitFileUpdates(project)) plan.put(path, text);
  if (!enrols(options)) return { plan, notices: [] };

  const manifest = project.yaml("standard_profile");
  const policies = types.filter((type) => !isPerTask(type) && type.path !== PATHS.board);
  const replaced = [...policies.map(({ path }) => path), ...(manifest.faults.length > 0 ? [PATHS.manifest] : [])];
  const unsaved = options.force ? await unsavedAmong(project, replaced) : [];
  if (unsaved.includes(PATHS.manifest)) {
    const message = `${PATHS.manifest} cannot be read, and has edits that git does not hold.`;
    throw failure("invalid_file", message, "Correct it, or commit or delete it to have it replaced.");
  }
  for (const type of policies) {
    const replaces = options.force === true && !unsaved.includes(type.path);
    plan.generate(type.path, renderArtifact(project, type, values), replaces);
  }
  if (providers.length > 0) {
    plan.edit(artifactType(map, "llm_provider_registry").path, (text) => enableProviders(text, providers, policy));
  }
  // Someone may have reworded these lines since.
  const isMoved = manifest.data?.profile?.toLowerCase() !== profile.id;
  planProfileLines(plan, project, (path) => isMoved || plan.written().includes(path));
  for (const [path, text] of await renderEvidence(project, findTask(project, BOOTSTRAP))) plan.create(path, text);

  const existing = manifest.faults.length > 0 ? undefined : readText(root, PATHS.manifest);
  const level = map.profiles.find(({ id }) => id === manifest.data?.profile?.toLowerCase())?.level ?? 0;
  const text = manifestText(project, existing, types, {
    project: project.name,
    enforce: options.enforce,
    require_proof: options.strict || undefined,
    lang: options.lang,
    profile_map: options.profileMap && map.custom?.name,
    profile_map_digest: map.custom?.digest?.(),
  });
  // Last, so that an interrupted first run leaves a folder that is not yet enrolled.
  if (text !== existing) plan.put(PATHS.manifest, text);

  const notices = [
    ...unsaved.map(
      (path) => `${path} was kept, since git does not hold its edits. To replace it, commit or delete it first.`,
    ),
    ...(profile.level < level ? [`The profile was lowered to ${profile.id}. Files of the higher one were kept.`] : []),
    ...(values.test_command ? [] : ["No test command was found. Declare one in project-context.yaml."]),
  ];
  return { plan, notices };
}

function planProfileLines(plan: Plan, { map, profile }: Project, isDue: (path: string) => boolean): void {
  const lines = [
    ["mission_brief", "selected profile", `\`${profile.id}\``],
    ["compliance_declaration", "declared profile", `\`${profile.id}\``],
    ["compliance_declaration", "level reached", `N${profile.level}`],
  ] as const;
  for (const [type, label, value] of lines) {
    const { path } = artifactType(map, type);
    if (isDue(path)) plan.edit(path, (text) => setBullet(text, label, value), { refreshable: true });
  }
}

const missingTaskRecords = ({ root, requires }: Project): string[] =>
  requires("task_board") && !isFile(root, PATHS.board) ? [PATHS.board] : [];

function providerPolicy(name = "hosted-safe") {
  const policy = PROVIDER_POLICIES.find((known) => known === name.trim().toLowerCase());
  if (policy) return policy;
  const remedy = `Choose one of: ${PROVIDER_POLICIES.join(", ")}.`;
  throw failure("unknown_provider_policy", `There is no provider policy named "${name}".`, remedy);
}
