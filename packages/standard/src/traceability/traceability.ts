import { attempt, isFile, isRecord, UnreadableFile } from "@grimoire/base";
import { findAuthorityKeys, originOf } from "@grimoire/untrusted";
import { isComputedLater } from "../evidence/files.ts";
import { readJsonLines } from "../files/json-lines.ts";
import { PATHS } from "../files/layout.ts";
import type { Finding } from "../findings/finding.ts";
import type { TraceabilityReport, VerifyReport } from "../generated/results.ts";
import { profileNamed } from "../profiles/map.ts";
import { pathOf } from "../profiles/profile.ts";
import { knownProfiles } from "../project/profiles.ts";
import { openProject, type Project, type TaskOptions } from "../project/project.ts";
import { findTask, tasksOf } from "../tasks/tasks.ts";
import { verifyProject } from "../verify/verify.ts";
import { LINKS } from "./links.ts";
import { matrixOf } from "./matrix.ts";

type ArtifactStatus = NonNullable<TraceabilityReport["verdicts"]>[string];

const JOURNALS = {
  event_log: PATHS.sharedLog,
  trace_journal: PATHS.traces,
  runtime_journal: PATHS.journal,
};

/**
 * Links a profile's artifacts to the norm's requirements and controls, and computes the gaps. Without `root`, it
 * describes the profile alone (default: `governed`). With one, it adds what `verify` says of each artifact.
 */
export async function traceProfile(options: TaskOptions = {}): Promise<TraceabilityReport> {
  if (options.root === undefined) {
    const map = knownProfiles(options);
    return matrixOf(LINKS, { map, profile: profileNamed(map, options.profile ?? "governed"), root: ".", extras: [] });
  }

  const project = openProject(options);
  return traceProject(project, await verifyProject(project, findTask(project, options.taskId)));
}

export function traceProject(project: Project, report: VerifyReport): TraceabilityReport {
  const { root, map, profile } = project;
  const { checks, present, missing, task_id } = report;
  const listed = new Set([...present, ...missing]);
  const files = [...map.artifactTypes.values()]
    .map((artifact) => ({ type: artifact.type, path: pathOf(artifact, task_id) }))
    .filter(({ path }) => listed.has(path) || isFile(root, path));
  const verdicts: Record<string, ArtifactStatus> = Object.fromEntries([
    ...files.map(({ type, path }) => [type, isFile(root, path) ? verdictOn(path, checks) : "absent"]),
    ...Object.entries(JOURNALS).map(([type, path]) => [type, faultOfJournal(root, path) ?? verdictOn(path, checks)]),
  ]);

  verdicts.mission_ledger = ledgerVerdict(project, checks);
  if (profile.requiredArtifacts.includes("task_board") && isComputedLater(project, PATHS.board))
    verdicts.task_board = "ok";
  const matrix = matrixOf(LINKS, { map, profile, root, extras: files.map(({ type }) => type) });
  const verdictOf = (id: string) =>
    worstOf(matrix.artifacts.filter((one) => one.requirements.includes(id)).map((one) => verdicts[one.artifact_type]));
  return {
    ...matrix,
    requirements: matrix.requirements.map((requirement) => ({ ...requirement, verdict: verdictOf(requirement.id) })),
    project_root: root,
    verdicts,
    verified_requirements: matrix.covered_requirements.filter((id) => ["ok", "warning"].includes(verdictOf(id))),
  };
}

const worstOf = (verdicts: (string | undefined)[]): ArtifactStatus =>
  (["error", "warning", "ok"] as const).find((verdict) => verdicts.includes(verdict)) ?? "absent";

/** A waived finding is an exception on record, not a clean result. */
const verdictOn = (path: string, findings: Finding[]): ArtifactStatus =>
  worstOf(["ok", ...findings.filter((one) => one.path === path).map((one) => (one.waived ? "warning" : one.severity))]);

const usurpsAuthority = (message: object): boolean =>
  originOf(message) !== "user" && findAuthorityKeys(message).length > 0;

/** A journal shows nothing while it is empty, and cannot be relied on with a torn line. */
function faultOfJournal(root: string, path: string): ArtifactStatus | undefined {
  const verdict = attempt(() => {
    let lines = 0;
    for (const { value } of readJsonLines(root, path)) {
      if (!isRecord(value) || (path === PATHS.sharedLog && usurpsAuthority(value))) return "error";
      lines += 1;
    }
    return lines === 0 ? "absent" : undefined;
  });
  return verdict instanceof UnreadableFile ? "error" : verdict;
}

function ledgerVerdict(project: Project, checks: Finding[]): ArtifactStatus {
  const { histories, invalid } = tasksOf(project).ledger;
  if (invalid.length > 0) return "error";
  if (histories.size === 0 && !project.keepsComputedLocal) return "absent";
  return worstOf([
    "ok",
    ...checks.filter(({ path }) => path.endsWith("/events.jsonl")).map(({ path }) => verdictOn(path, checks)),
  ]);
}
