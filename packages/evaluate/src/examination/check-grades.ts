import { posix } from "node:path";
import { scriptsOf } from "@grimoire/base";
import { PATHS } from "@grimoire/standard/internal/files";
import type { Project } from "@grimoire/standard/internal/project";
import type { Change } from "../change/files.ts";
import { isOurs, textNow } from "../change/files.ts";
import { type DeclaredCheck, runCheck } from "../runners/checks.ts";
import type { RunOptions } from "../runners/record.ts";
import { type Mixture, withCopy } from "./copy.ts";
import type { Examination } from "./examine.ts";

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

  return withCopy(change, Number.POSITIVE_INFINITY, async (copy) => {
    async function passesOn(label: string, mixture: Mixture, check: DeclaredCheck): Promise<boolean> {
      options.onProgress?.({ step: "examination", subject: label });
      copy.show(mixture, true);
      return (await runCheck(project, check, options, { root: copy.root, env: { ...project.env, ...copy.env } })).ok;
    }
    const grades: CheckGrade[] = [];
    for (const check of checks) {
      const [{ name }, old] = [check, oldTreeFor(change, check)];
      if (old.size === 0 || (await passesOn("the old code", old, check))) grades.push({ name, grade: "preserved" });
      else if (await passesOn("the unchanged copy", new Map(), check)) grades.push({ name, grade: "failed_before" });
      else grades.push(unknown(name, "it does not pass in an unchanged copy of the project either"));
    }
    return grades;
  });
}

/** The base's tree, but for the new files and scripts that the check is made of: their absence would fail it anyway. */
function oldTreeFor(change: Change, { command }: DeclaredCheck): Mixture {
  const scripts = scriptsOf(textNow(change, "package.json"));
  const words = new Set(wordsOf(command));
  for (const word of words) for (const inner of wordsOf(scripts.get(word) ?? "")) words.add(inner);
  const isScript = [...words].some((word) => scripts.has(word));
  const isKept = ({ path, stored }: Change["files"][number]) =>
    isOurs(path) || path === PATHS.projectContext || (path === "package.json" ? isScript : !stored && words.has(path));
  return new Map(change.files.filter((file) => !isKept(file)).map(({ path, stored }) => [path, stored]));
}

const wordsOf = (line: string): string[] => line.split(/[\s;&|"'=]+/).map((word) => word && posix.normalize(word));
