# Limits on stale branches and unreachable remotes.
$schema: grimoire-agentic-standard-remote-hygiene/v1
metadata: {project: {{project}}}
check_stale_refs: true
require_remote_reachable: true
max_branch_age_days: 90
max_open_branches: 50
