// Gathers the findings of a gate: those of the run and of the change, then what enrolment and each task add.
import type { Finding } from "@grimoire/standard";
import {
  checkAgainstRun,
  checkOwedFiles,
  checkProjectContext,
  checkProjectFiles,
  checkRun,
  checkSettings,
  judgeAll,
  judgeCustomChecks,
} from "@grimoire/standard/internal/checks";
import { type Reason, storedReasons } from "@grimoire/standard/internal/evidence";
import { BOOTSTRAP, placeOfRun } from "@grimoire/standard/internal/files";
import { distinct, type Fault, fault, verdictOf } from "@grimoire/standard/internal/findings";
import type { Project } from "@grimoire/standard/internal/project";
import { type RunState, testCommandOf } from "@grimoire/standard/internal/runs";
import { hasReached, type Task, type TaskState } from "@grimoire/standard/internal/tasks";
import type { Base } from "../change/base.ts";
import { inReadingOrder } from "../verdict/account.ts";
import { judgeChange, quietOnceMerged } from "../verdict/judge-change.ts";
import { reasonsGiven, withReasons } from "../verdict/reasons.ts";
import { withBase } from "../verdict/remedies.ts";
import { judgeChecks } from "./checks.ts";
import { unprovenCriteria } from "./criteria.ts";
import { checkNamedEvidence, requiredEvidence } from "./evidence.ts";
import { checkForgottenTests } from "./forgotten-tests.ts";
import { judgeProofs } from "./proofs.ts";
import { checkRules } from "./rules.ts";
import { isUnderWay } from "./run.ts";

export interface PullRequest {
  ref: string;
  allowPolicyChange: boolean;
  approvedBy: string | undefined;
}

export interface Judging {
  tasks: readonly [Task, ...Task[]];
  /** The state that a task is judged in. */
  stateOf(task: Task): TaskState;
  /** Whether a test run is owed. Otherwise the change is not judged. */
  owed: boolean;
  base: Base | undefined;
  /** Whether files other than Grimoire's own are known to have changed. */
  hasWork: boolean;
  run: RunState | undefined;
  pullRequest?: PullRequest | undefined;
  isPreview: boolean;
}

export interface Judgement {
  /** In the order in which to read them. */
  checks: Finding[];
  /** For each task, its own and the change's. */
  ofTasks: Map<Task, Finding[]>;
}

type Judge = (task: Task, faults: readonly Fault[]) => Finding[];

export async function judgeGate(project: Project, judging: Judging): Promise<Judgement> {
  const { tasks, stateOf, base, pullRequest } = judging;
  const judged = await judgeIn(project, judging);
  const ofChange = judged(tasks[0], judging.owed ? await checkChange(project, judging) : nothingOwed(judging));

  const ofTasks = new Map<Task, Finding[]>();
  for (const task of tasks) ofTasks.set(task, await judgeTask(project, task, stateOf(task), judging, judged, ofChange));
  const all = distinct([...ofTasks.values()].flat());

  const needsApproval = (project.requireProof || base?.project.requireProof) && pullRequest && !pullRequest.approvedBy;
  if (needsApproval && verdictOf(all).verdict === "review")
    all.push(...judged(tasks[0], [fault("gate.approval_required", ".")]));
  const checks = inReadingOrder(all);
  return { checks: withBase(checks, pullRequest?.ref), ofTasks };
}

/** A pull request is judged with the waivers that it started from. */
const waiversOf = (project: Project, { base, pullRequest }: Judging) =>
  (pullRequest && base && !pullRequest.allowPolicyChange ? base.project : project).yaml("waivers").data ?? {};

async function judgeIn(project: Project, judging: Judging): Promise<Judge> {
  const { tasks, stateOf, base } = judging;
  let read: Reason[] | undefined;
  const stored = () => (read ??= storedReasons(project, ...tasks.map(({ id }) => id)));
  const reasons = base ? await reasonsGiven(project, base) : stored();
  // Such a reason was read in the change that gave it.
  const isSettled = ({ id, excused, subjects }: Fault) =>
    subjects && !excused && stored().some(({ finding, subject }) => finding === id && subject === undefined);
  return (task, faults) => {
    const open = withReasons(faults, reasons).filter((one) => !isSettled(one));
    return judgeAll(project, { state: stateOf(task) }, open, waiversOf(project, judging));
  };
}

function nothingOwed({ tasks: [task], stateOf, hasWork }: Judging): Fault[] {
  const found = fault("gate.nothing_owed", task.place, { task: task.id, state: stateOf(task) });
  return hasWork ? [{ ...found, severity: "warning" }] : hasReached(stateOf(task), "ready") ? [] : [found];
}

const notStarted = ({ id, place, state }: Task): Fault => ({
  ...fault("gate.nothing_owed", place, { task: id, state }),
  remedy: `If this change is its work: grimoire task claim ${id}`,
});

