$schema: grimoire-agentic-standard-orchestration-policy/v1
metadata: {project: {{project}}}
roles:
  - &role
    role_id: implementer
    persona_or_archetype: developer
    responsibilities: [Change the code and prove each criterion.]
    allowed_tools: [shell, file-edit]
    allowed_memory_types: [session, task, project]
    allowed_providers: [declared-default]
    autonomy_level: execute_with_evidence
    handoff_contracts: {outputs: [evidence-pack, acceptance-record]}
    escalation_triggers: [work outside the mission's scope]
    review_gates: [in_progress_to_review]
    rollback_policy: Revert the task's commits.
  - <<: *role
    role_id: reviewer
    persona_or_archetype: reviewer
    responsibilities: [Read the proofs and accept or return the task.]
    allowed_tools: [shell]
    autonomy_level: propose
    handoff_contracts: {outputs: [acceptance-record]}
    review_gates: [review_to_accepted]
handoffs:
  - {from: implementer, to: reviewer, requires: [evidence_pack, decision_trace]}
# `grimoire task claim` refuses past these limits on tasks in progress.
wip:
  limit_per_role: 2
  limit_global: 5
  open_delegation: forbidden
