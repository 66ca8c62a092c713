# A projection of the Mission Ledger: change it with `grimoire task`. A card added here joins the ledger.
$schema: grimoire-agentic-standard-task-board/v1
metadata:
  project: {{project}}
  source: mission-ledger
states: [proposed, ready, in_progress, blocked, review, accepted, released, archived]
tasks: []
