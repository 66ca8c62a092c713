import { lstatSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { attempt, fieldsOf, isRecord, readText, statusOf } from "@grimoire/base";
import { BOOTSTRAP, PATHS } from "../files/layout.ts";
import { BOARD_RULES, OUTPUT_RULES } from "../files/storage.ts";
import { parseYaml } from "../files/yaml.ts";
import { isPerTask } from "../profiles/profile.ts";
import type { Project } from "../project/project.ts";
import { isWrittenByPeople, tasksOf } from "../tasks/tasks.ts";
import { KIT_FILES } from "./archetypes.ts";
import { LOCAL_OUTPUTS, RUN_FILE } from "./git-files.ts";
import { unsavedAmong } from "./unsaved.ts";
import { beyondScaffold } from "./writings.ts";

const OWN_KEYS = ["project", "needs", "tests", "hosts", "checks"];

/** What commands build, and could build again or do without. */
const COMPUTED =
  /^_grimoire-output\/(?:\.runs|.*\/(?:context-bundle|decision-trace|compliance-score|index-manifest|knowledge-graph)\.(?:yaml|mmd)|.*\/test-run[^/]*\.json|(?:events\/|traces\/traces|evidence\/bootstrap\/events|\.event-log)[^/]*\.jsonl|providers-state\.json)$/;

export interface Removal {
  /** Files, and folders of which nothing stays. */
  removed: string[];
  /** The tasks' evidence, unless it was to go. */
  evidence: string[];
  /** The files in which someone has written what git does not hold. They stay. */
  unsaved: string[];
}

/** What can be taken out of a project without losing anyone's work. `more` are further files of ours. */
export async function planRemoval(project: Project, withEvidence: boolean, more: readonly string[]): Promise<Removal> {
  const { root } = project;
  const { own, evidence } = footprintOf(project);
  const wanted = [...own, ...more, ...(withEvidence ? evidence : [])];
  const isComputed = (path: string) =>
    COMPUTED.test(path) ||
    path === PATHS.generation ||
    (path === PATHS.board && tasksOf(project).board === "projected");
  const filesIn = (path: string): string[] =>
    isComputed(path) || statusOf(join(root, path), lstatSync)?.isSymbolicLink()
      ? []
      : isFolder(root, path)
        ? entriesOf(root, path).flatMap(filesIn)
        : [path];

  const doubtful = await unsavedAmong(project, wanted.flatMap(filesIn));
  const ofBootstrap = doubtful.filter((path) => path.startsWith(`${PATHS.evidence}/${BOOTSTRAP}/`));
  const unsaved = [
    ...doubtful.filter((path) => !ofBootstrap.includes(path)),
    ...(await beyondScaffold(project, ofBootstrap)),
  ];
  const removable = (path: string): string[] =>
    unsaved.includes(path)
      ? []
      : unsaved.some((kept) => kept.startsWith(`${path}/`))
        ? entriesOf(root, path).flatMap(removable)
        : [path];
  return { removed: wanted.flatMap(removable), evidence: withEvidence ? [] : evidence, unsaved };
}

/** The files and folders that enrolment and the commands have put in a project, and apart from them the tasks' evidence. */
function footprintOf(project: Project): { own: string[]; evidence: string[] } {
  const { root, map } = project;
  const context = project.yaml("project_context");
  const written = attempt(() => parseYaml(readText(root, context.path) ?? "", context.path).value);
  // The Python kit, or the project itself, may keep more in it.
  const isOnlyOurs =
    isRecord(written) &&
    "archetypes" in fieldsOf(written.project) &&
    Object.keys(written).every((key) => OWN_KEYS.includes(key));
  const policies = [...map.artifactTypes.values()].filter(
    (type) => !isPerTask(type) && type.path !== PATHS.board && type.path.startsWith("_grimoire"),
  );
  const board = isWrittenByPeople(project);
  // From the disk: the task of another branch leaves its ignored files behind.
  const folders = entriesOf(root, PATHS.evidence).filter((path) => basename(path) !== BOOTSTRAP);
  const isLocalRun = (path: string) => project.keepsComputedLocal && RUN_FILE.test(basename(path));
  const holdsOnlyRuns = (folder: string) => isFolder(root, folder) && entriesOf(root, folder).every(isLocalRun);
  const own = [
    ...(isOnlyOurs ? [context.path] : []),
    ...policies.map(({ path }) => path),
    ...KIT_FILES.map((name) => `_grimoire/kit/${name}`),
    ...[
      PATHS.manifest,
      PATHS.generation,
      PATHS.quarantine,
      BOARD_RULES,
      OUTPUT_RULES,
      `${PATHS.output}/.gitattributes`,
    ],
    ...(board ? [] : [PATHS.board]),
    ...LOCAL_OUTPUTS.filter((path) => !path.includes("*")).map((path) => `${PATHS.output}/${path.replace(/\/$/, "")}`),
    ...folders.flatMap((folder) => (holdsOnlyRuns(folder) ? folder : entriesOf(root, folder).filter(isLocalRun))),
  ];
  const evidence = [
    ...folders.filter((folder) => !holdsOnlyRuns(folder)),
    PATHS.reasons,
    PATHS.ledger,
    PATHS.earlierTraces,
    PATHS.earlierWritings,
    ...(board ? [PATHS.board] : []),
  ];
  const present = (paths: string[]) => paths.filter((path) => statusOf(join(root, path), lstatSync));
  return { own: present(own), evidence: present(evidence) };
}

/** A link is not followed: what it leads to is not ours to remove. */
const isFolder = (root: string, path: string): boolean => statusOf(join(root, path), lstatSync)?.isDirectory() === true;

const entriesOf = (root: string, folder: string): string[] =>
  isFolder(root, folder) ? readdirSync(join(root, folder)).map((name) => `${folder}/${name}`) : [];
