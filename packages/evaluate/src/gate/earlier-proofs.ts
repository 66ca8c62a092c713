import { dirname } from "node:path";
import { gitFiles, gitList, gitText } from "@grimoire/base";
import { type Change, type ChangedFile, outlineOf } from "@grimoire/examine/internal";
import { acceptanceOf, reasonsOf } from "@grimoire/standard/internal/evidence";
import { fold, PATHS } from "@grimoire/standard/internal/files";
import type { TestRun } from "@grimoire/standard/internal/journals";
import type { Project } from "@grimoire/standard/internal/project";
import { boundTests } from "@grimoire/standard/internal/runs";
import type { Task } from "@grimoire/standard/internal/tasks";
import { hasReached, tasksOf } from "@grimoire/standard/internal/tasks";
import type { Examination } from "../examination/examination.ts";
import { ownName } from "../runners/history.ts";

/** The proofs of accepted tasks that this run no longer bears out, unless someone has recorded why. */
export async function lostProofs(
  project: Project,
  run: TestRun,
  change: Change | undefined,
): Promise<Examination["lost_proofs"]> {
  if (!run.tests || run.unread_runners) return [];
  const tasks = [...tasksOf(project).all.values()];
  // Not through the project, which would keep every task's page in memory.
  const recordOf = ({ id }: Task) => acceptanceOf(project, id, project.source);
  const passing = new Set(run.tests.passed);
  const lost: Examination["lost_proofs"] = [];
  let excused: string[] | undefined;

  for (const task of tasks.filter(({ state }) => hasReached(state, "accepted"))) {
    for (const { id, test, proven, proof, row } of recordOf(task).criteria) {
      if (!test || !proven) continue;
      const names = task.receipt?.proofs.find((one) => one.proof === proof)?.tests ?? [test];
      if (names.some((name) => passing.has(name))) continue;
      const { problem } = boundTests(run, test);
      if (!problem || problem.endsWith("quarantine")) continue;
      excused ??= tasks.flatMap((one) =>
        reasonsOf(project, one.id).tests.flatMap(({ kind, test }) => (kind === "hollow" ? [] : test)),
      );
      if (excused.some((name) => name.includes(fold(test)))) continue;
      const livesOn = await Promise.all(names.map((name) => isRenamed(name, run, change)));
      if (!livesOn.includes(true)) lost.push({ task_id: task.id, criterion: id, test, problem, line: row.line });
    }
  }
  return lost;
}

/** Whether a test has moved, or kept its code under another title: in this change, or in the commit that took its title away. */
async function isRenamed(name: string, run: TestRun, change: Change | undefined): Promise<boolean> {
  const { passed = [], skipped = [] } = run.tests ?? {};
  if (passed.some((other) => ownName(other) === ownName(name))) return true;
  if (!change || skipped.some((other) => other.includes(ownName(name)))) return false;

  // A receipt has only the name, which may go on with a case or a subtest.
  const [start = name] = ownName(name).match(/.[^[(/]*/) ?? [];
  const title = start.trim();
  const isHere = change.files.some(({ before }) => before.includes(title));
  const edits = isHere ? change.files : await editsThatRemoved(title, change);
  const declaredIn = async (end: "before" | "after") => {
    const outlines = await Promise.all(edits.map((edit) => outlineOf(edit.path, edit[end])));
    return outlines
      .flatMap((outline) => outline?.tests ?? [])
      .map(({ title, body }) => ({ title: title.join(""), body }));
  };
  const [was, is] = [await declaredIn("before"), await declaredIn("after")];
  const bodies = new Set(
    was.flatMap((test) => (test.title.includes(title) && name.includes(test.title) ? test.body : [])),
  );
  const known = new Set(was.map((test) => test.title));
  return is.some(
    (test) => bodies.has(test.body) && !known.has(test.title) && passed.some((one) => one.includes(test.title)),
  );
}

async function editsThatRemoved(
  text: string,
  change: Change,
): Promise<Pick<ChangedFile, "path" | "before" | "after">[]> {
  const scope = [
    "--",
    ".",
    `:(exclude)${PATHS.output}`,
    `:(exclude)${dirname(PATHS.ledger)}`,
    `:(exclude)${PATHS.standard}`,
  ];
  const commit = await gitText(change, "log", "-1", "--format=%H", `-S${text}`, change.base, ...scope);
  if (!commit) return [];
  const paths =
    (await gitList(change, "diff-tree", "-r", "-z", "--name-only", "--relative", "--no-commit-id", commit, ...scope)) ??
    [];
  const [before, after] = await Promise.all([gitFiles(change, `${commit}^`, paths), gitFiles(change, commit, paths)]);
  return paths.map((path) => ({ path, before: before.get(path) ?? "", after: after.get(path) ?? "" }));
}
