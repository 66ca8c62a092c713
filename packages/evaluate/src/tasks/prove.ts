import {
  CLAIMS_TABLE,
  CRITERIA_TABLE,
  type EvidenceEdit,
  GrimoireError,
  isUrl,
  proofProblems,
  readAcceptance,
  readClaims,
  readRun,
  referenceProblem,
  rowsOfCriteria,
  say,
  setCells,
  testProblem,
  testProof,
  unansweredSummary,
} from "@grimoire/standard/internal";
import { type EditOptions, editRecord, openTask } from "./edit-record.ts";
import { requiredText } from "./input.ts";
import { recordEditor } from "./record-editor.ts";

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
  const { project, task } = openTask(options);
  if ((options.test === undefined) === (options.proof === undefined)) {
    throw new GrimoireError("usage", "A criterion takes one proof.", "Give either --test or --proof.");
  }
  const given = requiredText(project, options.test ?? options.proof, "The proof");
  const isTest = options.test !== undefined;
  if (!isTest && !isUrl(given)) refuseUnresolved(referenceProblem(project.root, task.id, given));
  const [id, proof] = [options.criterion.trim().toUpperCase(), isTest ? testProof(given) : given];

  const path = await editRecord(project, task, "acceptance_record", (record) => {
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
  const notices = [
    ...(problem ? [`By the last recorded run, ${problem}. The gate will refuse this proof until it passes.`] : []),
    ...(isTest && !run ? ["No run is recorded yet. The gate will hold this proof to the next one."] : []),
  ];
  return { ok: true, task_id: task.id, path, id, summary: `${id} is passed, by ${proof}`, notices };
}

/** Adds a proven claim to the task's claim ledger. */
export async function assertClaim(options: EditOptions & { claim: string; proof: string }): Promise<EvidenceEdit> {
  const { project, task } = openTask(options);
  const claim = requiredText(project, options.claim, "The claim");
  const proof = requiredText(project, options.proof, "The proof");
  refuseUnresolved(proofProblems(project.root, task.id, proof)[0]);

  let id = "";
  const path = await editRecord(project, task, "claim_ledger", (record) => {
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

function refuseUnresolved(problem: string | undefined): void {
  if (problem === undefined) return;
  const remedy = "Give a path, or path:line, relative to the project's root.";
  throw new GrimoireError("proof_unresolved", `The proof does not resolve: ${problem}.`, remedy);
}
