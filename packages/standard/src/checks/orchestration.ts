import { type Fault, fault, type Locator } from "../findings/finding.ts";
import type { OrchestrationPolicy } from "../generated/artifacts.ts";
import type { Project } from "../project/project.ts";
import type { Task } from "../tasks/task.ts";
import { workInProgress } from "../tasks/tasks.ts";
import { duplicates, entriesOf, outside } from "./fields.ts";

const MAX_NAMED = 10;

const isLimit = (limit: number | undefined): limit is number =>
  limit !== undefined && Number.isInteger(limit) && limit >= 1;

export function* checkOrchestration(policy: OrchestrationPolicy, at: Locator, project: Project): Iterable<Fault> {
  yield* checkRoles(policy, at);
  const { wip } = policy;
  if (!wip) return yield fault("orchestration.wip_missing", at("wip"));
  for (const key of ["limit_per_role", "limit_global"] as const) {
    if (!isLimit(wip[key])) yield fault("orchestration.wip_limit_invalid", at("wip", key), { key });
  }
  const delegation = outside(wip.open_delegation, ["forbidden", "envelope_required"]);
  if (delegation) yield fault("orchestration.wip_open_delegation_invalid", at("wip", "open_delegation"), delegation);
  yield* wipExcess(project, workInProgress(project));
}

/** Why one more task cannot be in progress. A policy that is gone or faulty may have had a limit. */
export function checkRoomFor(project: Project, task: Task): Fault[] {
  const { exists, path, faults } = project.yaml("orchestration_policy");
  const lost = !exists && project.requires("orchestration_policy") ? [fault("artifact.missing", path)] : [];
  const others = workInProgress(project).filter(({ id }) => id !== task.id);
  return [...lost, ...faults, ...wipExcess(project, [...others, task])];
}

/** The limits that are passed when `tasks` are the ones in progress (AG-ORC-004). */
function* wipExcess(project: Project, tasks: Task[]): Iterable<Fault> {
  const { data, at } = project.yaml("orchestration_policy");
  function* excess(key: "limit_per_role" | "limit_global", scope: string, counted: Task[]): Iterable<Fault> {
    const limit = data?.wip?.[key];
    if (!isLimit(limit) || counted.length <= limit) return;
    const ids =
      counted
        .slice(0, MAX_NAMED)
        .map(({ id }) => id)
        .join(", ") + (counted.length > MAX_NAMED ? ", …" : "");
    yield fault("orchestration.wip_exceeded", at("wip", key), { count: counted.length, scope, limit, ids, key });
  }

  const byRole = new Map<string, Task[]>();
  for (const task of tasks) {
    for (const role of new Set(task.roles)) {
      if (!byRole.has(role)) byRole.set(role, []);
      byRole.get(role)?.push(task);
    }
  }
  yield* excess("limit_global", "the project", tasks);
  for (const [role, held] of byRole) yield* excess("limit_per_role", `the role ${role}`, held);
}

function* checkRoles(policy: OrchestrationPolicy, at: Locator): Iterable<Fault> {
  const roles = [...entriesOf(policy.roles, at, "roles", ({ role_id }) => role_id)];
  if (roles.length === 0) return yield fault("orchestration.roles_missing", at("roles"));
  yield* duplicates(roles);

  const declared = new Set(roles.map(({ id }) => id));
  for (const [index, handoff] of (policy.handoffs ?? []).entries()) {
    for (const end of ["from", "to"] as const) {
      const role = handoff[end];
      if (role && !declared.has(role))
        yield fault("orchestration.handoff_role_unknown", at("handoffs", index, end), { role });
    }
  }
}
