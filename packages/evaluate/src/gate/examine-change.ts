import { dirname, resolve } from "node:path";
import { detectTestCommand, existingFolder, maskData, repositoryTop } from "@grimoire/base";
import type { Surroundings } from "@grimoire/standard";
import { judgeAll } from "@grimoire/standard/internal/checks";
import { GRADES } from "@grimoire/standard/internal/evidence";
import { isEnrolled } from "@grimoire/standard/internal/files";
import { fault } from "@grimoire/standard/internal/findings";
import type { ExaminationReport } from "@grimoire/standard/internal/journals";
import { projectAt } from "@grimoire/standard/internal/project";
import { changeSince } from "../change/files.ts";
import { knownStart } from "../change/start.ts";
import type { RunOptions } from "../runners/record.ts";
import { knownCommand, runOnce, runOptionsOf } from "../runners/record.ts";
import { faultOfNote } from "./old-tests.ts";

export interface ExamineOptions extends Surroundings, RunOptions {
  /** A folder of a git repository, enrolled or not. Default: the nearest one, from here upwards, that has tests. */
  root?: string | undefined;
  /** The git ref that the change starts from. Default: the default branch or, on that branch, its upstream or HEAD. */
  base?: string | undefined;
  /** The shell command that runs the tests. Default: the declared or the detected one. */
  command?: string | undefined;
}

/** Says which new tests fail without a change, and which old ones it rewrote or dropped. It writes no file of its own. */
export async function examineChange(options: ExamineOptions = {}): Promise<ExaminationReport> {
  const root =
    options.root === undefined && options.command === undefined
      ? nearestWithTests(resolve("."))
      : existingFolder(options.root ?? ".");
  const project = projectAt(root, options);
  const command = options.command ?? knownCommand(project);
  const base = await knownStart(project, options.base);

  const { record: run, fingerprint, started } = await runOnce(project, command, options);
  const change = await changeSince(project, base, fingerprint);
  const [{ examine }, { notesOn }] = await Promise.all([
    import("../examination/examine.ts"),
    import("../change/notes.ts"),
  ]);
  const wanted = (candidates: string[]) => candidates.map((test) => ({ test, preserves: false }));
  const seen =
    run.ok === false
      ? undefined
      : await examine(project, change, { ...runOptionsOf(options), ...started, run, command, wanted });
  const { grades = [], added_tests = [], old_tests = [], reverts = [], files = [] } = seen ?? {};
  const cause = seen?.cause ?? (run.ok && !run.tests ? "the runner does not name its tests" : undefined);
  const notes = maskData(await notesOn(files, []), project.env).map(faultOfNote);
  for (const { name: test, reason, path } of run.quarantined ?? []) {
    notes.push(
      fault("acceptance.test_quarantined", path, {
        test,
        reason,
        outcome: run.tests?.failed.includes(test) ? "fails" : "no longer fails",
      }),
    );
  }
  return {
    schema: "grimoire.examination/v1",
    ok: run.ok !== false && (old_tests.length === 0 || reverts.length > 0),
    project_root: root,
    base,
    changed_files: change.files.map(({ path }) => path),
    test_run: {
      command: run.command ?? "",
      ok: run.ok,
      collected: run.collected ?? null,
      ...(!run.ok && { cause: run.cause, output_excerpt: run.output_excerpt }),
    },
    new_tests: grades.flatMap(({ test, grade, cause }) => {
      const isNew = added_tests.includes(test);
      const meaning = [!isNew && "an old test, extended", GRADES[grade].meaning, cause].filter(Boolean).join(": ");
      const isExtended = grade === "failed_before" && !old_tests.some(({ name }) => name === test);
      return isNew || isExtended ? { name: test, grade, ...GRADES[grade], meaning } : [];
    }),
    old_tests,
    ...(cause && { cause }),
    reverts,
    checks: judgeAll(project, { state: "in_progress" }, notes),
  };
}

function nearestWithTests(start: string): string {
  const top = repositoryTop(start) ?? start;
  for (let folder = start; ; folder = dirname(folder)) {
    if (isEnrolled(folder) || detectTestCommand(folder)) return folder;
    if (folder === top) return start;
  }
}
