$schema: grimoire-agentic-standard-context-contract/v1
metadata: {project: {{project}}}
inputs: [task_envelope, mission_brief, task_board, memory_policy, knowledge_registry, provider_registry]
# When the budget runs out, later sources give way.
source_priority: [task_envelope, mission_brief, task_board, knowledge_sources]
budget: {max_context_items: 24, max_memory_items: 8, max_knowledge_sources: 8}
redaction: {required: true, forbidden_data_classes: [secrets, credentials, personal-data, regulated-data]}
bundle_sections: [task_summary, selected_sources, knowledge_nodes, memory_inclusions, provider_constraints, redactions, evidence_requirements]
checks: [context_budget_is_enforced, provider_constraints_match_registry]
