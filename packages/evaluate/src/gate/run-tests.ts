import { join } from "node:path";
import type { TaskOptions, TestRunResult } from "@grimoire/standard";
import { taskPaths } from "@grimoire/standard/internal/files";
import { openProject, soundData } from "@grimoire/standard/internal/project";
import { testCommandOf } from "@grimoire/standard/internal/runs";
import { findTask } from "@grimoire/standard/internal/tasks";
import type { RunOptions } from "../runners/options.ts";
import { runOptionsOf } from "../runners/options.ts";
import { runAndRecord } from "../runners/record.ts";
import { baseOf } from "./scope.ts";

export interface RunTestsOptions extends TaskOptions, RunOptions {}

/** Runs the project's test command, examines the change if it is green, and records and seals the result for a task. */
export async function runTests(options: RunTestsOptions = {}): Promise<TestRunResult> {
  const project = openProject(options);
  const task = findTask(project, options.taskId);
  const { id } = task;
  soundData(project.yaml("project_context"));
  const command = testCommandOf(project);
  const result = { task_id: id, path: join(project.root, taskPaths(id).test_run) };
  if (command === undefined) {
    const cause = "No test command is known. Set needs.commands.test-runner in project-context.yaml.";
    return { ...result, command: "", ok: false, exit_code: null, collected: null, cause, output_excerpt: "" };
  }
  const base = await baseOf(project, task);
  const ran = await runAndRecord(project, [id], command, { ...options, always: true });
  const { record } = ran;
  const { examineAndRecord } = await import("./examination.ts");
  if (record.ok !== false && record.tree_fingerprint === ran.fingerprint.digest)
    await examineAndRecord(project, [task], ran, { ...runOptionsOf(options), base });
  const { ok, exit_code = null, collected = null, cause, output_excerpt = "" } = record;
  return {
    ...result,
    command: record.command ?? "",
    ok,
    exit_code,
    collected,
    ...(cause && { cause }),
    output_excerpt,
  };
}
