// A criterion that has the title of a test binds itself, once that test is seen to need the change.
import { acceptanceOf, amendAcceptance, criteriaOf, GRADES } from "@grimoire/standard/internal/evidence";
import { editText, fold } from "@grimoire/standard/internal/files";
import type { TestRun } from "@grimoire/standard/internal/journals";
import type { Project } from "@grimoire/standard/internal/project";
import { boundTests } from "@grimoire/standard/internal/runs";
import type { Task } from "@grimoire/standard/internal/tasks";
import { ownName } from "../runners/history.ts";

/** `test_takes_it_off`, `TestTakesItOff` and `takesItOff()` all say "takes it off". */
const wordsOf = (title: string): string =>
  (fold(title.replace(/(?<=[\p{Ll}\d])(?=\p{Lu})/gu, " ")).match(/[\p{L}\d]+/gu) ?? []).join(" ").replace(/^test /, "");

/** Without the case of a table that it ran on. */
const titleOf = (name: string): string => ownName(name).replace(/\[.*\]$/, "");

/** The passing tests that have this title. */
export function testsTitled({ tests }: TestRun, criterion: string): string[] {
  const wanted = wordsOf(criterion);
  return tests?.passed.filter((name) => wanted && [titleOf(name), name].some((one) => wordsOf(one) === wanted)) ?? [];
}

/** What `--test` would be given for those tests. */
export function nameOfTitled(run: TestRun, criterion: string): string | undefined {
  const [first, ...others] = testsTitled(run, criterion);
  const part = first !== undefined && others.length > 0 ? titleOf(first) : first;
  return part !== undefined && !boundTests(run, part).problem ? part : undefined;
}

/** The project with those criteria bound. Unless it `writes`, its files stay as they are. */
export async function withBindings(
  project: Project,
  tasks: readonly Task[],
  run: TestRun | undefined,
  { writes }: { writes: boolean },
): Promise<Project> {
  const proven = new Set(
    run?.examination?.grades.flatMap((one) => (GRADES[one.grade].proven && !one.preserves ? one.test : [])),
  );
  if (!run || proven.size === 0) return project;

  const drafts = new Map<string, string | undefined>();
  for (const task of tasks) {
    const acceptance = acceptanceOf(project, task.id);
    const amendments = criteriaOf(task, acceptance).flatMap(({ id, text, row }) => {
      const isOpen = !row || (row.status === "to verify" && !row.proof);
      const test = isOpen && testsTitled(run, text).some((name) => proven.has(name)) && nameOfTitled(run, text);
      return test ? { prove: id, criteria: task.criteria, by: { test, preserves: false } } : [];
    });
    if (amendments.length === 0 || acceptance.faults.length > 0) continue;
    const bound = (text: string | undefined) =>
      text && amendments.reduce((all, one) => amendAcceptance(all, task.id, one), text);
    drafts.set(acceptance.path, bound(project.source.text(acceptance.path)));
    if (writes) await editText(project.root, acceptance.path, bound);
  }
  return drafts.size > 0 ? { ...project.drafted(drafts), loadChecks: project.loadChecks } : project;
}
