import { shellWord } from "@grimoire/base";
import { acceptanceOf, criteriaOf, GRADES } from "@grimoire/standard/internal/evidence";
import { fold } from "@grimoire/standard/internal/files";
import { type Fault, fault } from "@grimoire/standard/internal/findings";
import type { TestRun } from "@grimoire/standard/internal/journals";
import type { Project } from "@grimoire/standard/internal/project";
import { boundTests } from "@grimoire/standard/internal/runs";
import type { Task } from "@grimoire/standard/internal/tasks";
import { ownName } from "../runners/history.ts";

const FILLER = new Set(
  "the and for with that are not has its all when from test tests spec pass passes should les des une est".split(" "),
);

type UnprovenId = "acceptance.criterion_unproven" | "gate.evidence_gate_missing";

/** Each criterion without its proof, the task's own and any added to the record, with the command that proves it. */
export function unprovenCriteria(
  project: Project,
  task: Task,
  run: TestRun | undefined,
  checkId: UnprovenId = "acceptance.criterion_unproven",
): Fault[] {
  const acceptance = acceptanceOf(project, task.id);
  const { path } = acceptance;
  const taken = new Set(acceptance.criteria.flatMap(({ test }) => (test ? boundTests(run, test).tests : [])));

  return criteriaOf(task, acceptance)
    .filter(({ row }) => !row?.proven)
    .map(({ id, text, row }) => {
      const found = fault(checkId, { path, line: row?.row.line ?? 1 }, { task: task.id, id, text });
      const test = run && (addedTest(run, text, taken) ?? closestTest(run, text));
      if (test) taken.add(test);
      // A run that broke before its first test says nothing of whether the runner gives names.
      const mayName = run?.tests || run?.ok === false;
      const proof = test ? `--test ${shellWord(test)}` : mayName ? undefined : '--proof "<path:line>"';
      const where = `--project-root ${shellWord(project.root)}`;
      return proof ? { ...found, remedy: `grimoire task prove ${task.id} ${shellWord(id)} ${proof} ${where}` } : found;
    });
}

const wordsOf = (text: string): Set<string> =>
  new Set((fold(text).match(/[\p{L}\d]{3,}/gu) ?? []).filter((word) => !FILLER.has(word)));

/** The test that the change added or extended and that fits the criterion best. One that fails without the change comes first. */
function addedTest({ examination }: TestRun, criterion: string, taken: ReadonlySet<string>) {
  const wanted = wordsOf(criterion);
  const { added_tests = [], grades = [] } = examination ?? {};
  const extended = grades.flatMap(({ test, grade }) => (GRADES[grade].proven && !taken.has(test) ? test : []));
  const ranked = (added_tests.length > 0 ? added_tests : extended).map((test) => {
    const grade = grades.find((one) => one.test === test && !one.preserves)?.grade ?? "not_examined";
    const shared = [...wordsOf(ownName(test))].filter((word) => wanted.has(word)).length;
    return { test, rank: (GRADES[grade].proven ? 100 : 0) + shared - (taken.has(test) ? 0.5 : 0) };
  });
  return ranked.sort((a, b) => b.rank - a.rank)[0]?.test;
}

/**
 * What to pass to `--test`: the test whose name has most of the criterion's words or, when several tie, a word that they
 * share. Only a suggestion, and never of a passing test where an equally close one does not pass.
 */
function closestTest(run: TestRun, criterion: string): string | undefined {
  const wanted = [...wordsOf(criterion)];
  const ranked = Object.values(run.tests ?? {})
    .flat()
    .map((name) => ({ name, words: wordsOf(name) }))
    .map(({ name, words }) => ({ name, shared: wanted.filter((word) => words.has(word)) }))
    .sort((a, b) => b.shared.length - a.shared.length);
  const [best, next] = ranked;
  if (!best || best.shared.length === 0 || best.shared.length * 2 < wanted.length) return undefined;
  const part = next?.shared.length === best.shared.length ? best.shared[0] : best.name;
  return part !== undefined && boundTests(run, part).problem === undefined ? part : undefined;
}
