# The limits and telemetry of an agent on Kubernetes.
$schema: grimoire-agentic-standard-k8s-agent-manifest/v1
metadata: {project: {{project}}}
crd_kind: Agent
resource_limits: { cpu: "1", memory: 2Gi }
network_allowlist: []
service_account: coding-agent
telemetry: { otel: true }
