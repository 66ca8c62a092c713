# What must survive when context is compressed.
$schema: grimoire-agentic-standard-compression-gate/v1
metadata: {project: {{project}}}
preserve_provenance: true
preserve_constraints: true
preserve_tool_atomicity: true # a call stays with its result
preserve_evidence: true
max_compression_ratio: 0.6
