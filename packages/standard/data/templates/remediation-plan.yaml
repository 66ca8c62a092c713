$schema: grimoire-agentic-standard-remediation-plan/v1
metadata: {project: {{project}}}
# Corrections that someone has taken on. One that is past its date is reported until its status is done.
# - {id: FIX-001, action: Split the shell tool's permissions., owner: platform-team, due: 2030-01-15, status: open}
actions: []
