$schema: grimoire-agentic-standard-tool-registry/v1
metadata: {project: {{project}}}
# risk: low, medium, high or critical. permissions: read, write, execute, network, external.
tools:
  - {id: TOOL-001, name: shell, kind: shell, risk: high, permissions: [read, write, execute, network], owner: {{owner}}}
  - {id: TOOL-002, name: file-edit, kind: file, risk: medium, permissions: [read, write], owner: {{owner}}}
# `grimoire mcp list` shows the servers that are really there, and `grimoire mcp declare` adds one.
mcp_servers: []
# What a tool's error becomes: evidence or incident.
error_capture: {policy: evidence}
