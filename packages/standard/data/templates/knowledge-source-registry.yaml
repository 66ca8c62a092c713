$schema: grimoire-knowledge-source-registry/v1
metadata: {project: {{project}}}
rules: {knowledge_is_not_memory: true, knowledge_is_not_session_context: true, explicit_source_of_truth_required: true}
# trust.level: low, medium, high or authoritative. A source of truth needs one of the last two.
sources:
  - id: project-docs
    type: folder
    locator: {{docs_folder}}
    enabled: true
    trust: {level: medium, source_of_truth: false, owner: {{owner}}}
