import { someOf } from "@grimoire/base";
import { BOOTSTRAP, term } from "@grimoire/standard/internal/files";
import { declaredRoles } from "@grimoire/standard/internal/project";
import { hasReached, type Task, tasksOf } from "@grimoire/standard/internal/tasks";
import { type Decider, notApplicable } from "./decision.ts";

const PRIORITIES = ["critical", "high", "medium", "low"];

/** A priority that we do not know counts as medium. */
function urgency({ priority }: Task): number {
  const place = PRIORITIES.indexOf(term(priority));
  return place < 0 ? PRIORITIES.indexOf("medium") : place;
}

export const taskPrioritization: Decider = {
  rule: "A task under way goes on. One that waits is next unless a waiting task has a higher priority.",
  policies: [],
  decide(project, task) {
    const waiting = [...tasksOf(project).all.values()].filter(
      ({ id, state }) => id !== BOOTSTRAP && id !== task.id && (state === "proposed" || state === "ready"),
    );
    const ahead = waiting.filter((other) => urgency(other) < urgency(task)).map(({ id }) => id);
    const inputs = { state: task.state, priority: task.priority, waiting: waiting.length, more_urgent: ahead.length };

    if (task.state === "blocked")
      return { inputs, result: "blocked", reason: task.blocked?.reason || "No reason was given." };
    if (task.id === BOOTSTRAP) return notApplicable("The standing task is not ranked.");
    if (task.state === "archived" || hasReached(task.state, "accepted"))
      return notApplicable(`The task is ${task.state}.`);
    if (hasReached(task.state, "in_progress")) return { inputs, result: "selected", reason: "It is under way." };
    return ahead.length > 0
      ? { inputs, result: "deferred", reason: `More urgent and waiting: ${someOf(ahead)}.` }
      : { inputs, result: "selected", reason: "No waiting task is more urgent." };
  },
};

export const agentRoleRouting: Decider = {
  rule: "A task goes to its roles if the orchestration policy declares them all.",
  policies: ["orchestration_policy"],
  decide(project, { roles }) {
    if (!project.yaml("orchestration_policy").exists) return notApplicable("The project has no orchestration policy.");
    const declared = declaredRoles(project);
    const inputs = { task_roles: roles, declared_roles: declared };
    if (roles.length === 0) return notApplicable("The task names no agent role.", inputs);
    const unknown = roles.filter((role) => !declared.includes(role));
    return unknown.length > 0
      ? { inputs, result: "escalate", reason: `The policy does not declare ${someOf(unknown)}.` }
      : { inputs, result: "assigned", reason: `It goes to ${someOf(roles)}.` };
  },
};
