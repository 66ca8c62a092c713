$schema: grimoire-agentic-standard-accepted-risks/v1
metadata: {project: {{project}}}
# An acceptance lasts through its expires_at. It silences no finding: a waiver does that.
# - {risk_id: RISK-003, description: Agents read the open web., accepted_by: platform-team,
#    reason: They hold no credentials., expires_at: 2030-01-15}
risks: []
