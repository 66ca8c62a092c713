import { posix } from "node:path";
import { leavesTop, pathFrom, shellWord } from "@grimoire/base";
import { PATHS } from "../files/layout.ts";
import { tally } from "../findings/finding.ts";
import type {
  AuditReport,
  CombinedReport,
  ExaminationReport,
  FileDiff,
  Finding,
  GateReport,
  VerifyReport,
} from "../generated/results.ts";
import { type Account, accountOf } from "./account.ts";
import { counted } from "./text.ts";

export type Report = VerifyReport | AuditReport | GateReport | ExaminationReport | CombinedReport;

/** A finding as a reader at the repository's top sees it: its path and its remedy start there. */
export interface Entry extends Finding {
  project: string;
  /** Where a tool can pin it. A file that is missing, or outside the repository, is pinned on the manifest. */
  anchor: { path: string; line: number };
}

/** What the formats need of any report. */
export interface ReportView {
  command: "verify" | "audit" | "gate check" | "examine";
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
  /** For a report on a change. */
  account?: Account | undefined;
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
    ...headingOf(report, combined.top),
  };
}

function alone(report: Exclude<Report, CombinedReport>, top: string): Omit<CombinedReport, "schema"> {
  const { project_root } = report;
  const { profile, task_id } = "profile" in report ? report : {};
  const { ok, error_count, warning_count } = "profile" in report ? report : tally(report.checks);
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

function headingOf(report: Report, top: string): Pick<ReportView, "command" | "subject" | "account"> {
  if ("projects" in report) return { command: "verify", subject: counted(report.projects.length, "project") };
  if (report.schema === "grimoire.examination/v1")
    return { command: "examine", subject: "", account: accountOf(report, top) };
  const subject = `${report.profile} profile`;
  if (report.schema === "grimoire.standard-verify/v1") return { command: "verify", subject };
  if (report.schema === "grimoire.standard-audit/v1") return { command: "audit", subject };
  return { command: "gate check", subject, account: accountOf(report, top) };
}

export const fromTop = (diff: readonly FileDiff[] | undefined, { scope }: ReportView): FileDiff[] =>
  (diff ?? []).map((file) => ({ ...file, path: posix.join(scope, file.path) }));
