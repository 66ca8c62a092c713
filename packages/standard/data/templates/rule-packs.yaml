$schema: grimoire-agentic-standard-rule-packs/v1
metadata: {project: {{project}}}
# A rule fires when every fact of its condition matches: a value, one of a list, or a bound such as {lt: 90}.
# `any` takes a list of conditions and `not` takes one. `grimoire standard rules verify` names those it cannot evaluate.
rules:
  - {id: gate.requires-evidence, family: evidence, source_normative: AG-QUA-001, severity: error,
     phase: pre_state_transition, condition: {evidence_missing: true}, action: block,
     event: gate.failed, remediation: Add the evidence that the gate names.}
  - {id: gate.no-red-run, family: evidence, source_normative: AG-QUA-001, severity: error,
     phase: pre_state_transition, condition: {test_run: failed, target_state: [review, accepted, released]}, action: block,
     event: gate.failed, remediation: Make the tests pass.}
  - {id: release.needs-score, family: release, source_normative: AG-AUD-001, severity: error,
     phase: pre_release, condition: {score_below_threshold: true}, action: block,
     event: release.blocked, remediation: Mend what grimoire standard score names.}
  - {id: provider.no-undeclared-route, family: provider, source_normative: AG-LLM-005, severity: error,
     phase: pre_provider_call, condition: {provider_declared: false}, action: block,
     event: provider.blocked, remediation: Enable the provider in its registry.}
  - {id: tools.mediated-before-use, family: security, source_normative: AG-TOL-003, severity: error,
     phase: pre_tool_call, condition: {tool_call_unmediated: true}, action: block,
     event: tool.blocked, remediation: Declare the server with grimoire mcp declare.}
  - {id: knowledge.indexed-before-use, family: knowledge, source_normative: AG-CTX-002, severity: warning,
     phase: pre_context_build, condition: {knowledge_source_unindexed: true}, action: warn,
     event: knowledge.unindexed, remediation: Run grimoire standard knowledge index.}
