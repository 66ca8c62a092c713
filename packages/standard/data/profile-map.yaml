$schema: grimoire-agentic-standard-profile-map/v1
metadata:
  id: agentic-standard
  upstream_standard:
    repository: processus-developpement-agentique
    remote: https://github.com/Guilhem-Bonnet/processus-developpement-agentique.git
    commit: "53b2c34258580bd965631bcc186b21947b44c71e"
    pinned_on: "2026-06-12"
    canonical_entrypoint: docs/norme-structure-agentique.md
    normative_matrix: docs/matrice-normative-maitresse.md

profiles:
  - id: starter
    display_name: Starter
    target: One person or a small project that wants proof with little else.
    level: N1
    required_artifacts:
      [mission_brief, task_envelope, evidence_pack, claim_ledger, acceptance_record, retention_registry]
    mapped_capabilities: [evidence-gated-fsm, tool-blast-radius-limiter, workflow-state-manifest]
    minimum_evidence:
      - Each criterion is passed with a proof, and someone has accepted the result.
  - id: controlled
    display_name: Controlled
    target: A team that wants its tools, providers and risks on record.
    level: N2
    required_artifacts:
      [
        mission_brief,
        task_envelope,
        evidence_pack,
        claim_ledger,
        acceptance_record,
        retention_registry,
        tool_registry,
        incident_registry,
        risk_control_matrix,
        llm_provider_registry,
        compliance_declaration,
      ]
    mapped_capabilities:
      [
        provider-routing-contract,
        guardrail-contract,
        prompt-injection-firewall,
        remote-hygiene-guard,
        prompt-version-observability,
      ]
    minimum_evidence:
      - Every tool, MCP server and provider in use is declared.
  - id: orchestrated
    display_name: Orchestrated
    target: Several agents that share a board, context and indexed documentation.
    level: N3
    required_artifacts:
      [
        mission_brief,
        task_envelope,
        evidence_pack,
        claim_ledger,
        acceptance_record,
        retention_registry,
        tool_registry,
        incident_registry,
        risk_control_matrix,
        llm_provider_registry,
        compliance_declaration,
        task_board,
        knowledge_source_registry,
        memory_policy,
        context_contract,
        decision_graph,
        rule_packs,
        hook_registry,
        orchestration_policy,
        evidence_gates,
        pattern_catalog,
      ]
    mapped_capabilities:
      [
        advanced-context-orchestrator,
        governed-knowledge-indexing,
        memory-integrity-validator,
        context-compression-gate,
        code-graph-projection,
        runtime-provider-contract,
      ]
    minimum_evidence:
      - Each task has a context bundle and a decision trace.
  - id: governed
    display_name: Governed
    target: An organisation that is audited, and wants the gates to block.
    level: N4
    required_artifacts:
      [
        mission_brief,
        task_envelope,
        evidence_pack,
        claim_ledger,
        acceptance_record,
        retention_registry,
        tool_registry,
        incident_registry,
        risk_control_matrix,
        llm_provider_registry,
        compliance_declaration,
        task_board,
        knowledge_source_registry,
        memory_policy,
        context_contract,
        decision_graph,
        rule_packs,
        hook_registry,
        orchestration_policy,
        evidence_gates,
        pattern_catalog,
        capability_registry,
        runtime_surface_registry,
        compliance_score,
        remediation_plan,
        accepted_risks,
        waivers,
        observability_policy,
      ]
    mapped_capabilities:
      [
        tool-mediation-gate,
        governed-observability-cockpit,
        runtime-journal,
        governed-hook-gateway,
        governed-agent-orchestration,
        agent-privilege-boundary,
        decision-council-gate,
        merge-lane-fault-classifier,
        visual-evidence-gate,
        workspace-isolation,
        policy-by-environment,
        browser-tool-contract,
      ]
    minimum_evidence:
      - A fresh, sealed, green test run backs each task, and every exception has an owner and an expiry.
  - id: production
    display_name: Production
    target: A critical flow, with a prompt firewall and cost objectives.
    level: N5
    required_artifacts:
      [
        mission_brief,
        task_envelope,
        evidence_pack,
        claim_ledger,
        acceptance_record,
        retention_registry,
        tool_registry,
        incident_registry,
        risk_control_matrix,
        llm_provider_registry,
        compliance_declaration,
        task_board,
        knowledge_source_registry,
        memory_policy,
        context_contract,
        decision_graph,
        rule_packs,
        hook_registry,
        orchestration_policy,
        evidence_gates,
        pattern_catalog,
        capability_registry,
        runtime_surface_registry,
        compliance_score,
        remediation_plan,
        accepted_risks,
        waivers,
        observability_policy,
        prompt_firewall,
      ]
    mapped_capabilities:
      [
        llm-cost-registry,
        provider-cost-slo,
        cluster-action-dry-run,
        doc-to-graph-pipeline,
        flow-dsl-minimal,
        k8s-agent-manifest,
      ]
    minimum_evidence:
      - Outside content is wrapped, and cost and reliability are measured against their objectives.

