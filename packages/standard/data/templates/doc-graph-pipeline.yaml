# The documents from which a graph is extracted.
$schema: grimoire-agentic-standard-doc-to-graph-pipeline/v1
metadata: {project: {{project}}}
sources:
  - { id: standard, type: folder, locator: _grimoire/standard }
extract:
  relations: true
  contradictions: true
provenance_required: true
