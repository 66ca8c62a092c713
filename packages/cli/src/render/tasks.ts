import type { EvidenceEdit, StatusReport, TaskDetail, TaskList, TaskResult } from "@grimoire/standard";
import { renderFindings, wordOf } from "./findings.ts";
import { NO_TASK, renderCriteria } from "./gate.ts";
import { lines, notes, type Paint, paragraphs, table } from "./text.ts";

export function renderTaskResult(task: TaskResult, paint: Paint): string {
  const errors = task.checks.filter(({ severity }) => severity === "error");
  if (!task.ok) {
    const refusal = `${paint.red("REFUSED")}  ${task.transition}: ${task.id} stays ${task.status}`;
    return paragraphs(renderFindings(errors, paint), refusal);
  }
  const next = {
    proposed: `grimoire task claim ${task.id}`,
    ready: `grimoire task claim ${task.id}`,
    in_progress: "grimoire gate",
    review: `grimoire task accept ${task.id} --by "<name>"`,
    blocked: `grimoire task claim ${task.id}`,
  };
  const step = Object.entries(next).find(([state]) => state === task.status)?.[1];
  return lines(
    `${paint.bold(task.id)} is ${task.status}: ${task.title}`,
    notes(task.notices, paint) || undefined,
    step && `Next: ${paint.cyan(step)}`,
  );
}

export function renderTaskList({ tasks, current, notices }: TaskList, paint: Paint): string {
  const rows = tasks
    .filter(({ id }) => id !== NO_TASK)
    .map(({ id, status, owner, title }) => [id === current ? "*" : "", id, status, owner, title]);
  return paragraphs(
    rows.length > 0 ? table([["", "TASK", "STATE", "OWNER", "TITLE"], ...rows], paint) : "No task.",
    notes(notices, paint),
  );
}

export function renderTaskDetail(task: TaskDetail, paint: Paint): string {
  const criteria = task.criteria.map(({ id, status, text, proof }) => [id, status, text, proof ?? ""]);
  const moves = Object.entries(task.next_moves_require).map(([to, names]) => [to, names.join(", ") || "nothing"]);
  return paragraphs(
    lines(
      `${paint.bold(task.id)}  ${task.title}`,
      task.description || undefined,
      task.link,
      `${task.status}, ${task.priority} priority, class ${task.verifiability}, owned by ${task.owner || "nobody"}`,
      task.claim && `Claimed by ${task.claim.actor_id}${task.claim.branch ? ` on ${task.claim.branch}` : ""}`,
      task.blocked_reason && `Blocked: ${task.blocked_reason}`,
      task.released_by && `Released by ${task.released_by}`,
    ),
    criteria.length > 0 && table([["ID", "STATUS", "CRITERION", "PROOF"], ...criteria], paint),
    moves.length > 0 && table([["MOVE TO", "REQUIRES"], ...moves], paint),
  );
}

export const renderEdit = ({ summary, path, notices }: EvidenceEdit, paint: Paint): string =>
  lines(`${summary} ${paint.dim(`(${path})`)}`, notes(notices, paint) || undefined);

const RUNS = {
  none: "have not run yet",
  stale: "have not run on this content",
  red: "fail",
  green: "passed on this content",
};

export function renderStatus({ task, verdict, run, checks, next, ...criteria }: StatusReport, paint: Paint): string {
  const findings = checks.filter(({ severity, id }) => severity !== "info" && id !== "acceptance.criterion_unproven");
  const isSettled = task.id === NO_TASK && next === "grimoire gate" && (run === "green" || verdict === "pass");
  return paragraphs(
    task.id !== NO_TASK && `${paint.bold(task.id)} is ${task.status}: ${task.title}`,
    renderCriteria(task.id, criteria, paint),
    run === "green" && renderFindings(findings, paint),
    lines(`The tests ${RUNS[run]}.`, `${wordOf(verdict, paint)}${isSettled ? "" : `  Next: ${paint.cyan(next)}`}`),
  );
}
