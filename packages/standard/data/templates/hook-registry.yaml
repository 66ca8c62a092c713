$schema: grimoire-agentic-standard-hook-registry/v1
metadata: {project: {{project}}}
# A hook applies a rule of rule-packs.yaml at a phase. `profiles: [governed]` keeps it to those profiles.
hooks:
  - {id: evidence, phase: pre_state_transition, action: block, rule_ref: gate.requires-evidence, reason: A task moves on evidence.}
  - {id: tests, phase: pre_state_transition, action: block, rule_ref: gate.no-red-run, reason: Failing work is not done.}
  - {id: score, phase: pre_release, action: block, rule_ref: release.needs-score, reason: A release needs a passing score.}
  - {id: provider, phase: pre_provider_call, action: block, rule_ref: provider.no-undeclared-route, reason: Data goes to declared providers only.}
  - {id: mediation, phase: pre_tool_call, action: block, rule_ref: tools.mediated-before-use, reason: Agents call declared servers only.}
  - {id: knowledge, phase: pre_context_build, action: warn, rule_ref: knowledge.indexed-before-use, reason: An unindexed source is left out.}
