# The patterns that the project follows.
$schema: grimoire-agentic-standard-pattern-catalog/v1
metadata: {project: {{project}}}
# Add your own here. `grimoire standard pattern list` shows them with those that Grimoire ships.
categories: [context, memory, orchestration, workflow, governance, provider, knowledge, security, quality, runtime, observability]
patterns:
  - id: evidence-gated-fsm
    category: workflow
    maturity: starter
    source_normative: evidence-governance.state-machine
    catalog_ref: [QUA-05]
    intent: A task moves only when the evidence for its next state holds.
    required_artifacts: [evidence-gates.yaml]
    check_refs: [acceptance.test_run_failed, acceptance.passed_without_evidence]
  - id: tool-mediation-gate
    category: security
    maturity: governed
    source_normative: security-governance.tool-mediation
    catalog_ref: [GOV-09]
    intent: Every MCP server that an agent can reach is in the tool registry.
    required_artifacts: [tool-registry.yaml]
    check_refs: [mediation.server_undeclared, mediation.registry_stale]
