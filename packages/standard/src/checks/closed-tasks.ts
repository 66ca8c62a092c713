import { statusOf } from "@grimoire/base";
import { acceptanceOf, rowsOfCriteria } from "../evidence/acceptance.ts";
import { evidenceTypes } from "../evidence/files.ts";
import { EVIDENCE_FILES } from "../files/layout.ts";
import { type Fault, fault } from "../findings/finding.ts";
import { hasReached, isClosing } from "../profiles/lifecycle.ts";
import { pathOf } from "../profiles/profile.ts";
import type { Project } from "../project/project.ts";
import type { Task } from "../tasks/task.ts";
import { tasksOf } from "../tasks/tasks.ts";

/** Reading every closed task would make `verify` slower with each one. A pull request gates any whose files it changes. */
const LATEST_READ = 200;
/** Too short to say anything: empty, or a word such as TODO. */
const STUB_BYTES = 8;

/** A task in review or later keeps its evidence. */
export function* checkClosedTasks(project: Project): Iterable<Fault> {
  const types = evidenceTypes(project);
  const closed = [...tasksOf(project).all.values()].filter(({ state }) => isClosing(state));
  for (const [index, task] of closed.entries()) {
    const isRead = index >= closed.length - LATEST_READ;
    const isLost = (type: string, path: string) =>
      isRead && EVIDENCE_FILES.some((file) => file === type)
        ? project.markdown(path).data === undefined
        : (statusOf(`${project.root}/${path}`)?.size ?? 0) <= STUB_BYTES;
    const lost = types
      .map((type) => [type.type, pathOf(type, task.id)] as const)
      .filter(([type, path]) => isLost(type, path));

    if (lost.length > 0) {
      const files = lost.map(([, path]) => path).join(", ");
      yield fault("board.evidence_missing", task.place, { task: task.id, state: task.state, files });
    } else if (isRead && hasReached(task.state, "accepted")) {
      yield* checkStillAccepted(project, task);
    }
  }
}

function* checkStillAccepted(project: Project, task: Task): Iterable<Fault> {
  const acceptance = acceptanceOf(project, task.id);
  const { path } = acceptance;
  const unproven = rowsOfCriteria(task, acceptance).find(({ row }) => !row?.proven);
  if (!unproven && acceptance.accepted) return;
  const place = { path, line: unproven?.row?.row.line ?? 1 };
  const lack = unproven ? `a proof of ${unproven.id}` : "a signed decision";
  yield fault("board.accepted_without_proof", place, { task: task.id, state: task.state, lack });
}
