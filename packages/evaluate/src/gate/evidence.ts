import { shellWord } from "@grimoire/base";
import type { Finding } from "@grimoire/standard";
import { checkEvidenceFile, checkRequired, type EvidenceName, verifyProject } from "@grimoire/standard/internal/checks";
import { acceptanceOf, isComputedLater } from "@grimoire/standard/internal/evidence";
import { BOOTSTRAP, taskPaths } from "@grimoire/standard/internal/files";
import { type Fault, fault, type Place } from "@grimoire/standard/internal/findings";
import type { TestRun } from "@grimoire/standard/internal/journals";
import type { Project } from "@grimoire/standard/internal/project";
import { hasReached, isTaskState, type Task, type TaskState } from "@grimoire/standard/internal/tasks";
import { declaredChecks } from "../runners/checks.ts";
import { scoreOf } from "../score/score.ts";
import { unprovenCriteria } from "./criteria.ts";

export interface GateInput {
  project: Project;
  /** In the state that it is judged in. */
  task: Task;
  from: TaskState;
  run: TestRun | undefined;
  judged(faults: Fault[]): Finding[];
}

type Evidence = (input: GateInput) => Finding[] | Promise<Finding[]>;

const holdsUnless =
  (faults: (input: GateInput) => Iterable<Fault>): Evidence =>
  (input) =>
    input.judged([...faults(input)]);

const generatedFile = (file: "context_bundle" | "decision_trace") =>
  holdsUnless(({ project, task }) => {
    const { exists, path, faults } = project.yaml(file, taskPaths(task.id)[file]);
    const rebuild = file === "context_bundle" ? "context build" : "decision trace";
    const remedy = `grimoire standard ${rebuild} ${shellWord(project.root)} --task-id ${task.id}`;
    if (exists) return faults.map((one) => ({ ...one, remedy }));
    return isComputedLater(project, path) ? [] : [fault(`gate.${file}_missing`, path, { task: task.id })];
  });

/** What each name that evidence-gates.yaml may require means. */
const EVIDENCE = {
  acceptance_criteria: holdsUnless(({ task }) =>
    task.id === BOOTSTRAP || task.criteria.length > 0
      ? []
      : [fault("gate.acceptance_criteria_missing", task.place, { task: task.id })],
  ),
  owner_or_agent_role: holdsUnless(({ task }) =>
    task.id === BOOTSTRAP || task.owner || task.claim || task.roles.length > 0
      ? []
      : [fault("gate.owner_or_agent_role_missing", task.place, { task: task.id })],
  ),
  context_bundle: generatedFile("context_bundle"),
  decision_trace: generatedFile("decision_trace"),
  evidence_pack: holdsUnless(({ project, task }) => {
    const { exists, path } = project.markdown(taskPaths(task.id).evidence_pack);
    if (exists) return checkEvidenceFile(project, task, "evidence_pack");
    return [fault("gate.evidence_pack_missing", path, { task: task.id })];
  }),
  provider_policy: holdsUnless(({ project }) =>
    checkRequired(project, "llm_provider_registry").map((one) =>
      one.id === "artifact.missing" ? fault("gate.provider_policy_missing", one) : one,
    ),
  ),
  evidence_gate: holdsUnless(({ project, task, run }) =>
    unprovenCriteria(project, task, run, "gate.evidence_gate_missing"),
  ),
  review_gate: holdsUnless(({ project, task }) => {
    const acceptance = acceptanceOf(project, task.id);
    const { path } = acceptance;
    const place = { path, line: acceptance.decisions.at(-1)?.row.line ?? 1 };
    return acceptance.accepted ? [] : [fault("gate.review_gate_missing", place, { task: task.id })];
  }),
  async compliance_score({ project, task, judged }) {
    const { checks, error_count } = await verifyProject(project, task);
    const { ok, score, threshold } = scoreOf(project, checks, task);
    if (ok && error_count === 0) return [];
    const problem =
      error_count > 0 ? `verify has ${error_count} error(s)` : `its score is ${score}, below ${threshold}`;
    const refusal = fault("gate.compliance_score_missing", task.place, { task: task.id, problem });
    const causes = checks.filter(({ severity }) => severity === (error_count > 0 ? "error" : "warning"));
    return [...causes, ...judged([refusal])];
  },
  release_authorization: holdsUnless(({ task }) =>
    task.releasedBy ? [] : [fault("gate.release_authorization_missing", task.place, { task: task.id })],
  ),
} satisfies Record<EvidenceName, Evidence>;

const isEvidenceName = (name: string): name is EvidenceName => Object.hasOwn(EVIDENCE, name);

/** What a state requires when the project has no evidence-gates.yaml. */
const USUAL: Partial<Record<TaskState, EvidenceName[]>> = {
  ready: ["acceptance_criteria", "owner_or_agent_role"],
  in_progress: ["provider_policy"],
};

/** What a state requires on every profile, whatever evidence-gates.yaml says. */
const ALWAYS: Partial<Record<TaskState, EvidenceName[]>> = {
  in_progress: ["context_bundle"],
  review: ["evidence_pack", "decision_trace"],
  accepted: ["evidence_gate", "review_gate"],
  released: ["compliance_score", "release_authorization"],
};

/** The names that a task in `from` must satisfy to be in `state`, each with the place that asks for it. */
export function requiredEvidence(project: Project, from: TaskState, state: TaskState): Map<string, Place> {
  const { data, at } = project.yaml("evidence_gates");
  const reached = (to: unknown) => isTaskState(to) && hasReached(to, "ready") && hasReached(state, to);
  const builtIn = [...Object.entries(data ? {} : USUAL), ...Object.entries(ALWAYS)].filter(([to]) => reached(to));
  const required = new Map<string, Place>(builtIn.flatMap(([, names]) => names.map((name) => [name, at()] as const)));

  for (const [index, transition] of (data?.transitions ?? []).entries()) {
    const origin = transition.from;
    const forward =
      isTaskState(origin) && isTaskState(transition.to) && !hasReached(origin, transition.to) && origin !== "blocked";
    const applies = forward ? reached(transition.to) : origin === from && transition.to === state;
    for (const name of applies ? (transition.required_evidence ?? []) : []) {
      required.set(name, at("transitions", index, "required_evidence"));
    }
  }
  return required;
}

/** The check that a name of evidence stands for: `check:lint`, or just `lint` if the project declares it. */
export function checkNamedBy(project: Project, evidence: string): string | undefined {
  const isDeclared = !isEvidenceName(evidence) && declaredChecks(project).some(({ name }) => name === evidence);
  return isDeclared ? evidence : /^check: ?(.+)/.exec(evidence)?.[1];
}

export async function checkNamedEvidence(input: GateInput): Promise<Finding[]> {
  const known = Object.keys(EVIDENCE).join(", ");
  const findings: Finding[] = [];
  for (const [name, place] of requiredEvidence(input.project, input.from, input.task.state)) {
    const isJudgedElsewhere =
      checkNamedBy(input.project, name) !== undefined || input.project.customTypes.some(({ type }) => type === name);
    if (isJudgedElsewhere && !isEvidenceName(name)) continue;
    const unknown = () => input.judged([fault("gate.evidence_unknown", place, { name, known })]);
    findings.push(...(isEvidenceName(name) ? await EVIDENCE[name](input) : unknown()));
  }
  return findings;
}
