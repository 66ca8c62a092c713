$schema: grimoire-agentic-standard-risk-control-matrix/v1
metadata: {project: {{project}}}
# A control is a CTRL id of the norm, an artifact, a check id, a runtime surface or a file of the project.
risks:
  - id: RISK-001
    risk: An agent reports work as done while the tests fail.
    likelihood: high
    impact: high
    controls: [CTRL-QUA-002, acceptance-record]
    evidence: grimoire standard gate check --strict
    owner: {{owner}}
    status: active
  - id: RISK-002
    risk: A guess is taken for a fact.
    likelihood: high
    impact: medium
    controls: [CTRL-QUA-001, claim-ledger]
    evidence: The claim ledger of each task.
    owner: {{owner}}
    status: active
  - id: RISK-003
    risk: A fetched page gives the agent orders.
    likelihood: medium
    impact: high
    controls: [CTRL-SEC-002]
    evidence: The envelope that grimoire web fetch puts around each page.
    owner: {{owner}}
    status: active
  - id: RISK-004
    risk: An agent calls an MCP server that nobody has reviewed.
    likelihood: medium
    impact: critical
    controls: [CTRL-TOL-001, tool-registry]
    evidence: grimoire mcp list
    owner: {{owner}}
    status: active
