$schema: grimoire-agentic-standard-runtime-surface-registry/v1
metadata: {project: {{project}}}
# With no control surface to record, give the date on which you checked.
reviewed_on: ""
# What steers agents. mode: draft, shadow, canary, enforced or retired.
# - {id: CTRL-001, surface: .claude/settings.json, type: hook, owner: platform-team, mode: enforced, risk: medium, status: active}
control_surfaces: []
# What agents leave behind.
output_surfaces:
  - {id: OUT-001, artifact: _grimoire-output/evidence/, type: proof, retention: project, indexable: false}
  - {id: OUT-002, artifact: _grimoire-output/events/, type: log, retention: project, indexable: false}
