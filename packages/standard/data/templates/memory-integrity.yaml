# The checks made on memory before it is trusted.
$schema: grimoire-agentic-standard-memory-integrity/v1
metadata: {project: {{project}}}
check_provenance: true
check_drift: true
check_poisoning: true
expiry_required: true
max_age_days: 180
