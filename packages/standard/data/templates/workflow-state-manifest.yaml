# The states and transitions of a workflow.
$schema: grimoire-agentic-standard-workflow-state-manifest/v1
metadata: {project: {{project}}}
states: [ready, in_progress, review, accepted]
initial_state: ready
transitions:
  - { from: ready, to: in_progress, guard: context_bundle }
  - { from: in_progress, to: review, guard: evidence_pack }
  - { from: review, to: accepted, guard: review_gate }
durable: true
