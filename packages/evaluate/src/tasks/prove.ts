import { failure } from "@grimoire/base";
import { givesNoNames } from "@grimoire/examine/internal";
import type { EvidenceEdit } from "@grimoire/standard";
import { addClaim, citationProblem, proofProblems, recordedProof } from "@grimoire/standard/internal/evidence";
import { type Project, soundData } from "@grimoire/standard/internal/project";
import { boundTests, readRun, testCommandOf } from "@grimoire/standard/internal/runs";
import { requiredText, type Task } from "@grimoire/standard/internal/tasks";
import { declaredChecks } from "../runners/checks.ts";
import { givenName } from "../runners/given-name.ts";
import { amend, type EditOptions, editRecord, openTask } from "./edit-record.ts";

export interface ProveOptions extends EditOptions {
  /** Such as `AC-001`. */
  criterion: string;
  /** Part of a test's name. Some test of the fresh run must match it, and all that do must pass. */
  test?: string | undefined;
  /** The name of one of the `checks` of project-context.yaml, which must then be green. */
  check?: string | undefined;
  /** A path or `path:line` inside the project, or a link. */
  proof?: string | undefined;
  /** With `test`: it is meant to pass without the change too, as in a refactor or a test for existing code. */
  preserves?: boolean | undefined;
  /** With `test`: why it proves the criterion although it passes when the changed functions are emptied. */
  reason?: string | undefined;
}

/** Binds a criterion to tests, a check or a file. The gate then holds it to that proof. */
export async function proveCriterion(options: ProveOptions): Promise<EvidenceEdit> {
  const { project, task } = openTask(options);
  const { test, check, proof, preserves = false } = options;
  if ([test, check, proof].filter((one) => one !== undefined).length !== 1) {
    throw failure("usage", "A criterion takes one proof.", "Give one of --test, --check and --proof.");
  }
  if (test === undefined && (preserves || options.reason !== undefined)) {
    throw failure("usage", "--preserves and --reason are about a test.", "Give them with --test.");
  }
  const by =
    test === undefined
      ? { reference: check === undefined ? citation(project, task, proof) : checkProof(project, check.trim()) }
      : { test: givenName(project, test, "The proof"), preserves };
  const reason = options.reason === undefined ? undefined : requiredText(project, options.reason, "The reason");

  const id = options.criterion.trim().toUpperCase();
  const path = await amend(project, task, { prove: id, criteria: task.criteria, by });
  if (reason && by.test) await amend(project.reopen(), task, { hollow: by.test, reason });
  return {
    ok: true,
    task_id: task.id,
    path,
    id,
    summary: `${id} is bound to ${by.reference ?? `test: ${by.test}`}`,
    notices: by.test === undefined ? [] : outlookOf(project, task, by.test),
  };
}

function citation(project: Project, { id }: Task, proof: string | undefined): string {
  const cited = requiredText(project, proof, "The proof");
  refuseUnresolved(citationProblem(project.root, id, cited));
  return recordedProof(project.root, id, cited);
}

function checkProof(project: Project, name: string): string {
  soundData(project.yaml("project_context"));
  const names = declaredChecks(project).map((check) => check.name);
  if (names.includes(name)) return `check: ${/^[\w:-]+$/.test(name) ? name : `"${name}"`}`;
  const remedy =
    names.length > 0 ? `Choose one of: ${names.join(", ")}.` : "Declare it under checks in project-context.yaml.";
  throw failure("proof_unresolved", `No check is named ${name}.`, remedy);
}

const WITHOUT_NAMES =
  "The gate will refuse this proof. Have the runner write a JUnit report and set tests.junit in project-context.yaml, " +
  "or declare a command under checks there and prove the criterion with --check.";

/** What the gate will make of a proof by a test, as far as that is known without a run. */
function outlookOf(project: Project, { id }: Task, test: string): string[] {
  const command = testCommandOf(project);
  const run = readRun(project, id)?.record;
  const hasReport = project.yaml("project_context").data?.tests?.junit !== undefined;
  if (command === undefined) return [`The project has no test command. ${WITHOUT_NAMES}`];
  if (!hasReport && (run?.command === command ? run.ok && !run.tests : givesNoNames(project.root, command))) {
    return [`"${command}" does not name its tests. ${WITHOUT_NAMES}`];
  }
  if (!run) return ["No run is recorded yet. The gate will hold this proof to the next one."];
  const { problem } = boundTests(run, test);
  return problem ? [`By the last recorded run, ${problem}. The gate will refuse this proof until it passes.`] : [];
}

/** Adds a proven claim to the task's claim ledger. */
export async function assertClaim(options: EditOptions & { claim: string; proof: string }): Promise<EvidenceEdit> {
  const { project, task } = openTask(options);
  const claim = requiredText(project, options.claim, "The claim");
  const cited = requiredText(project, options.proof, "The proof");
  refuseUnresolved(proofProblems(project.root, task.id, cited)[0]);
  const proof = recordedProof(project.root, task.id, cited);

  let id = "";
  const path = await editRecord(project, task, "claim_ledger", (before) => {
    const added = addClaim(before, task.id, claim, proof);
    id = added.id;
    return added.text;
  });
  return { ok: true, task_id: task.id, path, id, summary: `${id} is proven, by ${proof}`, notices: [] };
}

function refuseUnresolved(problem: string | undefined): void {
  if (problem === undefined) return;
  const remedy = "Give a path, or path:line, relative to the project's root.";
  throw failure("proof_unresolved", `The proof does not resolve: ${problem}.`, remedy);
}
