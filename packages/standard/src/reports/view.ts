import { posix } from "node:path";
import { leavesTop, pathFrom, shellWord } from "@grimoire/base";
import { BOOTSTRAP, PATHS } from "../files/layout.ts";
import type { AuditReport, CombinedReport, Finding, GateReport, VerifyReport } from "../generated/results.ts";
import { counted, spaced } from "./text.ts";

export type Report = VerifyReport | AuditReport | GateReport | CombinedReport;

/** A finding as a reader at the repository's top sees it: its path and its remedy start there. */
export interface Entry extends Finding {
  project: string;
  /** Where a tool can pin it. A file that is missing, or outside the repository, is pinned on the manifest. */
  anchor: { path: string; line: number };
}

/** What the formats need of any report. */
export interface ReportView {
  command: "verify" | "audit" | "gate check";
  ok: boolean;
  /** Such as `governed profile` or `3 projects`. */
  subject: string;
  /** Such as `1 error, 2 warnings`. */
  counts: string;
  /** What has a reason comes first, then the errors, and waived findings last. */
  entries: Entry[];
  projects: CombinedReport["projects"];
  /** Tells this report from the others of one commit. */
  scope: string;
  /** The criteria of the gate's tasks. */
  criteria?: CriterionView[] | undefined;
  /** The gate's run, if it used one. */
  run?: { ok: boolean; summary: string; output: string | undefined } | undefined;
}

export interface CriterionView {
  /** Such as `T-1 AC-001`. */
  label: string;
  text: string;
  /** The tests, or the proof as it is written. */
  proofs: string[];
  proven: boolean;
  /** Such as `Proven: it fails without the change`. */
  verdict: string;
}

const RANK = { error: 0, warning: 1, info: 2 };
const rankOf = ({ severity, excused }: Finding): number => (excused ? -1 : RANK[severity]);
const ABSENT_FILE =
  /^(artifact\.|gate\.(task_envelope|evidence_pack|claim_ledger|acceptance_record|context_bundle|decision_trace|provider_policy|memory_policy)_)missing$/;

export const labelOf = ({ severity, waived }: Finding) => (waived ? "waived" : severity);

/** What a reader does next, or why nobody has to. */
export const adviceOn = ({ remedy, waived }: Finding): string =>
  waived ? `Waived by ${waived.approved_by} until ${waived.expires_at}: ${waived.reason}` : remedy;

export function viewOf(report: Report, top: string | undefined): ReportView {
  const combined = "projects" in report ? report : alone(report, top ?? report.project_root);
  const { ok, projects, error_count, warning_count } = combined;
  const entries = projects
    .flatMap((project) => findingsOf(project, combined).map((finding) => entryOf(finding, project)))
    .sort((a, b) => rankOf(a) - rankOf(b) || Number(!!a.waived) - Number(!!b.waived));
  const waived = entries.filter((entry) => entry.waived).length;
  const counts = [counted(error_count, "error"), counted(warning_count, "warning")];
  return {
    ok,
    projects,
    entries,
    counts: [...counts, ...(waived > 0 ? [`${waived} waived`] : [])].join(", "),
    scope: "projects" in report ? "." : pathFrom(combined.top, report.project_root),
    ...headingOf(report),
  };
}

function alone(report: Exclude<Report, CombinedReport>, top: string): Omit<CombinedReport, "schema"> {
  const { ok, project_root, profile, task_id, error_count, warning_count } = report;
  const path = pathFrom(top, project_root);
  return {
    ok,
    top,
    projects: [{ path, project_root, ok, profile, task_id, error_count, warning_count }],
    checks: report.checks.map((one) => ({ ...one, path: pathFrom(top, project_root, one.path), project: path })),
    error_count,
    warning_count,
  };
}

/** A project that could not be judged stands as one error, so that no format shows it as clean. */
function findingsOf({ path, error }: ReportView["projects"][number], { checks }: Pick<CombinedReport, "checks">) {
  if (!error) return checks.filter(({ project }) => project === path);
  const { code: id, message, remedy } = error;
  return [{ id, severity: "error", message, remedy, path: posix.join(path, PATHS.manifest), line: 1 } as const];
}

function entryOf(finding: Finding, { path: project, project_root }: ReportView["projects"][number]): Entry {
  const { id, path, line, remedy } = finding;
  const isPinnable = path !== project && !leavesTop(path) && !ABSENT_FILE.test(id);
  return {
    ...finding,
    project,
    remedy: replaceWord(remedy, project_root, project.replace(/^-/, "./-")),
    anchor: isPinnable ? { path, line } : { path: posix.join(project, PATHS.manifest), line: 1 },
  };
}

/** Replaces one whole argument in a command, or in a sentence that holds one. */
function replaceWord(text: string, from: string, to: string): string {
  const word = shellWord(from).replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  return text.replace(new RegExp(`(?<= )${word}(?=[.,;]?(?:\\s|$))`, "g"), () => shellWord(to));
}

function headingOf(report: Report): Pick<ReportView, "command" | "subject" | "run" | "criteria"> {
  if ("projects" in report) return { command: "verify", subject: counted(report.projects.length, "project") };
  const profile = `${report.profile} profile`;
  if (report.schema === "grimoire.standard-verify/v1") return { command: "verify", subject: profile };
  if (report.schema === "grimoire.standard-audit/v1") return { command: "audit", subject: profile };
  const tasks = (report.tasks ?? [report]).flatMap(({ task_id, state }) =>
    task_id === BOOTSTRAP ? [] : `${task_id} (${spaced(state)})`,
  );
  return {
    command: "gate check",
    subject: [...tasks, profile].join(", "),
    run: runOf(report),
    criteria: criteriaIn(report),
  };
}

function runOf({ test_run: run }: GateReport): ReportView["run"] {
  if (!run?.command) return undefined;
  const outcome = `${run.ok ? "green" : "not green"}${run.collected === null ? "" : `, ${counted(run.collected, "test")}`}`;
  const summary = `${run.ran ? "Ran" : "Reused the sealed run of"} ${run.command}: ${outcome}.`;
  return { ok: run.ok === true, summary, output: run.output_excerpt?.trim() || undefined };
}

const TESTS_SHOWN = 3;

function criteriaIn({ examination }: GateReport): CriterionView[] {
  const labelOf = ({ task_id, criterion }: { task_id: string; criterion: string }) => `${task_id} ${criterion}`;
  const graded = examination?.proofs.map((one) => ({
    label: labelOf(one),
    text: one.text,
    proofs: one.tests.length > 0 && one.tests.length <= TESTS_SHOWN ? one.tests : [one.proof],
    proven: one.proven,
    verdict: `${one.proven ? "Proven" : "Not proven"}: it ${one.meaning}`,
  }));
  const open = examination?.unproven.map((one) => ({
    label: labelOf(one),
    text: one.text,
    proofs: [],
    proven: false,
    verdict: "Not proven: it has no proof yet",
  }));
  return [...(graded ?? []), ...(open ?? [])].sort((a, b) => a.label.localeCompare(b.label, "en"));
}
