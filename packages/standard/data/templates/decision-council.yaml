# The quorum and vetoes for weighty decisions.
$schema: grimoire-agentic-standard-decision-council/v1
metadata: {project: {{project}}}
quorum: 2
veto_roles: [release_governor]
budget_cap_usd: 5
triggers: [architecture_change, security_change, irreversible_action]
record_disagreements: true
