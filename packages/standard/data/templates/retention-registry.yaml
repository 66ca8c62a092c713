$schema: grimoire-agentic-standard-retention-registry/v1
metadata: {project: {{project}}}
# retention: durable, project, mission, short term or purge. Unless durable, expires_at is a date or a rule.
# status: active, archived, superseded (with superseded_by), obsolete or sensitive.
artifacts:
  - {id: RET-001, artifact: _grimoire/standard/, status: active, indexable: true, retention: durable}
  - {id: RET-002, artifact: _grimoire-runtime-output/ledger/, status: active, indexable: false, retention: durable}
  - {id: RET-003, artifact: _grimoire-output/, status: active, indexable: false, retention: project, expires_at: when the project ends}
cleanup:
  - {date: {{date}}, scope: Grimoire's own files, actions: Listed at enrolment., next_review: {{next_review}}}
# - {date: 2030-01-15, target: cached pricing notes, reason: They were wrong., incident_id: INC-001}
purges: []
