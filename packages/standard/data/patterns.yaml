# The patterns that Grimoire ships. `artifacts` is what `standard init --pattern` adds.
# `enforced: true`: a check compares the declaration with the tests, the tree, the hosts or the journals.
# `enforced: false`: only the declaration is checked, and honouring it is up to the project.
patterns:
  - id: advanced-context-orchestrator
    category: context
    maturity: orchestrated
    source_normative: context-orchestration.advanced
    catalog_ref: [ORC-05]
    intent: A task's context is built from declared sources, within a budget, with secrets removed.
    artifacts: [context_contract]
    enforced: true
    check_refs: [context.budget_invalid, context.redaction_required, gate.context_bundle_missing]
  - id: governed-memory-policy
    category: memory
    maturity: orchestrated
    source_normative: memory-governance.multi-level
    catalog_ref: [KNO-02]
    intent: Each kind of memory has its own scope, lifetime and level of trust.
    artifacts: [memory_policy]
    enforced: false
    check_refs: [memory.required_types_missing]
  - id: evidence-gated-fsm
    category: workflow
    maturity: starter
    source_normative: evidence-governance.state-machine
    catalog_ref: [QUA-05]
    intent: A task moves only when the evidence for its next state holds.
    artifacts: [evidence_gates]
    enforced: true
    check_refs: [acceptance.test_run_failed, acceptance.passed_without_evidence]
  - id: provider-routing-contract
    category: provider
    maturity: controlled
    source_normative: provider-governance.routing
    catalog_ref: [MOD-01, MOD-03]
    intent: A call goes only to a provider that is declared for its capability and its data.
    artifacts: [llm_provider_registry]
    enforced: false
    check_refs: [providers.default_unknown, providers.routing_policy_weak]
  - id: runtime-journal
    category: runtime
    maturity: governed
    source_normative: runtime-observability.events
    catalog_ref: [RUN-02]
    intent: Every build, test run, verdict and score leaves an event.
    artifacts: []
    enforced: true
    check_refs: [score.record_missing]
  - id: redis-hot-memory-soft-gate
    category: memory
    maturity: governed
    source_normative: memory-os.hot-memory-non-authoritative
    catalog_ref: [KNO-02]
    intent: Hot memory expires, and is never the source of truth.
    artifacts: [memory_policy]
    enforced: false
    check_refs: [memory.os_contract_missing, memory.os_hot_memory_target]
  - id: governed-hook-gateway
    category: governance
    maturity: governed
    source_normative: hook-governance.gateway-required
    catalog_ref: [GOV-01, GOV-03]
    intent: Each hook has a known phase, a known action and a rule behind it.
    artifacts: [hook_registry, rule_packs]
    enforced: false
    check_refs: [hooks.schema, rules.schema]
  - id: skill-classification-matrix
    category: orchestration
    maturity: governed
    source_normative: skill-governance.classification-required
    catalog_ref: [RUN-07]
    intent: Skills and hooks are sorted into core, project and experimental.
    artifacts: [hook_registry, pattern_catalog]
    enforced: false
    check_refs: [patterns.catalog_ref_unknown]
  - id: governed-observability-cockpit
    category: observability
    maturity: governed
    source_normative: observability-governance.cockpit-consumes-evidence
    catalog_ref: [QUA-02]
    intent: Dashboards read declared records only, and export no secret.
    artifacts: [observability_policy]
    enforced: false
    check_refs: [observability.secret_export_allowed]
  - id: code-graph-projection
    category: memory
    maturity: orchestrated
    source_normative: memory-os.code-graph-projection
    catalog_ref: []
    intent: The code's structure is projected into a graph that can be rebuilt.
    artifacts: [memory_policy]
    enforced: false
    check_refs: [memory.os_graph_projection_target]
  - id: governed-agent-orchestration
    category: orchestration
    maturity: orchestrated
    source_normative: orchestration-governance.roles-handoff-escalation
    catalog_ref: [ORC-01]
    intent: Agents have roles and handoffs, and work in progress is limited.
    artifacts: [orchestration_policy]
    enforced: true
    check_refs: [orchestration.wip_missing, orchestration.wip_exceeded]
  - id: governed-knowledge-indexing
    category: knowledge
    maturity: orchestrated
    source_normative: knowledge-governance.index-to-source
    catalog_ref: [KNO-06]
    intent: Whatever is indexed leads back to a declared source that exists.
    artifacts: [knowledge_source_registry]
    enforced: true
    check_refs: [knowledge.locator_not_found]
  - id: mission-evidence-ledger
    category: workflow
    maturity: governed
    source_normative: evidence-governance.mission-ledger
    catalog_ref: [QUA-03, QUA-04]
    intent: Each move of a task is appended to a ledger, and each claim has its proof.
    artifacts: [evidence_gates, evidence_pack]
    enforced: true
    check_refs: [claims.proved_without_evidence, claims.used_unproved]
  - id: tool-mediation-gate
    category: security
    maturity: governed
    source_normative: security-governance.tool-mediation-owasp
    catalog_ref: [GOV-09]
    intent: Every MCP server that an agent can reach is in the tool registry.
    artifacts: [hook_registry, rule_packs, tool_registry]
    enforced: true
    check_refs:
      [
        mediation.server_undeclared,
        mediation.registry_stale,
        mediation.server_risk_missing,
        mediation.out_of_scope_without_reason,
        mediation.source_unreadable,
      ]
  - id: provider-cost-slo
    category: provider
    maturity: production
    source_normative: provider-governance.cost-and-slo
    catalog_ref: [QUA-07]
    intent: Cost per resolved task and pass^k are measured against their objectives.
    artifacts: [llm_provider_registry]
    enforced: true
    check_refs: [dispatch.cost_slo]
  - id: tool-blast-radius-limiter
    category: security
    maturity: starter
    source_normative: security-governance.tool-blast-radius
    catalog_ref: [GOV-07]
    intent: A tool has bounds on what it writes, reaches and spends.
    artifacts: [blast_radius_policy]
    enforced: false
    check_refs:
      [
        tools.schema,
        tools.blast_radius_allowlist_empty,
        tools.blast_radius_production_allow,
        tools.blast_radius_writable_outside_root,
      ]
  - id: agent-privilege-boundary
    category: security
    maturity: governed
    source_normative: security-governance.controller-agent-privilege
    catalog_ref: [GOV-05]
    intent: An agent never inherits the tokens of whatever started it.
    artifacts: [privilege_boundary]
    enforced: false
    check_refs: [privilege.schema]
  - id: prompt-injection-firewall
    category: security
    maturity: controlled
    source_normative: security-governance.prompt-injection-firewall
    catalog_ref: [GOV-12]
    intent: Outside content reaches an agent as wrapped data, never as instructions.
    artifacts: [prompt_firewall]
    enforced: true
    check_refs: [firewall.untrusted_output_unwrapped, firewall.capability_resolves_unwrapped, firewall.artifact_missing]
  - id: plan-then-execute
    category: security
    maturity: controlled
    source_normative: security-governance.plan-then-execute
    catalog_ref: []
    intent: The plan is fixed before any outside content is read.
    artifacts: [prompt_firewall]
    enforced: false
    check_refs: [firewall.plan_not_frozen, firewall.plan_deviation_allowed]
  - id: remote-hygiene-guard
    category: governance
    maturity: controlled
    source_normative: audit-governance.remote-source-freshness
    catalog_ref: [GOV-13]
    intent: Nothing is audited from a stale branch or an unreachable remote.
    artifacts: [remote_hygiene]
    enforced: false
    check_refs: [remote.schema]
  - id: decision-council-gate
    category: governance
    maturity: governed
    source_normative: governance.decision-council-gate
    catalog_ref: [GOV-14]
    intent: A weighty decision needs a quorum, and can be vetoed.
    artifacts: [decision_council]
    enforced: false
    check_refs: [council.schema]
  - id: context-compression-gate
    category: context
    maturity: orchestrated
    source_normative: context-governance.compression-without-loss
    catalog_ref: [ORC-08]
    intent: Compressed context keeps its sources, constraints and evidence.
    artifacts: [compression_gate]
    enforced: false
    check_refs: [compression.schema]
  - id: memory-integrity-validator
    category: memory
    maturity: orchestrated
    source_normative: memory-governance.integrity-validator
    catalog_ref: [KNO-07]
    intent: A memory is checked for origin, drift and poisoning before it is used.
    artifacts: [memory_integrity]
    enforced: false
    check_refs: [integrity.schema]
  - id: merge-lane-fault-classifier
    category: governance
    maturity: governed
    source_normative: governance.merge-lane-fault-classifier
    catalog_ref: [GOV-06]
    intent: A passing fault is retried a few times, and a real one goes to a person.
    artifacts: [merge_lane]
    enforced: false
    check_refs: [merge.schema]
  - id: llm-cost-registry
    category: provider
    maturity: production
    source_normative: provider-governance.cost-and-reliability
    catalog_ref: [QUA-06]
    intent: Models have known prices, and missions have budgets.
    artifacts: [cost_registry]
    enforced: false
    check_refs: [cost.schema, cost.no_pricing]
  - id: guardrail-contract
    category: security
    maturity: controlled
    source_normative: security-governance.guardrail-contract
    catalog_ref: [GOV-08]
    intent: Input, output, tools and models each have a versioned guardrail.
    artifacts: [guardrail_contract]
    enforced: false
    check_refs: [guardrail.schema]
  - id: visual-evidence-gate
    category: quality
    maturity: governed
    source_normative: quality-governance.visual-evidence-gate
    catalog_ref: [QUA-12]
    intent: Interface work comes with a screenshot and the DOM behind it.
    artifacts: [visual_evidence]
    enforced: false
    check_refs: [visual.schema, visual.missing_artifact_kinds]
  - id: workspace-isolation
    category: security
    maturity: governed
    source_normative: security-governance.workspace-isolation
    catalog_ref: [RUN-11]
    intent: An agent works in a confined place, with a closed network.
    artifacts: [workspace_isolation]
    enforced: false
    check_refs: [workspace.schema]
  - id: policy-by-environment
    category: governance
    maturity: governed
    source_normative: governance.policy-by-environment
    catalog_ref: [GOV-10]
    intent: An agent may do less the nearer it is to production.
    artifacts: [environment_policy]
    enforced: false
    check_refs: [env.schema, env.production_unguarded]
  - id: browser-tool-contract
    category: quality
    maturity: governed
    source_normative: quality-governance.browser-tool-contract
    catalog_ref: [QUA-11]
    intent: A browser tool records what it saw, and stays on allowed domains.
    artifacts: [browser_tool_contract]
    enforced: false
    check_refs: [browser.schema]
  - id: runtime-provider-contract
    category: runtime
    maturity: orchestrated
    source_normative: runtime-governance.provider-contract
    catalog_ref: [RUN-08]
    intent: An agent runtime has a lifecycle, resource limits and logs.
    artifacts: [runtime_provider_contract]
    enforced: false
    check_refs: [runtime.schema]
  - id: prompt-version-observability
    category: observability
    maturity: controlled
    source_normative: observability-governance.prompt-version
    catalog_ref: [QUA-09]
    intent: An evaluation names the versions of the prompt and provider that it measured.
    artifacts: [prompt_version_log]
    enforced: false
    check_refs: [promptver.schema, promptver.tracking_incomplete]
  - id: cluster-action-dry-run
    category: governance
    maturity: production
    source_normative: governance.cluster-action-dry-run
    catalog_ref: [GOV-11]
    intent: A risky cluster action is rehearsed first, and can be undone.
    artifacts: [cluster_action_policy]
    enforced: false
    check_refs: [cluster.schema]
  - id: doc-to-graph-pipeline
    category: knowledge
    maturity: production
    source_normative: knowledge-governance.doc-to-graph
    catalog_ref: [KNO-08]
    intent: Documents become a graph in which each relation cites its source.
    artifacts: [doc_graph_pipeline]
    enforced: false
    check_refs: [docgraph.schema]
  - id: flow-dsl-minimal
    category: orchestration
    maturity: production
    source_normative: orchestration-governance.flow-dsl-minimal
    catalog_ref: [ORC-10]
    intent: A flow is a declared list of steps that can be drawn.
    artifacts: [flow_dsl_manifest]
    enforced: false
    check_refs: [flowdsl.schema]
  - id: workflow-state-manifest
    category: workflow
    maturity: starter
    source_normative: orchestration-governance.workflow-state
    catalog_ref: [ORC-09]
    intent: A workflow declares its states and the guard on each transition.
    artifacts: [workflow_state_manifest]
    enforced: false
    check_refs: [wsm.schema, wsm.initial_undeclared, wsm.transition_invalid]
  - id: k8s-agent-manifest
    category: runtime
    maturity: production
    source_normative: runtime-governance.k8s-agent-control-plane
    catalog_ref: [RUN-03]
    intent: An agent on Kubernetes has limits, its own account and telemetry.
    artifacts: [k8s_agent_manifest]
    enforced: false
    check_refs: [k8s.schema]
