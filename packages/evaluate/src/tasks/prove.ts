import {
  CLAIMS_TABLE,
  CRITERIA_TABLE,
  DROPPED_TABLE,
  type EvidenceEdit,
  editText,
  findTask,
  fold,
  GrimoireError,
  insertAfter,
  isUrl,
  markdownText,
  openProject,
  type Project,
  type ProjectOptions,
  proofProblems,
  readAcceptance,
  readClaims,
  readRun,
  referenceProblem,
  rowsOfCriteria,
  say,
  setCells,
  type Task,
  taskPaths,
  testCommandOf,
  testProblem,
  testProof,
  unansweredSummary,
  vanished,
} from "@grimoire/standard/internal";
import { requiredText } from "./input.ts";
import { type Edit, recordEditor } from "./record-editor.ts";
import { scaffold } from "./scaffold.ts";

interface EditOptions extends ProjectOptions {
  taskId: string;
}

export interface ProveOptions extends EditOptions {
  /** Such as `AC-001`. */
  criterion: string;
  /** Part of a test's name. Some test of the fresh run must match it, and all that do must pass. */
  test?: string | undefined;
  /** A path or `path:line` inside the project, or a link. */
  proof?: string | undefined;
}

/** Marks a criterion passed, bound to tests or to a file. The gate then holds it to that proof. */
export async function proveCriterion(options: ProveOptions): Promise<EvidenceEdit> {
  const { project, task } = open(options);
  if ((options.test === undefined) === (options.proof === undefined)) {
    throw new GrimoireError("usage", "A criterion takes one proof.", "Give either --test or --proof.");
  }
  const given = requiredText(project, options.test ?? options.proof, "The proof");
  const isTest = options.test !== undefined;
  if (!isTest && !isUrl(given)) refuseUnresolved(referenceProblem(project.root, task.id, given));
  const [id, proof] = [options.criterion.trim().toUpperCase(), isTest ? testProof(given) : given];

  const path = await edit(project, task, "acceptance_record", (record) => {
    const acceptance = readAcceptance(record.page);
    const cells = { proof, status: say("passed", record.language) };
    const criteria = rowsOfCriteria(task, acceptance);
    const row = acceptance.criteria.find((candidate) => candidate.id === id);
    const criterion = criteria.find((candidate) => candidate.id === id);
    if (row) return record.update(row, cells);
    if (criterion)
      return record.append(CRITERIA_TABLE, "acceptance criteria", [{ id, criterion: criterion.text, ...cells }]);
    const known = [...new Set([...criteria, ...acceptance.criteria].map((one) => one.id))].join(", ");
    throw new GrimoireError(
      "unknown_criterion",
      `${task.id} has no criterion ${id}.`,
      `Choose one of: ${known || "none"}.`,
    );
  });

  const run = isTest ? readRun(project, task.id)?.record : undefined;
  const problem = run && testProblem(run, given);
  const notices = problem
    ? [`By the last recorded run, ${problem}. The gate will refuse this proof until it passes.`]
    : [];
  return { ok: true, task_id: task.id, path, id, summary: `${id} is passed, by ${proof}`, notices };
}

/** Adds a proven claim to the task's claim ledger. */
export async function assertClaim(options: EditOptions & { claim: string; proof: string }): Promise<EvidenceEdit> {
  const { project, task } = open(options);
  const claim = requiredText(project, options.claim, "The claim");
  const proof = requiredText(project, options.proof, "The proof");
  refuseUnresolved(proofProblems(project.root, task.id, proof)[0]);

  let id = "";
  const path = await edit(project, task, "claim_ledger", (record) => {
    const claims = readClaims(record.page);
    const blank = claims.find((row) => row.blank);
    const highest = Math.max(0, ...claims.map((row) => Number(/\d+/.exec(row.id)?.[0] ?? 0)));
    id = blank?.id ?? `CL-${String(highest + 1).padStart(3, "0")}`;
    const word = (english: string) => say(english, record.language);
    const cells = {
      id,
      claim,
      proof,
      type: word("fact"),
      status: word("proven"),
      confidence: word("high"),
      decision: word("use"),
    };

    // The summary is answered first, while the lines are still where they were read.
    const summary = unansweredSummary(record.page);
    const unproven = claims.filter((row) => row.decision === "use" && row.status !== "proven").length;
    const answered = summary ? recordEditor(setCells(record.text, summary, new Map([[1, `${unproven}`]])), "") : record;
    return blank ? answered.update(blank, cells) : answered.append(CLAIMS_TABLE, "claims", [cells]);
  });
  return { ok: true, task_id: task.id, path, id, summary: `${id} is proven, by ${proof}`, notices: [] };
}

/** Records why tests that ran earlier no longer do: all of those dropped so far, or those whose name holds `test`. */
export async function excuseDroppedTests(
  options: EditOptions & { reason: string; test?: string | undefined },
): Promise<EvidenceEdit> {
  const { project, task } = open(options);
  const reason = requiredText(project, options.reason, "The reason");
  const run = readRun(project, task.id)?.record;
  const dropped = (run && testCommandOf(project) === undefined ? vanished(run) : run)?.dropped ?? [];

  let count = 0;
  const path = await edit(project, task, "acceptance_record", (record) => {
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
  const { project, task } = open(options);
  const reason = requiredText(project, options.reason, "The reason");
  const path = await edit(project, task, "acceptance_record", ({ text, page, language }) => {
    const label = language === "fr" ? "Sans test :" : "No tests:";
    const firstSection = page.headings[1]?.line ?? Number.POSITIVE_INFINITY;
    const after = page.bullets.findLast(({ line }) => line < firstSection)?.line ?? 1;
    return insertAfter(text, after, `- ${label} ${markdownText(reason)}`);
  });
  return { ok: true, task_id: task.id, path, summary: `${task.id} may have no tests`, notices: [] };
}

function open(options: EditOptions): { project: Project; task: Task } {
  const project = openProject(options);
  return { project, task: findTask(project, options.taskId) };
}

async function edit(
  project: Project,
  task: Task,
  file: "acceptance_record" | "claim_ledger",
  change: Edit,
): Promise<string> {
  const path = taskPaths(task.id)[file];
  if (!project.markdown(path).exists) await scaffold(project, task);
  await editText(project.root, path, (text = "") => change(recordEditor(text, path)));
  return path;
}

function refuseUnresolved(problem: string | undefined): void {
  if (problem === undefined) return;
  const remedy = "Give a path, or path:line, relative to the project's root.";
  throw new GrimoireError("proof_unresolved", `The proof does not resolve: ${problem}.`, remedy);
}
