import { isFile } from "@grimoire/base";
import { checkTaskRecords } from "../checks/board.ts";
import { isExempt } from "../checks/claim-ledger.ts";
import { checkCostSlo } from "../checks/cost-slo.ts";
import { checkCustomArtifact } from "../checks/custom.ts";
import { checkOpenIncidents } from "../checks/incidents.ts";
import { checkKeys, checkManifest } from "../checks/manifest.ts";
import { checkProfileMap } from "../checks/profile-map.ts";
import { checkProjectContext } from "../checks/project-context.ts";
import { checkEvidenceFile } from "../checks/task-files.ts";
import { evidenceTypes, isComputedLater } from "../evidence/files.ts";
import { BOOTSTRAP, type EvidenceFile, PATHS, taskPaths } from "../files/layout.ts";
import { term } from "../files/terms.ts";
import { type Fault, fault } from "../findings/finding.ts";
import { hasReached, isClosing, type TaskState } from "../profiles/lifecycle.ts";
import { pathOf } from "../profiles/profile.ts";
import type { Project } from "../project/project.ts";
import type { Task } from "../tasks/task.ts";
import { checkArtifact, missingFile } from "./verify.ts";

/** A gate that cannot read its own settings, or is asked to apply a lower profile, is never green. */
export function* checkSettings(project: Project, task: Task): Iterable<Fault> {
  const manifest = project.yaml("standard_profile");
  if (!manifest.exists) yield missingFile(project, task, PATHS.manifest);
  yield* manifest.faults;
  yield* checkKeys(project);
  const declared = project.map.profiles.find(({ id }) => term(id) === term(manifest.data?.profile ?? ""));
  if (declared && declared.level > project.profile.level) {
    const remedy = "Leave out --profile: the gate may be given a higher profile, never a lower one.";
    for (const one of checkManifest(project)) if (one.id === "manifest.profile_mismatch") yield { ...one, remedy };
  }
  yield* checkProfileMap(project);
  yield* checkProjectContext(project);
  yield* checkTaskRecords(project);
}

/** The files that a task owes in its state: its own, and those of the custom types in `evidence`. */
export const checkOwedFiles = async (project: Project, task: Task, evidence: readonly string[]): Promise<Fault[]> => [
  ...checkTaskFiles(project, task),
  ...(await checkCustomFiles(project, task, evidence)),
];

/** The project's policies that the gate reads. */
export function* checkProjectFiles(project: Project, task: Task): Iterable<Fault> {
  if (project.requires("task_board") && !isFile(project.root, PATHS.board) && !isComputedLater(project, PATHS.board)) {
    yield { ...missingFile(project, task, PATHS.board), id: "gate.task_board_missing" };
  }
  const gates = project.yaml("evidence_gates");
  if (!gates.exists && project.requires("evidence_gates")) yield missingFile(project, task, gates.path);
  // An unknown name only refuses the moves that ask for it.
  yield* [...checkArtifact(project, "evidence_gates")].filter(({ id }) => id !== "gates.evidence_unknown");
  yield* checkOpenIncidents(project);
  if (!hasReached(task.state, "in_progress")) return;

  yield* checkCostSlo(project);
  if (!project.requires("memory_policy")) return;
  const { exists, path } = project.yaml("memory_policy");
  yield* exists ? checkArtifact(project, "memory_policy") : [fault("gate.memory_policy_missing", path)];
}

const OWED_FROM: Record<EvidenceFile, TaskState> = {
  task_envelope: "ready",
  evidence_pack: "review",
  claim_ledger: "review",
  acceptance_record: "review",
};

function* checkTaskFiles(project: Project, task: Task): Iterable<Fault> {
  const paths = taskPaths(task.id);
  const untimely = new Set([
    ...(isClosing(task.state) ? [] : ["claims.empty"]),
    ...(task.id === BOOTSTRAP || !isClosing(task.state) ? ["acceptance.empty"] : []),
    ...(isExempt(task, project) || hasReached(task.state, "accepted") ? ["acceptance.decision_pending"] : []),
  ]);
  for (const file of ["task_envelope", "evidence_pack", "claim_ledger", "acceptance_record"] as const) {
    const due = hasReached(task.state, OWED_FROM[file]);
    if (!project.markdown(paths[file]).exists) {
      if (due && !isComputedLater(project, paths[file]) && evidenceTypes(project).some(({ type }) => type === file))
        yield fault(`gate.${file}_missing`, paths[file], { task: task.id });
    } else if (due || (file !== "evidence_pack" && task.state === "in_progress")) {
      // Proofs that are already given are checked while the work goes on.
      yield* [...checkEvidenceFile(project, task, file)].filter(({ id }) => !untimely.has(id));
    }
  }
}

/** What a custom profile asks of each task is owed from review. */
async function checkCustomFiles(project: Project, task: Task, evidence: readonly string[]): Promise<Fault[]> {
  const ofTask = isClosing(task.state)
    ? evidenceTypes(project).filter(({ type }) => !Object.hasOwn(OWED_FROM, type))
    : [];
  const named = project.customTypes.filter(({ type }) => evidence.includes(type));
  const faults = [...new Set([...ofTask, ...named])].map((type) => {
    const path = pathOf(type, task.id);
    return isFile(project.root, path) ? checkCustomArtifact(project, type, path) : [missingFile(project, task, path)];
  });
  return (await Promise.all(faults)).flat();
}
