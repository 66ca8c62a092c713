# How an agent runtime starts, stops and logs.
$schema: grimoire-agentic-standard-runtime-provider-contract/v1
metadata: {project: {{project}}}
lifecycle:
  start: When a task is claimed.
  stop: When the task leaves in_progress.
  health: The runtime answers within 30 seconds.
  cleanup: Its temporary files are removed when it stops.
resources: { cpu: "1", memory: 2Gi }
logs: { destination: _grimoire-output/.runs, retention_days: 30 }
