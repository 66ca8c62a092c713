# The captures that interface work must bring.
$schema: grimoire-agentic-standard-visual-evidence/v1
metadata: {project: {{project}}}
require_for: [ui, ux]
required_artifact_kinds: [screenshot, dom]
journey_required: true
