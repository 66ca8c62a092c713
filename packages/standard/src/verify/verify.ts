import { isFile, shellWord } from "@grimoire/base";
import { checkTaskRecords } from "../checks/board.ts";
import type { YamlChecks } from "../checks/check.ts";
import { checkClosedTasks } from "../checks/closed-tasks.ts";
import { checkCostSlo } from "../checks/cost-slo.ts";
import { checkCustomArtifact } from "../checks/custom.ts";
import { checkManifest } from "../checks/manifest.ts";
import { PATTERN_YAML_CHECKS } from "../checks/patterns.ts";
import { checkProfileMap } from "../checks/profile-map.ts";
import { checkProjectContext } from "../checks/project-context.ts";
import { DECLARATION_CHECKS, REALITY_CHECKS, REGISTRY_YAML_CHECKS } from "../checks/registries.ts";
import { checkEvidenceFile } from "../checks/task-files.ts";
import { checkTestRun } from "../checks/test-run.ts";
import { applyWaivers } from "../checks/waivers.ts";
import { judgeCustomChecks } from "../custom/judge.ts";
import { isComputedLater } from "../evidence/files.ts";
import { EVIDENCE_FILES, PATHS, taskPaths } from "../files/layout.ts";
import { BOARD_RULES } from "../files/storage.ts";
import { distinct, type Fault, type Finding, fault, judge, tally } from "../findings/finding.ts";
import { ARTIFACT_SCHEMAS, type Artifacts, type Waivers } from "../generated/artifacts.ts";
import type { VerifyReport } from "../generated/results.ts";
import { BUNDLED_MAP } from "../profiles/bundled.ts";
import { hasReached } from "../profiles/lifecycle.ts";
import { artifactType } from "../profiles/map.ts";
import { isPerTask, pathOf } from "../profiles/profile.ts";
import { isYetToBuild } from "../project/built.ts";
import { openProject, type Project, type TaskOptions } from "../project/project.ts";
import { runOfReceipt } from "../runs/receipt.ts";
import { runStateOf } from "../runs/test-run.ts";
import type { Task } from "../tasks/task.ts";
import { findTask } from "../tasks/tasks.ts";

const YAML_CHECKS: YamlChecks = { ...REGISTRY_YAML_CHECKS, ...PATTERN_YAML_CHECKS };

/** Judges everything that a project declares, and one task's evidence. Runs no command of the project, writes nothing. */
export async function verifyProfile(options: TaskOptions = {}): Promise<VerifyReport> {
  const project = openProject(options);
  return verifyProject(project, findTask(project, options.taskId));
}

export async function verifyProject(project: Project, task: Task): Promise<VerifyReport> {
  const required = requiredFiles(project, task).filter((path) => !isComputedLater(project, path));
  const missing = required.filter((path) => !isFile(project.root, path));
  // The checks that wait on git or on other programs' files start first, and run while the rest is parsed.
  const slow = Promise.all([checkRecordedRun(project, task), ...REALITY_CHECKS.map(async (check) => check(project))]);
  const custom = Promise.all(
    customFiles(project, task).map(({ type, path }) => checkCustomArtifact(project, type, path)),
  );
  const own = async () => [
    ...missing.map((path) => missingFile(project, task, path)),
    ...checkManifest(project),
    ...checkProfileMap(project),
    ...checkProjectContext(project),
    ...[...BUNDLED_MAP.artifactTypes.keys()].flatMap((type) => [...checkArtifact(project, type)]),
    ...checkTaskRecords(project),
    ...checkClosedTasks(project),
    ...checkCostSlo(project),
    ...EVIDENCE_FILES.flatMap((file) => [...checkEvidenceFile(project, task, file)]),
  ];
  const [faults, ...others] = await Promise.all([own(), custom, slow]);
  const checks = [
    ...judgeAll(project, task, [...faults, ...others.flat().flatMap((some) => [...some])]),
    ...(await judgeCustomChecks(project, task)),
  ];
  project.signal?.throwIfAborted();

  return {
    schema: "grimoire.standard-verify/v1",
    ...tally(checks),
    profile: project.profile.id,
    project_root: project.root,
    task_id: task.id,
    present: required.filter((path) => !missing.includes(path)),
    missing,
    invalid_yaml: checks.filter(({ id }) => id.startsWith("yaml.")).map(({ path }) => path),
    warnings: [],
    checks,
  };
}

