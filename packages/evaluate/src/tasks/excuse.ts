import { failure } from "@grimoire/base";
import { startFrom } from "@grimoire/examine/internal";
import type { EvidenceEdit } from "@grimoire/standard";
import { reasonsOf } from "@grimoire/standard/internal/evidence";
import { fold } from "@grimoire/standard/internal/files";
import type { OldTest, TestRun } from "@grimoire/standard/internal/journals";
import type { Project } from "@grimoire/standard/internal/project";
import { knownTests, testCommandOf } from "@grimoire/standard/internal/runs";
import type { Task } from "@grimoire/standard/internal/tasks";
import { requiredText } from "@grimoire/standard/internal/tasks";
import { openBase } from "../change/base.ts";
import { oldTestsOf } from "../gate/old-tests.ts";
import { settleRun } from "../gate/run.ts";
import type { RunOptions } from "../runners/record.ts";
import { runOptionsOf } from "../runners/record.ts";
import { type EditOptions, giveReason, openTask } from "./edit-record.ts";

export interface ExcuseOptions extends EditOptions, RunOptions {
  reason: string;
  /** Only the tests with this in their name. */
  test?: string | undefined;
  /** The git ref that the change starts from. Default: the gate's. */
  base?: string | undefined;
}

/** Records why the change drops tests. It runs and examines what it must to know which. */
export function excuseDroppedTests(
  options: EditOptions & { reason: string; test?: string | undefined },
): Promise<EvidenceEdit>;
export function excuseDroppedTests(options: ExcuseOptions): Promise<EvidenceEdit>;
export function excuseDroppedTests(options: ExcuseOptions): Promise<EvidenceEdit> {
  return excuse("dropped", options);
}

/** Records why tests of the base had to be changed to pass. It runs and examines what it must to know which. */
export const excuseChangedTests = (options: ExcuseOptions): Promise<EvidenceEdit> => excuse("rewritten", options);

async function excuse(kind: OldTest["status"], options: ExcuseOptions): Promise<EvidenceEdit> {
  const { project, task } = openTask(options);
  const reason = requiredText(project, options.reason, "The reason");
  const base = options.base === undefined ? undefined : await openBase(project, await startFrom(project, options.base));
  const { runs } = await settleRun(project, [task], true, { ...runOptionsOf(options), strict: true, base });
  const run = runs.get(task.id)?.record;
  const tests = (run ? unexcused(project, task, run, kind) : []).filter((name) =>
    fold(name).includes(fold(options.test ?? "")),
  );
  if (tests.length === 0) {
    const cause =
      run?.ok === false
        ? "The tests are red, so the change was not examined."
        : `${task.id} has no such ${kind} test without a reason.`;
    throw failure(`nothing_${kind}`, cause, `grimoire standard gate check --task-id ${task.id} --strict`);
  }
  const path = await giveReason(project, task, reason, { excuse: kind, tests, reason });
  return {
    ok: true,
    task_id: task.id,
    path,
    summary: `${tests.length} ${kind} test(s) now have a reason`,
    notices: tests,
  };
}

function unexcused(project: Project, { id }: Task, run: TestRun, kind: OldTest["status"]): string[] {
  const old = run.examination ? oldTestsOf(project, [id], run.examination) : [];
  const names = old.flatMap(({ name, status, reason }) => (status === kind && !reason ? name : []));
  if (kind === "rewritten") return names;

  const given = new Set(reasonsOf(project, id).tests.map(({ test }) => test));
  const remembered = (testCommandOf(project) === undefined ? knownTests(run) : (run.dropped ?? [])).map(
    ({ name }) => name,
  );
  const gone = [...new Set([...names, ...remembered.filter((name) => !given.has(fold(name)))])];
  const lost = run.examination?.lost_proofs.map(({ test }) => test) ?? [];
  return [...gone, ...new Set(lost.filter((test) => !gone.some((name) => fold(name).includes(fold(test)))))];
}

/** Records why the task has no tests, which lets a run of zero tests pass. */
export async function excuseNoTests(options: EditOptions & { reason: string }): Promise<EvidenceEdit> {
  const { project, task } = openTask(options);
  const reason = requiredText(project, options.reason, "The reason");
  const path = await giveReason(project, task, reason, { noTests: reason });
  return { ok: true, task_id: task.id, path, summary: `${task.id} may have no tests`, notices: [] };
}
