import { emptied, pathOf, testArtifact, without } from "../../test/registries.ts";

testArtifact("orchestration_policy", {
  beside: {
    [pathOf("task_board")]: `tasks:
  - {task_id: bootstrap, status: in_progress, agent_roles: [implementer]}
  - {task_id: T-1, status: in_progress, agent_roles: [implementer]}
  - {task_id: T-2, status: in_progress, agent_roles: [implementer, reviewer]}
  - {task_id: T-3, status: in_progress}
  - {task_id: T-4, status: review, agent_roles: [implementer]}`,
  },
  refused: [
    ["orchestration.roles_missing", "error", "roles: []", ...emptied("roles")],
    ["orchestration.handoff_role_unknown", "error", "ghost", "to: reviewer", "to: ghost"],
    ["orchestration.schema", "error", "total", "autonomy_level: propose", "autonomy_level: total"],
    ["orchestration.wip_missing", "warning", "$schema", ...without("wip")],
    ["orchestration.wip_limit_invalid", "error", "limit_global", "limit_global: 5", "limit_global: 0"],
    ["orchestration.wip_limit_invalid", "error", "limit_per_role", "limit_per_role: 2", "limit_per_role: 2.5"],
    ["orchestration.wip_open_delegation_invalid", "error", "open_delegation", "forbidden", "allowed"],
    ["orchestration.wip_exceeded", "error", "limit_global", "limit_global: 5", "limit_global: 2"],
    ["orchestration.wip_exceeded", "error", "limit_per_role", "limit_per_role: 2", "limit_per_role: 1"],
  ],
  allowed: [
    ["forbidden", "envelope_required"],
    ["limit_global: 5", "limit_global: 3"],
  ],
});
