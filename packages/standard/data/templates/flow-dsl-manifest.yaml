# The steps of a declared flow.
$schema: grimoire-agentic-standard-flow-dsl-minimal/v1
metadata: {project: {{project}}}
flow:
  - step: plan
  - step: implement
  - step: prove
  - step: review
export_format: mermaid
deterministic: true
