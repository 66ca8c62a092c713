# Which versions are tracked with each evaluation.
$schema: grimoire-agentic-standard-prompt-version-observability/v1
metadata: {project: {{project}}}
track: [prompt, skill, provider, model]
link_to_evals: true
version_required: true
