# What agents may do in each environment.
$schema: grimoire-agentic-standard-environment-policy/v1
metadata: {project: {{project}}}
environments:
  local: { writes: workspace, network: allowlist }
  ci: { writes: workspace, network: allowlist }
  staging: { writes: approved, network: allowlist }
  production: { writes: approved, network: deny, dry_run: true, approval: true }
