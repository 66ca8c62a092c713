# How an agent's workspace is confined.
$schema: grimoire-agentic-standard-workspace-isolation/v1
metadata: {project: {{project}}}
isolation_mode: process # or container, venv, sandbox
writable_roots: [.]
network: deny # or allowlist
network_allowlist: []
env_passthrough: [PATH, LANG]
