import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { gitList, isFile, readText, shellWord } from "@grimoire/base";
import { acceptanceOf } from "../evidence/acceptance.ts";
import { EARLIER_REASONS } from "../evidence/reasons.ts";
import { BOOTSTRAP, PATHS, taskPaths } from "../files/layout.ts";
import { withLock } from "../files/lock.ts";
import { writeInside, writeText } from "../files/write.ts";
import { hasReached, isClosing } from "../profiles/lifecycle.ts";
import type { Project } from "../project/project.ts";
import { boundTests } from "../runs/bound-tests.ts";
import { receiptOf } from "../runs/receipt.ts";
import { readRun } from "../runs/test-run.ts";
import { changeTasks } from "../tasks/board-sync.ts";
import type { Task } from "../tasks/task.ts";
import { isWrittenByPeople, tasksOf } from "../tasks/tasks.ts";
import { gitFileUpdates, LOCAL_OUTPUTS } from "./git-files.ts";
import { aboutToWrite } from "./unsaved.ts";
import { keptAt, writingsAmong } from "./writings.ts";

export interface Migration {
  written: string[];
  notices: string[];
  /** The command that stops git from tracking what is computed now. Undefined when it tracks none of it. */
  untrack: string | undefined;
}

/**
 * Brings a project of an earlier release to today's storage. It deletes nothing: what only the computed files know is
 * first copied to files that git goes on tracking.
 */
export async function migrateStorage(project: Project, dryRun: boolean): Promise<Migration> {
  const { root } = project;
  const { all, board, isStamped } = tasksOf(project);
  const rules = gitFileUpdates(project);
  // A standing task that someone has closed has evidence worth keeping.
  const isKept = (path: string) => path.includes(BOOTSTRAP) && isClosing(all.get(BOOTSTRAP)?.state ?? "in_progress");
  const local = [
    ...LOCAL_OUTPUTS.map((path) => `${PATHS.output}/${path}`),
    ...(isWrittenByPeople(project) ? [] : [PATHS.board]),
  ].filter((path) => !isKept(path));
  const listed = await Promise.all(local.map((path) => gitList(project, "ls-files", "-z", "--", path)));
  const tracked = local.filter((_, at) => listed[at]?.length);

  const texts = new Map([
    ...rules,
    ...(project.keepsComputedLocal && tracked.length === 0 ? [] : reasonsOfBootstrap(project)),
  ]);
  const hasTraces =
    isFile(root, PATHS.traces) &&
    !isFile(root, PATHS.earlierTraces) &&
    (!project.keepsComputedLocal || tracked.includes(PATHS.traces));
  const writings = await writingsAmong(
    project,
    listed.flatMap((paths = []) => paths),
  );
  const copies = new Map([
    ...(hasTraces ? [[PATHS.traces, PATHS.earlierTraces] as const] : []),
    ...writings.map((path) => [path, keptAt(path)] as const),
  ]);
  const receipts = [...all.values()].flatMap((task) => receiptNote(project, task));
  const restamps = board === "projected" && !isStamped;
  if (!dryRun) {
    await withLock(root, async () => {
      if (receipts.length > 0 || restamps) await changeTasks(project, "cli", () => receipts);
      for (const [from, to] of copies) writeInside(root, to, (file) => copyFileSync(join(root, from), file));
      const noteAsOurs = aboutToWrite(root, [...rules.keys()]);
      for (const [path, text] of texts) writeText(root, path, text);
      noteAsOurs();
    });
  }
  return {
    written: [
      ...texts.keys(),
      ...copies.values(),
      ...receipts.map(({ taskId }) => taskPaths(taskId).events),
      ...(restamps ? [PATHS.board] : []),
    ],
    notices: writings.map(
      (path) => `${path} is not as it was generated, and git is to stop tracking it. Commit its copy, ${keptAt(path)}.`,
    ),
    untrack:
      tracked.length > 0
        ? `git rm -r --cached --quiet -- ${tracked.map((path) => shellWord(path)).join(" ")}`
        : undefined,
  };
}

/** The receipt of a task that was closed before there were any. */
function receiptNote(project: Project, task: Task) {
  if (!hasReached(task.state, "accepted") || task.receipt || task.id === BOOTSTRAP) return [];
  const run = readRun(project, task.id)?.record;
  const proofs = acceptanceOf(project, task.id, project.source).criteria.flatMap(({ id, proven, proof = "", test }) =>
    proven
      ? {
          criterion: id,
          proof,
          tests: test ? boundTests(run, test).tests : [],
          grade: test ? ("not_examined" as const) : ("manual" as const),
        }
      : [],
  );
  const receipt = receiptOf(project, task.id, proofs);
  return receipt ? [{ note: "task.receipt", taskId: task.id, payload: { receipt } }] : [];
}

function reasonsOfBootstrap(project: Project): [path: string, text: string][] {
  const { reasons, noTestsLine, path } = acceptanceOf(project, BOOTSTRAP);

  const hasAny = reasons.length > 0 || noTestsLine !== undefined;
  return hasAny && !isFile(project.root, EARLIER_REASONS)
    ? [[EARLIER_REASONS, readText(project.root, path) ?? ""]]
    : [];
}
