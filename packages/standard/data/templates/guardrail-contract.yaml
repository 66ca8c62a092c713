# What happens when input, output, a tool or a model breaks a rule.
$schema: grimoire-agentic-standard-guardrail-contract/v1
metadata: {project: {{project}}}
version: "1"
guardrails: # mode: enforce or monitor; on_violation: block, escalate or log
  input: { mode: enforce, on_violation: block }
  output: { mode: enforce, on_violation: block }
  tool: { mode: enforce, on_violation: block }
  model: { mode: enforce, on_violation: escalate }
