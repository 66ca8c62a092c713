# The cluster actions that need a dry run and a rollback.
$schema: grimoire-agentic-standard-cluster-action-dry-run/v1
metadata: {project: {{project}}}
high_risk_actions: [apply, delete, drain, scale]
require_dry_run: true
require_rollback: true
require_approval: true
