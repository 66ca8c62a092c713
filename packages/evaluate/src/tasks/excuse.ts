import {
  DROPPED_TABLE,
  type EvidenceEdit,
  fold,
  GrimoireError,
  insertAfter,
  markdownText,
  readAcceptance,
  readRun,
  testCommandOf,
  vanished,
} from "@grimoire/standard/internal";
import { type EditOptions, editRecord, openTask } from "./edit-record.ts";
import { requiredText } from "./input.ts";

/** Records why tests that ran earlier no longer do: all of those dropped so far, or those whose name holds `test`. */
export async function excuseDroppedTests(
  options: EditOptions & { reason: string; test?: string | undefined },
): Promise<EvidenceEdit> {
  const { project, task } = openTask(options);
  const reason = requiredText(project, options.reason, "The reason");
  const run = readRun(project, task.id)?.record;
  const dropped = (run && testCommandOf(project) === undefined ? vanished(run) : run)?.dropped ?? [];

  let count = 0;
  const path = await editRecord(project, task, "acceptance_record", (record) => {
    const { excused } = readAcceptance(record.page);
    const names = dropped
      .map(({ name }) => name)
      .filter((name) => !excused.has(fold(name)) && fold(name).includes(fold(options.test ?? "")));
    count = names.length;
    if (count > 0)
      return record.append(
        DROPPED_TABLE,
        "dropped tests",
        names.map((test) => ({ test, reason })),
      );
    const remedy = `grimoire standard gate check --task-id ${task.id} --strict`;
    throw new GrimoireError("nothing_dropped", `The last run of ${task.id} has no such dropped test.`, remedy);
  });
  return { ok: true, task_id: task.id, path, summary: `${count} dropped test(s) now have a reason`, notices: [] };
}

/** Records why the task has no tests, which lets a run of zero tests pass. */
export async function excuseNoTests(options: EditOptions & { reason: string }): Promise<EvidenceEdit> {
  const { project, task } = openTask(options);
  const reason = requiredText(project, options.reason, "The reason");
  const path = await editRecord(project, task, "acceptance_record", ({ text, page, language }) => {
    const label = language === "fr" ? "Sans test :" : "No tests:";
    const firstSection = page.headings[1]?.line ?? Number.POSITIVE_INFINITY;
    const after = page.bullets.findLast(({ line }) => line < firstSection)?.line ?? 1;
    return insertAfter(text, after, `- ${label} ${markdownText(reason)}`);
  });
  return { ok: true, task_id: task.id, path, summary: `${task.id} may have no tests`, notices: [] };
}
