$schema: grimoire-agentic-standard-incident-registry/v1
metadata: {project: {{project}}}
containment:
  critical_severities: [high, critical]
  # While such an incident is open, stop makes the gate refuse and reduce_autonomy makes it warn.
  on_critical: stop
  escalate_to: {{owner}}
# With no incident to record, give the date on which you checked.
reviewed_on: ""
# status: open, contained, fixed or closed. A repeat also needs recurrence_of, and feeds: [evals, hooks, governance].
# - {id: INC-001, date: 2030-01-15, severity: high, status: closed, containment: Task blocked.,
#    correction: Commit reverted., memory_purge: none, prevention: Regression test added.}
incidents: []
