import { posix } from "node:path";
import { scriptsOf, stepsOf } from "@grimoire/base";
import { atBase, type Change, type ChangedFile, type Edit, layoutOf, withSandbox } from "@grimoire/examine/internal";
import type { Project } from "@grimoire/standard/internal/project";
import { isOurs } from "../change/files.ts";
import { type DeclaredCheck, runCheck } from "../runners/checks.ts";
import type { RunOptions } from "../runners/options.ts";
import type { Examination } from "./examination.ts";

type CheckGrade = NonNullable<Examination["check_grades"]>[number];

/** Grades checks that are green now by what they say of the base's tree. */
export async function gradeChecks(
  project: Project,
  change: Change | undefined,
  checks: readonly DeclaredCheck[],
  { onOutput, ...options }: RunOptions,
): Promise<CheckGrade[]> {
  const unknown = (name: string, cause: string): CheckGrade => ({ name, grade: "not_examined", cause });
  if (!change || checks.length === 0)
    return checks.map(({ name }) => unknown(name, "there is no git commit to compare with"));

  return withSandbox({ top: change.top, env: project.env, signal: options.signal }, async (sandbox) => {
    const passesOn = async (label: string, edits: readonly Edit[], check: DeclaredCheck) => {
      options.onProgress?.({ step: "examination", subject: label });
      const layout = { files: layoutOf(change, edits), network: "machine" } as const;
      return (await sandbox.withTree(layout, (place) => runCheck(project, check, options, place))).ok;
    };
    const grades: CheckGrade[] = [];
    for (const check of checks) {
      const [{ name }, old] = [check, oldTreeFor(change, check)];
      if (old.length === 0 || (await passesOn("the old code", old, check))) grades.push({ name, grade: "preserved" });
      else if (await passesOn("the unchanged copy", [], check)) grades.push({ name, grade: "failed_before" });
      else grades.push(unknown(name, "it does not pass in an unchanged copy of the project either"));
    }
    return grades;
  });
}

/** The base's tree, but for the new files and scripts that the check is made of: their absence would fail it anyway. */
function oldTreeFor(change: Change, { command }: DeclaredCheck): Edit[] {
  const steps = stepsOf(command, scriptsOf(change.after.read("package.json")));
  const words = new Set(steps.flatMap(({ text }) => text.split(/[\s"'=]+/)).map((word) => posix.normalize(word)));
  const isScript = steps.some(({ scripts }) => scripts.length > 0);
  const isKept = ({ path, status }: ChangedFile) =>
    isOurs(path) || (path === "package.json" ? isScript : status === "added" && words.has(path));
  return change.files.filter((file) => !isKept(file)).map(({ path }) => atBase(change, path));
}
