$schema: grimoire-agentic-standard-capability-registry/v1
metadata: {project: {{project}}}
# With no capability to record, give the date on which you checked.
reviewed_on: ""
# Agents, skills, workflows, hooks, instructions and prompts created along the way. Each is ephemeral or durable.
# One that became durable also needs promoted_from, and promotion: {usage, value, validation}.
# - {id: CAP-001, name: migrate-orders, kind: skill, gap: Nothing could rewrite the order tables.,
#    durability: ephemeral, expires_at: 2030-01-15, status: experimental, owner: platform-team}
capabilities: []
