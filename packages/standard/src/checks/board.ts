import { readdirSync } from "node:fs";
import { join } from "node:path";
import { isFile, resolveInside, shellWord, statusOf } from "@grimoire/base";
import { PATHS, TASK_ID, taskPaths } from "../files/layout.ts";
import { isPlaceholder } from "../files/markdown.ts";
import { type Fault, fault, type Locator } from "../findings/finding.ts";
import type { TaskBoard } from "../generated/artifacts.ts";
import { hasReached, TASK_STATES } from "../profiles/lifecycle.ts";
import type { Project } from "../project/project.ts";
import { differences } from "../tasks/board.ts";
import { mayLag } from "../tasks/board-sync.ts";
import { stateOf } from "../tasks/payloads.ts";
import type { History } from "../tasks/replay.ts";
import type { Task } from "../tasks/task.ts";
import { tasksOf } from "../tasks/tasks.ts";

const REFERENCES = ["context_bundle_ref", "decision_trace_ref", "evidence_pack_ref", "remediation_ref"] as const;

/** The ledger and the board agree, and name each task once. */
export function* checkTaskRecords(project: Project): Iterable<Fault> {
  const { ledger, board, isStamped, cards } = tasksOf(project);
  const [torn] = ledger.invalid;
  if (torn) yield fault("ledger.line_invalid", torn, { count: ledger.invalid.length });
  for (const [
    task,
    {
      namesakes,
      contradiction,
      task: { state },
    },
  ] of ledger.histories) {
    for (const place of namesakes) yield fault("board.task_id_duplicate", place, { task });
    if (contradiction && namesakes.length === 0)
      yield fault("ledger.events_contradict", contradiction, { task, state });
  }
  yield* checkOrphans(project);
  if (board !== "edited") return;

  const { data, at, faults } = project.yaml("task_board");
  const remedy = `grimoire task board export ${shellWord(project.root)}`;
  yield* ledger.histories.size > 0 || isStamped ? faults.map((one) => ({ ...one, remedy })) : faults;
  if (!data) return;
  yield* checkCards(data, at, project);

  const seen = new Set<string>();
  for (const card of cards) {
    if (seen.has(card.id)) yield fault("board.task_id_duplicate", card.place, { task: card.id });
    seen.add(card.id);
    const history = ledger.histories.get(card.id);
    const problem = differences(card, history?.task ?? card).join("; ");
    if (problem && !(history && mayLag(project) && wasOnce(history, card)))
      yield fault("board.ledger_mismatch", card.place, { task: card.id, problem });
  }
  for (const task of mayLag(project) ? [] : ledger.histories.keys()) {
    if (!seen.has(task)) yield fault("board.ledger_mismatch", PATHS.board, { task, problem: "it is missing" });
  }
}

/** Whether the task was once as its card has it. */
function wasOnce({ events }: History, card: Task): boolean {
  const payloads = events.map(({ event }) => event.payload ?? {});
  return (
    payloads.some(({ status, to_state = status }) => to_state !== undefined && stateOf(to_state) === card.state) &&
    payloads.some(({ title }) => title === card.title) &&
    payloads.some(({ acceptance }) => acceptance && `${acceptance}` === `${card.criteria}`)
  );
}

/** Evidence whose task nobody knows is the trace of a lost ledger, or of lost lines. */
function* checkOrphans(project: Project): Iterable<Fault> {
  const folder = join(project.root, PATHS.evidence);
  const names = statusOf(folder)?.isDirectory() ? readdirSync(folder) : [];
  const orphans = names.filter(
    (id) => !tasksOf(project).all.has(id) && isFile(project.root, taskPaths(id).acceptance_record),
  );
  if (orphans.length > 0)
    yield fault("ledger.task_unknown", taskPaths(orphans[0] ?? "").events, {
      count: orphans.length,
      task: orphans[0] ?? "",
    });
}

function* checkCards({ states, tasks }: TaskBoard, at: Locator, { root, profile }: Project): Iterable<Fault> {
  const lacking = TASK_STATES.filter((state) => states && !states.includes(state));
  if (lacking.length > 0) yield fault("board.states_incomplete", at("states"), { states: lacking.join(", ") });
  if (tasks?.length === 0) yield fault("board.no_tasks", at("tasks"));

  for (const [index, card] of (tasks ?? []).entries()) {
    const task = card.task_id?.trim() ?? "";
    if (task && !TASK_ID.test(task)) yield fault("board.task_id_invalid", at("tasks", index, "task_id"), { task });
    const reasons = (card.blockers ?? []).map((blocker) => (typeof blocker === "string" ? blocker : blocker.reason));
    if (card.status === "blocked" && reasons.every(isPlaceholder)) {
      yield fault("board.blocker_reason_missing", at("tasks", index), { task });
    }
    if (profile.strict && card.status && hasReached(card.status, "accepted") && !card.decision_trace_ref) {
      yield fault("board.decision_trace_missing", at("tasks", index), { task, trace: taskPaths(task).decision_trace });
    }
    for (const key of REFERENCES) {
      const reference = card[key];
      if (reference && resolveInside(root, reference) === undefined) {
        yield fault(`board.${key}_outside_root`, at("tasks", index, key), { reference });
      }
    }
  }
}
