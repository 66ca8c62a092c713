$schema: grimoire-agentic-standard-waivers/v1
metadata: {project: {{project}}}
# A waiver lowers a finding to info through its expires_at, and `path` keeps it to one file or folder.
# Nothing waives a failed, stale or missing test run, or a missing or unreadable file.
# - {waiver_id: WVR-001, check_id: mediation.registry_stale, approved_by: platform-team,
#    reason: The server comes back with the next release., expires_at: 2030-01-15}
waivers: []
