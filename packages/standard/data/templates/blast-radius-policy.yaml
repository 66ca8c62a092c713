# Bounds on what a tool may write, reach and spend.
$schema: grimoire-agentic-standard-blast-radius-policy/v1
metadata: {project: {{project}}}
defaults:
  enforce: true
  network: deny # or allowlist
  production_touch: deny # or dry-run
  max_cost_usd: 1
  writable_paths: [_grimoire-output]
limits:
  - id: code-editing
    description: Tools that edit the project's files.
    writable_paths: [.]
    network: deny
    production_touch: deny
