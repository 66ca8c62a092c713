import { isProse, shellWord } from "@grimoire/base";
import { acceptanceOf, criteriaOf, GRADES } from "@grimoire/standard/internal/evidence";
import { type Fault, fault } from "@grimoire/standard/internal/findings";
import type { TestRun } from "@grimoire/standard/internal/journals";
import type { Project } from "@grimoire/standard/internal/project";
import type { Task } from "@grimoire/standard/internal/tasks";
import { isWork } from "../change/files.ts";
import { nameOfTitled, testsTitled } from "./binding.ts";

type UnprovenId = "acceptance.criterion_unproven" | "gate.evidence_gate_missing";

/** Each criterion without its proof, the task's own and any added to the record, with the commands that prove it. */
export function unprovenCriteria(
  project: Project,
  task: Task,
  run: TestRun | undefined,
  checkId: UnprovenId = "acceptance.criterion_unproven",
): Fault[] {
  const acceptance = acceptanceOf(project, task.id);
  const mayBeExcused = checkId === "acceptance.criterion_unproven" && !project.requireProof;
  return criteriaOf(task, acceptance)
    .filter(({ row }) => !row?.proven)
    .map(({ id, text, row }) => {
      const found = fault(checkId, { path: acceptance.path, line: row?.row.line ?? 1 }, { task: task.id, id, text });
      const [flags, other] = waysToProve(run, text);
      const command = `grimoire task prove ${task.id} ${shellWord(id)} ${flags} --project-root ${shellWord(project.root)}`;
      const remedy = other ? `${command}  # or ${other}` : command;
      return { ...found, remedy, ...(mayBeExcused && { subjects: [`${task.id} ${id}`] }) };
    });
}

const BY_FILE = '--proof "<path:line>"';

/** The flags that can work for this change. A test is named only where it has the criterion's own title. */
function waysToProve(run: TestRun | undefined, criterion: string): [flags: string, other?: string] {
  const byTest = '--test "<part of a test name>"';
  if (!run?.examination) return [byTest, BY_FILE];
  const { files, grades, now_passing = [] } = run.examination;
  const work = files.filter(isWork);
  if (!run.tests || (work.length > 0 && work.every(isProse))) return [BY_FILE];

  const failsWithout = (tests?: readonly string[]) =>
    grades.some(({ test, grade, preserves }) => !preserves && GRADES[grade].proven && (tests?.includes(test) ?? true));
  const titled = nameOfTitled(run, criterion);
  if (titled) return [`--test ${shellWord(titled)}${failsWithout(testsTitled(run, criterion)) ? "" : " --preserves"}`];
  // An old test that the change mends is only tried once a criterion names it.
  const isRefactor = grades.length > 0 && !failsWithout() && now_passing.length === 0;
  return [isRefactor ? `${byTest} --preserves` : byTest, BY_FILE];
}