artifact_types:
  mission_brief:
    template: templates/mission-brief.md
    purpose: What the project is for, and what agents may touch.
  task_envelope:
    template: templates/task-envelope.md
    purpose: The context, tools and model that one task may use.
  evidence_pack:
    template: templates/evidence-pack.md
    purpose: What was done for one task, and what shows it.
  claim_ledger:
    template: templates/claim-ledger.md
    purpose: Each claim that a task relies on, with its proof.
  acceptance_record:
    template: templates/acceptance-record.md
    purpose: Each criterion with its proof, and who accepted the result.
  retention_registry:
    template: templates/retention-registry.yaml
    purpose: How long each thing that the project produces is kept.
  tool_registry:
    template: templates/tool-registry.yaml
    purpose: The tools and MCP servers that agents may call.
  incident_registry:
    template: templates/incident-registry.yaml
    purpose: What went wrong, and what a critical incident stops.
  risk_control_matrix:
    template: templates/risk-control-matrix.yaml
    purpose: Likely failures, and the control against each.
  llm_provider_registry:
    template: templates/llm-provider-registry.yaml
    purpose: The providers and models that may be called, and with what data.
  compliance_declaration:
    template: templates/compliance-declaration.md
    purpose: The level that the project claims, and who answers for it.
  task_board:
    template: templates/task-board.yaml
    purpose: The tasks and their states, projected from the Mission Ledger.
  knowledge_source_registry:
    template: templates/knowledge-source-registry.yaml
    purpose: The documentation that may be indexed, and how far to trust it.
  memory_policy:
    template: templates/memory-policy.yaml
    purpose: What each kind of memory may hold, and the Memory OS contract.
  context_contract:
    template: templates/context-contract.yaml
    purpose: The budget and the redactions of a task's context.
  decision_graph:
    template: templates/decision-graph.yaml
    purpose: The decisions that are traced for each task.
  rule_packs:
    template: templates/rule-packs.yaml
    purpose: Conditions that warn or block, by phase.
  hook_registry:
    template: templates/hook-registry.yaml
    purpose: Which rule applies at which phase.
  orchestration_policy:
    template: templates/orchestration-policy.yaml
    purpose: Roles, handoffs and the limits on work in progress.
  evidence_gates:
    template: templates/evidence-gates.yaml
    purpose: The evidence that each move of a task requires.
  pattern_catalog:
    template: templates/pattern-catalog.yaml
    purpose: The patterns that the project follows.
  capability_registry:
    template: templates/capability-registry.yaml
    purpose: Agents, skills and hooks created along the way, and when they expire.
  runtime_surface_registry:
    template: templates/runtime-surface-registry.yaml
    purpose: What steers agents at run time, and what they leave behind.
  compliance_score:
    template: templates/compliance-score.yaml
    purpose: The weights and thresholds of the score.
  remediation_plan:
    template: templates/remediation-plan.yaml
    purpose: Planned corrections.
  accepted_risks:
    template: templates/accepted-risks.yaml
    purpose: Risks that someone has accepted, until a date.
  waivers:
    template: templates/waivers.yaml
    purpose: Findings that someone has waived, until a date.
  observability_policy:
    template: templates/observability-policy.yaml
    purpose: Which records may be read and exported.
  prompt_firewall:
    template: templates/prompt-firewall.yaml
    purpose: How outside content is kept apart from instructions.
  blast_radius_policy:
    template: templates/blast-radius-policy.yaml
    purpose: Bounds on what a tool may write, reach and spend.
  privilege_boundary:
    template: templates/privilege-boundary.yaml
    purpose: Which tokens never reach an agent.
  remote_hygiene:
    template: templates/remote-hygiene.yaml
    purpose: Limits on stale branches and unreachable remotes.
  decision_council:
    template: templates/decision-council.yaml
    purpose: The quorum and vetoes for weighty decisions.
  compression_gate:
    template: templates/compression-gate.yaml
    purpose: What must survive when context is compressed.
  memory_integrity:
    template: templates/memory-integrity.yaml
    purpose: The checks made on memory before it is trusted.
  merge_lane:
    template: templates/merge-lane.yaml
    purpose: Which merge failures are retried, and which are escalated.
  cost_registry:
    template: templates/cost-registry.yaml
    purpose: Model prices, budgets and reliability targets.
  guardrail_contract:
    template: templates/guardrail-contract.yaml
    purpose: What happens when input, output, a tool or a model breaks a rule.
  visual_evidence:
    template: templates/visual-evidence.yaml
    purpose: The captures that interface work must bring.
  workspace_isolation:
    template: templates/workspace-isolation.yaml
    purpose: How an agent's workspace is confined.
  environment_policy:
    template: templates/environment-policy.yaml
    purpose: What agents may do in each environment.
  browser_tool_contract:
    template: templates/browser-tool-contract.yaml
    purpose: What a browser tool must capture, and where it may go.
  runtime_provider_contract:
    template: templates/runtime-provider-contract.yaml
    purpose: How an agent runtime starts, stops and logs.
  prompt_version_log:
    template: templates/prompt-version-log.yaml
    purpose: Which versions are tracked with each evaluation.
  cluster_action_policy:
    template: templates/cluster-action-policy.yaml
    purpose: The cluster actions that need a dry run and a rollback.
  doc_graph_pipeline:
    template: templates/doc-graph-pipeline.yaml
    purpose: The documents from which a graph is extracted.
  flow_dsl_manifest:
    template: templates/flow-dsl-manifest.yaml
    purpose: The steps of a declared flow.
  workflow_state_manifest:
    template: templates/workflow-state-manifest.yaml
    purpose: The states and transitions of a workflow.
  k8s_agent_manifest:
    template: templates/k8s-agent-manifest.yaml
    purpose: The limits and telemetry of an agent on Kubernetes.

