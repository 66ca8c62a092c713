# Which tokens never reach an agent.
$schema: grimoire-agentic-standard-privilege-boundary/v1
metadata: {project: {{project}}}
controller_token_scrub: true
infra_token_names: [GRIMOIRE_SIGNING_KEY, GITHUB_TOKEN, KUBECONFIG]
boundaries:
  - id: coding-agent
    description: Works on the checkout, and holds no credential for anything else.
    infra_tokens_denied: true
    allowed_scopes: [read, write]
