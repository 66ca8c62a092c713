$schema: grimoire-agentic-standard-decision-graph/v1
metadata: {project: {{project}}}
required_decision_record: [decision_id, task_id, decision_type, inputs, result, evidence_refs, timestamp]
# `grimoire standard decision trace` records one decision of each type for a task.
decision_types:
  - {id: task_prioritization, inputs: [priority, blockers], outputs: [selected_task, blocked_reason]}
  - {id: context_source_selection, inputs: [context_contract, knowledge_registry], outputs: [include, exclude]}
  - {id: memory_injection, inputs: [memory_policy], outputs: [inject, reject]}
  - {id: provider_routing, inputs: [provider_registry, capability_requirements], outputs: [provider, block]}
  - {id: agent_role_routing, inputs: [orchestration_policy], outputs: [assigned_role, escalation]}
  - {id: tool_authorization, inputs: [tool_registry, mcp_servers], outputs: [allow, block]}
  - {id: state_transition, inputs: [current_state, evidence_gates], outputs: [advance, block]}
  - {id: release_authorization, inputs: [compliance_score, evidence_gates], outputs: [authorize, block]}
