$schema: grimoire-agentic-standard-compliance-score/v1
metadata: {project: {{project}}}
# An error costs the whole weight of its dimension. A warning costs a tenth of it, up to half.
dimensions:
  artifacts: 10
  provider_policy: 10
  knowledge_registry: 10
  task_board: 10
  memory_policy: 10
  memory_os: 10
  context_contract: 10
  decision_graph: 6
  rule_packs: 6
  hook_registry: 6
  orchestration_policy: 10
  evidence_gates: 10
  runtime_journal: 4
  ci_release_gate: 6
thresholds:
  starter: {warn_below: 70, fail_below: 50}
  controlled: {warn_below: 80, fail_below: 65}
  orchestrated: {warn_below: 85, fail_below: 70}
  governed: {warn_below: 95, fail_below: 90}
  production: {warn_below: 98, fail_below: 95}
