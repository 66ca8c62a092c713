import type { Finding } from "@grimoire/standard";
import { checkOpenIncidents, verifyProject } from "@grimoire/standard/internal/checks";
import { PATHS } from "@grimoire/standard/internal/files";
import { type FactName, type Facts, tally } from "@grimoire/standard/internal/findings";
import { declaredRoles, type Project, policyProblem } from "@grimoire/standard/internal/project";
import { type RunState, runStateOf } from "@grimoire/standard/internal/runs";
import { hasReached, type Task, type TaskState } from "@grimoire/standard/internal/tasks";
import { hasUnindexedSource } from "../knowledge/manifest.ts";
import { routeFor } from "../providers/route.ts";
import { scoreOf } from "../score/score.ts";
import { mediationOf } from "./servers.ts";

/** What the gate found before it came to the rules. */
export interface GateView {
  run: RunState | undefined;
  findings: readonly Finding[];
}

/** A task in its present state, on its way to `target`. */
export interface Moment {
  project: Project;
  task: Task;
  target: TaskState;
  gate(): GateView | Promise<GateView>;
}

/** Gives the facts that are asked for. One that could not be computed is undefined. */
export type FactSource = (names: readonly FactName[]) => Promise<Facts>;

type Computations = { [Name in FactName]: () => Facts[Name] | Promise<Facts[Name]> };

function once<T>(compute: () => T): () => T {
  let kept: [T] | undefined;
  return () => {
    kept ??= [compute()];
    return kept[0];
  };
}

/** Computes each fact when a rule first names it, since most gates need two or three. `given` ones are not computed. */
export function factsAt(moment: Moment, given: Facts = {}): FactSource {
  const computations = computationsAt(moment);
  const known: Facts = { ...given };
  return async (names) => {
    for (const name of names) {
      if (!(name in known)) Object.assign(known, { [name]: await computations[name]() });
    }
    return known;
  };
}

function computationsAt({ project, task, target, gate: viewGate }: Moment): Computations {
  const gate = once(async () => viewGate());
  const route = once(() => {
    const { routes, matched_provider } = routeFor(project, task);
    return routes.find(({ provider }) => provider === matched_provider);
  });
  const score = once(async () => {
    const judged = { ...task, state: target };
    return scoreOf(project, (await verifyProject(project, judged)).checks, judged);
  });

  return {
    profile: () => project.profile.id,
    level: () => project.profile.level,
    task_state: () => task.state,
    task_priority: () => task.priority,
    task_roles: () => task.roles,
    criteria_count: () => task.criteria.length,
    target_state: () => target,
    handoff_target_undeclared() {
      if (task.roles.length === 0) return false;
      if (!project.yaml("orchestration_policy").data && policyProblem(project, "orchestration_policy"))
        return undefined;
      return task.roles.some((role) => !declaredRoles(project).includes(role));
    },
    evidence_missing: async () => (await gate()).findings.some((finding) => isEvidenceError(project, finding)),
    gate_errors: async () => tally((await gate()).findings).error_count,
    gate_warnings: async () => tally((await gate()).findings).warning_count,
    // The gate does not look at the run of a state that owes none.
    test_run: async () =>
      outcomeOf(hasReached(target, "in_progress") ? (await gate()).run : await runStateOf(project, task.id)),
    open_critical_incidents: () =>
      policyProblem(project, "incident_registry") ? undefined : [...checkOpenIncidents(project)].length,
    score: async () => (await score()).score,
    score_below_threshold: async () => (await score()).score < (await score()).threshold,
    provider: () => route()?.provider ?? "none",
    provider_type: () => route()?.provider_type ?? "none",
    provider_declared: () => route() !== undefined,
    async tool_call_unmediated() {
      const { undeclared, unreadable } = await mediationOf(project);
      return undeclared.length > 0 || (unreadable > 0 ? undefined : false);
    },
    knowledge_source_unindexed: () => hasUnindexedSource(project, task.id),
  };
}

/** Evidence is absent, or one of the files that hold it has an error. */
export const isEvidenceError = (project: Project, { severity, id, path }: Finding): boolean =>
  severity === "error" &&
  (/^gate\.(?:\w+_missing|evidence_unknown)$/.test(id) ||
    path.startsWith(`${PATHS.output}/`) ||
    path === project.yaml("llm_provider_registry").path);

function outcomeOf(run: RunState | undefined): string {
  const fresh = run?.fresh;
  if (!fresh) return run?.record && run.trust !== "tampered" ? "stale" : "missing";
  if (fresh.ok === false) return "failed";
  return fresh.ok && run?.trust === "trusted" ? "passed" : "missing";
}
