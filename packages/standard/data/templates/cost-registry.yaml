# Model prices, budgets and reliability targets.
$schema: grimoire-agentic-standard-cost-registry/v1
metadata: {project: {{project}}}
pricing: []
#  - { model: my-model, provider: local, input_per_1k_usd: 0, output_per_1k_usd: 0 }
budgets:
  per_mission_usd: 10
  alert_threshold_pct: 80
slo:
  max_crash_rate_pct: 2
  max_unhealthy_rate_pct: 5
