# Which merge failures are retried, and which are escalated.
$schema: grimoire-agentic-standard-merge-lane/v1
metadata: {project: {{project}}}
classes:
  transient: [runner_lost, network_timeout, rate_limit]
  hard: [test_failure, merge_conflict, gate_refusal]
transient_retry_budget: 3
escalate_on_hard: true