async function checkChange(project: Project, judging: Judging): Promise<Fault[]> {
  const { tasks, base, hasWork, run, pullRequest } = judging;
  const [{ id }] = tasks;
  const [command, place] = [testCommandOf(project), placeOfRun(id)];
  const record = run?.trust === "tampered" ? undefined : run?.record;
  const faults = (await checkRun(project, id, run, true)).map((one) => quietOnceMerged(one, base));
  if (command !== undefined && !(run?.fresh && run.trust === "trusted")) {
    const found = fault("gate.test_run_missing", place, { task: id, command });
    faults.push(hasWork ? found : { ...found, severity: "warning" });
  }
  if (record) faults.push(...checkForgottenTests(project, id, record, base !== undefined));

  const isExamined = run?.fresh?.examination && run.fresh.examination.base === (base?.commit ?? null);
  if (run?.fresh && run.fresh.ok !== false && !isExamined) {
    const found = fault("acceptance.examination_missing", place, { task: id, subject: "The change" });
    faults.push(hasWork ? found : { ...found, severity: "warning" });
  }
  const guardsPolicy = pullRequest !== undefined && !pullRequest.allowPolicyChange;
  // A proof's own finding says more of its tests.
  const bound = new Set(
    tasks.flatMap((task) => judgeProofs(project, task, run?.fresh).proofs.flatMap(({ tests }) => tests)),
  );
  const ofChange = await judgeChange(project, { base, run: isExamined ? run.fresh : undefined, guardsPolicy });
  return [
    ...faults,
    ...ofChange.filter((one) => !one.id.startsWith("change.") || !one.subjects?.every((name) => bound.has(name))),
  ];
}

/** Everything that stands between a task and a state. Each state owes all that the earlier ones do. */
async function judgeTask(
  project: Project,
  current: Task,
  state: TaskState,
  judging: Judging,
  judge: Judge,
  ofChange: readonly Finding[],
): Promise<Finding[]> {
  const { owed, base, hasWork, run, isPreview } = judging;
  const task = { ...current, state };
  const judged = (faults: Iterable<Fault>) => judge(current, [...faults]);
  const aboutChange = (faults: Iterable<Fault>) => judged(faults).filter((one) => !isStanding(one, base));
  const isRed = run?.fresh?.ok === false;
  const asWarning = (one: Fault): Fault => ({ ...one, severity: "warning" });

  const findings = [
    ...ofChange,
    ...aboutChange(project.isEnrolled ? checkSettings(project, task) : checkProjectContext(project)),
    ...judged(owed ? [...checkAgainstRun(project, task, run)].map((one) => (isRed ? asWarning(one) : one)) : []),
    ...judged(owed ? judgeChecks(project, current, state, run, hasWork) : []),
    ...judged(owed && (state === "proposed" || state === "ready") ? [notStarted(task)] : []),
  ];
  if (!hasReached(state, "ready")) return findings;

  const request = { base: async () => base?.commit, waivers: waiversOf(project, judging), remember: !isPreview };
  const custom = owed ? await judgeCustomChecks(project, task, request) : [];
  findings.push(
    ...custom.map((one): Finding => (one.id === "custom.checks_not_run" ? { ...one, severity: "info" } : one)),
  );
  if (!project.isEnrolled) return findings;

  const open = isUnderWay(state) ? unprovenCriteria(project, task, run?.fresh) : [];
  const files = await checkOwedFiles(project, task, [...requiredEvidence(project, current.state, state).keys()]);
  const named = await checkNamedEvidence({ project, task, from: current.state, run: run?.fresh, judged });
  const all = distinct([
    ...findings,
    ...aboutChange(checkProjectFiles(project, task)),
    ...(task.id === BOOTSTRAP ? aboutChange(files) : judged(files)),
    ...named.filter((one) => state === "released" || one.path.includes(`/${task.id}/`) || !isStanding(one, base)),
    ...judged(owed && !isRed ? open : open.map(asWarning)),
    ...judged(owed ? judgeProofs(project, current, run?.fresh).faults : []),
  ]);
  return [
    ...all.map(blankAsNote),
    ...judged(await checkRules(project, task, { from: current.state, run, findings: all })),
  ];
}

/** A form that is still blank says nothing of the change, and needs no reviewer. */
const blankAsNote = (one: Finding): Finding =>
  one.severity === "warning" && /_placeholder$|^claims\.empty$/.test(one.id) ? { ...one, severity: "info" } : one;

/** A warning about a policy that the change leaves alone is for `verify`. The source document has the gate show the costs. */
const isStanding = ({ id, severity, path }: Finding, base: Base | undefined): boolean =>
  severity === "warning" && id !== "dispatch.cost_slo" && !(base?.project.isEnrolled && base.changed.includes(path));