generation_targets:
  task_runtime:
    - { source_artifact: task_envelope, path: "_grimoire-output/evidence/{task-id}/task-envelope.md" }
    - { source_artifact: evidence_pack, path: "_grimoire-output/evidence/{task-id}/evidence-pack.md" }
    - { source_artifact: claim_ledger, path: "_grimoire-output/evidence/{task-id}/claim-ledger.md" }
    - { source_artifact: acceptance_record, path: "_grimoire-output/evidence/{task-id}/acceptance-record.md" }
  project_root:
    - { source_artifact: mission_brief, path: _grimoire/standard/mission-brief.md }
    - { source_artifact: retention_registry, path: _grimoire/standard/retention-registry.yaml }
    - { source_artifact: tool_registry, path: _grimoire/standard/tool-registry.yaml }
    - { source_artifact: incident_registry, path: _grimoire/standard/incident-registry.yaml }
    - { source_artifact: risk_control_matrix, path: _grimoire/standard/risk-control-matrix.yaml }
    - { source_artifact: llm_provider_registry, path: _grimoire/standard/llm-provider-registry.yaml }
    - { source_artifact: compliance_declaration, path: _grimoire/standard/compliance-declaration.md }
    - { source_artifact: task_board, path: _grimoire/standard/task-board.yaml }
    - { source_artifact: knowledge_source_registry, path: _grimoire/standard/knowledge-source-registry.yaml }
    - { source_artifact: memory_policy, path: _grimoire/standard/memory-policy.yaml }
    - { source_artifact: context_contract, path: _grimoire/standard/context-contract.yaml }
    - { source_artifact: decision_graph, path: _grimoire/standard/decision-graph.yaml }
    - { source_artifact: rule_packs, path: _grimoire/standard/rule-packs.yaml }
    - { source_artifact: hook_registry, path: _grimoire/standard/hook-registry.yaml }
    - { source_artifact: orchestration_policy, path: _grimoire/standard/orchestration-policy.yaml }
    - { source_artifact: evidence_gates, path: _grimoire/standard/evidence-gates.yaml }
    - { source_artifact: pattern_catalog, path: _grimoire/standard/pattern-catalog.yaml }
    - { source_artifact: capability_registry, path: _grimoire/standard/capability-registry.yaml }
    - { source_artifact: runtime_surface_registry, path: _grimoire/standard/runtime-surface-registry.yaml }
    - { source_artifact: compliance_score, path: _grimoire/standard/compliance-score.yaml }
    - { source_artifact: remediation_plan, path: _grimoire/standard/remediation-plan.yaml }
    - { source_artifact: accepted_risks, path: _grimoire/standard/accepted-risks.yaml }
    - { source_artifact: waivers, path: _grimoire/standard/waivers.yaml }
    - { source_artifact: observability_policy, path: _grimoire/standard/observability-policy.yaml }
    - { source_artifact: prompt_firewall, path: _grimoire/standard/prompt-firewall.yaml }
    - { source_artifact: blast_radius_policy, path: _grimoire/standard/blast-radius-policy.yaml }
    - { source_artifact: privilege_boundary, path: _grimoire/standard/privilege-boundary.yaml }
    - { source_artifact: remote_hygiene, path: _grimoire/standard/remote-hygiene.yaml }
    - { source_artifact: decision_council, path: _grimoire/standard/decision-council.yaml }
    - { source_artifact: compression_gate, path: _grimoire/standard/compression-gate.yaml }
    - { source_artifact: memory_integrity, path: _grimoire/standard/memory-integrity.yaml }
    - { source_artifact: merge_lane, path: _grimoire/standard/merge-lane.yaml }
    - { source_artifact: cost_registry, path: _grimoire/standard/cost-registry.yaml }
    - { source_artifact: guardrail_contract, path: _grimoire/standard/guardrail-contract.yaml }
    - { source_artifact: visual_evidence, path: _grimoire/standard/visual-evidence.yaml }
    - { source_artifact: workspace_isolation, path: _grimoire/standard/workspace-isolation.yaml }
    - { source_artifact: environment_policy, path: _grimoire/standard/environment-policy.yaml }
    - { source_artifact: browser_tool_contract, path: _grimoire/standard/browser-tool-contract.yaml }
    - { source_artifact: runtime_provider_contract, path: _grimoire/standard/runtime-provider-contract.yaml }
    - { source_artifact: prompt_version_log, path: _grimoire/standard/prompt-version-log.yaml }
    - { source_artifact: cluster_action_policy, path: _grimoire/standard/cluster-action-policy.yaml }
    - { source_artifact: doc_graph_pipeline, path: _grimoire/standard/doc-graph-pipeline.yaml }
    - { source_artifact: flow_dsl_manifest, path: _grimoire/standard/flow-dsl-manifest.yaml }
    - { source_artifact: workflow_state_manifest, path: _grimoire/standard/workflow-state-manifest.yaml }
    - { source_artifact: k8s_agent_manifest, path: _grimoire/standard/k8s-agent-manifest.yaml }