/** Gives faults their severity for a task in its state, and applies the waivers. */
export function judgeAll(
  project: Project,
  { state }: Pick<Task, "state">,
  faults: readonly Fault[],
  waivers: Waivers | undefined = project.yaml("waivers").data,
): Finding[] {
  const context = { ...project, state };
  return applyWaivers(distinct(faults.map((one) => judge(one, context))), waivers, project.now());
}

/** The form and meaning of one project artifact, if its file exists. */
export function* checkArtifact(project: Project, type: string): Iterable<Fault> {
  const artifact = artifactType(project.map, type);
  if (isPerTask(artifact) || artifact.path === PATHS.board) return;
  if (hasSchema(type)) return yield* checkYaml(project, type);
  const { data, faults } = project.markdown(artifact.path);
  yield* faults;
  if (data) yield* DECLARATION_CHECKS[type]?.(data, artifact.path, project) ?? [];
}

const hasSchema = (type: string): type is keyof Artifacts => Object.hasOwn(ARTIFACT_SCHEMAS, type);

function* checkYaml<Type extends keyof Artifacts>(project: Project, type: Type): Iterable<Fault> {
  const { data, at, faults } = project.yaml(type);
  yield* faults;
  if (data) yield* YAML_CHECKS[type]?.(data, at, project) ?? [];
}

async function checkRecordedRun(project: Project, task: Task): Promise<Fault[]> {
  const run = hasReached(task.state, "in_progress") ? await runStateOf(project, task.id) : undefined;
  const faults = await checkTestRun(project, task, run);
  if (run || !isYetToBuild(project, { taskId: task.id }, taskPaths(task.id).test_run)) return faults;
  // Runs are not in git, so a fresh clone has none. A receipt says that there was one; else that is for the gate to find.
  const isVouchedFor = task.receipt && runOfReceipt(project, task.receipt).trust !== "tampered";
  return faults.flatMap((one) =>
    one.id !== "acceptance.passed_without_test_run" ? one : isVouchedFor ? [] : { ...one, severity: "warning" },
  );
}

function requiredFiles(project: Project, task: Task): string[] {
  const listed = project.yaml("standard_profile").data?.artifacts ?? [];
  const ofProfile = project.profile.requiredArtifacts.map((type) => pathOf(artifactType(project.map, type), task.id));
  return [...new Set([...ofProfile, PATHS.manifest, ...listed.flatMap(({ path }) => path || [])])];
}

const customFiles = ({ customTypes, root }: Project, task: Task) =>
  customTypes.map((type) => ({ type, path: pathOf(type, task.id) })).filter(({ path }) => isFile(root, path));

/** A required file that is absent, with the narrowest command that brings it back. */
export function missingFile({ root, map, profile }: Project, task: Task, path: string): Fault {
  const found = fault("artifact.missing", path);
  const where = shellWord(root);
  if (path === PATHS.manifest)
    return { ...found, remedy: `grimoire standard init ${where} --profile ${shellWord(profile.id)}` };
  if (path === PATHS.board && (isFile(root, BOARD_RULES) || isFile(root, PATHS.ledger)))
    return { ...found, remedy: `grimoire task board export ${where}` };
  const ofTask = [...map.artifactTypes.values()].some((type) => isPerTask(type) && pathOf(type, task.id) === path);
  return ofTask ? { ...found, remedy: `grimoire standard task scaffold ${where} --task-id ${task.id}` } : found;
}

/** The faults of one of the project's artifacts, or its absence where the profile requires it. */
export function checkRequired(project: Project, type: keyof Artifacts): Fault[] {
  const { exists, path } = project.yaml(type);
  if (exists) return [...checkArtifact(project, type)];
  return project.requires(type) ? [fault("artifact.missing", path)] : [];
}
