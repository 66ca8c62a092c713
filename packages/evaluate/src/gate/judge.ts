import {
  activeTasksOf,
  BOARD,
  BOOTSTRAP,
  checkArtifact,
  checkCostSlo,
  checkCustomArtifact,
  checkEvidenceFile,
  checkManifest,
  checkOpenIncidents,
  checkTaskRecords,
  checkTestRun,
  currentTaskId,
  distinct,
  type EvidenceFile,
  evidenceTypes,
  type Fault,
  type Finding,
  fault,
  freshRecord,
  hasReached,
  isClosing,
  isExempt,
  isFile,
  judgeAll,
  MANIFEST,
  missingFile,
  type Project,
  pathOf,
  type RunState,
  someOf,
  type Task,
  type TaskState,
  taskPaths,
  term,
  topOf,
  type Waivers,
} from "@grimoire/standard/internal";
import { unprovenCriteria } from "./criteria.ts";
import { checkNamedEvidence } from "./evidence.ts";
import { checkRules } from "./rules.ts";

export interface Circumstances {
  /** Whether the task owes a test run. */
  owed: boolean;
  run: RunState | undefined;
  /** Default: the project's. */
  waivers?: Waivers | undefined;
}

/** Everything that stands between a task and a state. Each state owes all that the earlier ones do. */
export async function judgeTask(
  project: Project,
  current: Task,
  state: TaskState,
  { owed, run, waivers }: Circumstances,
): Promise<Finding[]> {
  const task = { ...current, state };
  const judged = (faults: Fault[]) => judgeAll(project, task, faults, waivers);
  const faults = [...checkFooting(project, task), ...(owed ? await checkTestRun(project, task, run, true) : [])];
  if (!hasReached(state, "ready")) {
    return judged(owed ? faults : [...faults, fault("gate.nothing_owed", task.place, { task: task.id, state })]);
  }

  const findings = distinct([
    ...judged([
      ...faults,
      ...checkProjectFiles(project, task),
      ...checkTaskFiles(project, task),
      ...(await checkCustomFiles(project, task)),
    ]),
    ...(await checkNamedEvidence({ project, task, from: current.state, run: freshRecord(run), judged })),
    ...judged(state === "in_progress" || state === "review" ? unprovenCriteria(project, task, freshRecord(run)) : []),
  ]);
  return [...findings, ...judged(await checkRules(project, task, { from: current.state, run, findings }))];
}

/** A gate that cannot read its own settings, or is asked to apply a lower profile, is never green. */
function* checkFooting(project: Project, task: Task): Iterable<Fault> {
  const manifest = project.yaml("standard_profile");
  if (!manifest.exists) yield missingFile(project, task, MANIFEST);
  yield* manifest.faults;
  const declared = project.map.profiles.find(({ id }) => term(id) === term(manifest.data?.profile ?? ""));
  if (declared && declared.level > project.profile.level) {
    const remedy = "Leave out --profile: the gate may be given a higher profile, never a lower one.";
    for (const mismatch of checkManifest(project)) yield { ...mismatch, remedy };
  }
  yield* project.yaml("project_context").faults;
  yield* checkTaskRecords(project);
  if (task.id === BOOTSTRAP) yield* checkFallback(project, task);
}

/** `bootstrap` is what the gate falls back to, which must not hide that it judges none of the real work. */
function* checkFallback(project: Project, { place }: Task): Iterable<Fault> {
  const { all } = project.tasks();
  const active = activeTasksOf(all.values());
  const [first] = active;
  if (first && currentTaskId(project, () => active) === BOOTSTRAP && !project.env.GRIMOIRE_TASK_ID) {
    yield fault("gate.task_ambiguous", place, { tasks: someOf(active.map(({ id }) => id)), task: first.id });
  }
  const { state = "in_progress" } = all.get(BOOTSTRAP) ?? {};
  if (!hasReached(state, "in_progress")) yield fault("gate.bootstrap_idle", place, { state });
}

function* checkProjectFiles(project: Project, task: Task): Iterable<Fault> {
  if (project.requires("task_board") && !isFile(project.root, BOARD)) {
    yield { ...missingFile(project, task, BOARD), id: "gate.task_board_missing" };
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
  yield* exists ? checkArtifact(project, "memory_policy") : [fault("gate.memory_policy_missing", topOf(path))];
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
      if (due && evidenceTypes(project).some(({ type }) => type === file))
        yield fault(`gate.${file}_missing`, topOf(paths[file]), { task: task.id });
    } else if (due || (file !== "evidence_pack" && task.state === "in_progress")) {
      // Proofs that are already given are checked while the work goes on.
      yield* [...checkEvidenceFile(project, task, file)].filter(({ id }) => !untimely.has(id));
    }
  }
}

/** What a custom profile asks of each task is owed from review. */
async function checkCustomFiles(project: Project, task: Task): Promise<Fault[]> {
  const types = isClosing(task.state)
    ? evidenceTypes(project).filter(({ type }) => !Object.hasOwn(OWED_FROM, type))
    : [];
  const faults = types.map((type) => {
    const path = pathOf(type, task.id);
    return isFile(project.root, path) ? checkCustomArtifact(project, type, path) : [missingFile(project, task, path)];
  });
  return (await Promise.all(faults)).flat();
}
