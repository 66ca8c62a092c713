$schema: grimoire-agentic-standard-observability-policy/v1
metadata: {project: {{project}}}
# The records that reports and dashboards may read.
declared_inputs:
  - {id: ledger, path: _grimoire-runtime-output/ledger/events.jsonl, owner: grimoire, trust_level: authoritative, freshness: per-move}
  - {id: journal, path: _grimoire-output/events/runtime-journal.jsonl, owner: grimoire, trust_level: medium, freshness: per-run}
  - {id: evidence, path: _grimoire-output/evidence/, owner: grimoire, trust_level: high, freshness: per-task}
views:
  - {id: audit, inputs: [ledger, journal, evidence]}
redaction: {forbidden_data_classes: [secrets, credentials, personal-data, regulated-data], export_requires_redaction_check: true}
