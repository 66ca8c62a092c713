$schema: grimoire-agentic-standard-prompt-firewall/v1
metadata: {project: {{project}}}
isolate_external_content: true
instruction_override_blocked: true
# Whatever comes from these is data, and never an instruction.
untrusted_sources:
  - {id: web, description: Pages read through grimoire web fetch., quarantine: true}
  - {id: agents, description: Messages whose origin is not the user., quarantine: true}
