# Links from Grimoire's artifacts to the norm. Gaps are computed from them, and are never listed.
# A link needs the norm to name the object that the artifact produces. A citation is a key of `sources` and a line.
$schema: grimoire-agentic-standard-traceability/v1
metadata:
  upstream_commit: "53b2c34258580bd965631bcc186b21947b44c71e"
  # The revision in which the cited lines were read.
  cited_revision: "77cd581"
  sources:
    E: docs/exigences-normatives-structure-agentique.md
    M: docs/matrice-normative-maitresse.md
    C: docs/catalogue-controles-agentiques.md

requirements:
  AG-MIS-001:
    label: The mission has a stated objective
    level: 1
    mandatory: true
    controls: [CTRL-MIS-001]
    cited: [E11, M20]
  AG-MIS-002:
    label: The mission's scope and exclusions are written
    level: 1
    mandatory: true
    controls: [CTRL-MIS-001]
    cited: [E12, M21]
  AG-MIS-003:
    label: Acceptance criteria can be verified
    level: 1
    mandatory: true
    controls: [CTRL-MIS-001, CTRL-QUA-002]
    cited: [E13, M22]
  AG-MIS-004:
    label: Value, users and constraints are known
    level: 1
    mandatory: false
    controls: [CTRL-MIS-001]
    cited: [E14, M23]
  AG-MIS-005:
    label: A blocking doubt is cleared before work relies on it
    level: 2
    mandatory: true
    controls: [CTRL-CTX-003]
    cited: [E15, M24]
  AG-ORC-001:
    label: Work of any size is tracked as a task
    level: 1
    mandatory: true
    controls: [CTRL-MIS-001]
    cited: [E21, M25]
  AG-ORC-002:
    label: A subagent is briefed with a task envelope
    level: 1
    mandatory: true
    controls: [CTRL-TOL-001]
    cited: [E22, M26]
  AG-ORC-003:
    label: A subagent hands back a structured result
    level: 1
    mandatory: true
    controls: [CTRL-QUA-001]
    cited: [E23, M27]
  AG-ORC-004:
    label: Work in progress and delegation are bounded
    level: 3
    mandatory: true
    controls: [CTRL-OBS-001]
    cited: [E24, M28]
  AG-ORC-005:
    label: Messages between agents that bear on a decision are kept
    level: 3
    mandatory: true
    controls: [CTRL-OBS-003]
    cited: [E25, M29]
  AG-ORC-006:
    label: State changes are appended to a ledger
    level: 3
    mandatory: false
    controls: [CTRL-QUA-003]
    cited: [E26, M30]
  AG-CTX-001:
    label: Each role gets only the context that it needs
    level: 2
    mandatory: true
    controls: [CTRL-CTX-001]
    cited: [E32, M31]
  AG-CTX-002:
    label: A critical source has an origin, a date, a status and an owner
    level: 2
    mandatory: true
    controls: [CTRL-CTX-001, CTRL-SRC-001]
    cited: [E33, M32]
  AG-CTX-003:
    label: A vector index is never the source of truth
    level: 2
    mandatory: true
    controls: [CTRL-CTX-003]
    cited: [E34, M33]
  AG-CTX-004:
    label: Hot context belongs to one mission and expires
    level: 2
    mandatory: true
    controls: [CTRL-RET-002]
    cited: [E35, M34]
  AG-CTX-005:
    label: Stale, replaced and sensitive sources are kept out
    level: 2
    mandatory: true
    controls: [CTRL-RET-002]
    cited: [E36, M35]
  AG-CTX-006:
    label: Only stable, sourced and minimal facts are remembered
    level: 2
    mandatory: true
    controls: [CTRL-RET-001]
    cited: [E37, M36]
  AG-CTX-007:
    label: Kinds of memory are kept apart
    level: 4
    mandatory: false
    controls: [CTRL-CTX-003]
    cited: [E38, M37]
  AG-CTX-008:
    label: A critical memory is checked against its source when read
    level: 2
    mandatory: true
    controls: [CTRL-CTX-003]
    cited: [E39, M38]
  AG-CTX-009:
    label: One component decides what enters the context
    level: 4
    mandatory: false
    controls: [CTRL-CTX-001]
    cited: [E40, M39]
  AG-CTX-010:
    label: A risky task's context says what it includes and omits
    level: 3
    mandatory: true
    controls: [CTRL-CTX-002]
    cited: [E41, M40]
  AG-CTX-011:
    label: Critical sources that disagree are dealt with before use
    level: 2
    mandatory: true
    controls: [CTRL-CTX-003]
    cited: [E42, M41]
  AG-CTX-012:
    label: A larger context budget is justified
    level: 2
    mandatory: false
    controls: [CTRL-CTX-004]
    cited: [E43, M42]
  AG-LLM-001:
    label: Models are routed by task, risk, cost and confidentiality
    level: 3
    mandatory: true
    controls: [CTRL-MOD-001]
    cited: [E49, M43]
  AG-LLM-002:
    label: A risky task can fall back or escalate
    level: 3
    mandatory: true
    controls: [CTRL-MOD-001]
    cited: [E50, M44]
  AG-LLM-003:
    label: A model that makes lasting decisions is evaluated
    level: 4
    mandatory: false
    controls: [CTRL-EVL-001]
    cited: [E51, M45]
  AG-LLM-004:
    label: Each model call leaves its cost, latency and errors
    level: 3
    mandatory: true
    controls: [CTRL-OBS-001]
    cited: [E52, M46]
  AG-LLM-005:
    label: Only approved models see sensitive data
    level: 2
    mandatory: true
    controls: [CTRL-SEC-001]
    cited: [E53, M47]
  AG-LLM-006:
    label: A withdrawn model is refused or replaced
    level: 4
    mandatory: true
    controls: [CTRL-MOD-002]
    cited: [E54, M48]
  AG-TOL-001:
    label: Every tool has a declared risk and permissions
    level: 2
    mandatory: true
    controls: [CTRL-TOL-001]
    cited: [E60, M49]
  AG-TOL-002:
    label: A dangerous or expensive action passes a hook or an approval
    level: 2
    mandatory: true
    controls: [CTRL-TOL-002, CTRL-DRY-001]
    cited: [E61, M50]
  AG-TOL-003:
    label: Every MCP server has an owner, scopes, a timeout and logs
    level: 2
    mandatory: true
    controls: [CTRL-TOL-001]
    cited: [E62, M51]
  AG-TOL-004:
    label: No secret enters a prompt, a log or a memory
    level: 2
    mandatory: true
    controls: [CTRL-SEC-001, CTRL-SEC-003]
    cited: [E63, M52]
  AG-TOL-005:
    label: A tool's errors are captured
    level: 2
    mandatory: true
    controls: [CTRL-OBS-001]
    cited: [E64, M53]
  AG-TOL-006:
    label: A hook is tried before it is enforced
    level: 2
    mandatory: false
    controls: [CTRL-PAT-001]
    cited: [E65, M54]
  AG-TOL-007:
    label: Whatever steers the runtime is owned and validated
    level: 4
    mandatory: true
    controls: [CTRL-OBS-001]
    cited: [E66, M55]
  AG-QUA-001:
    label: The riskier the task, the more proof closes it
    level: 1
    mandatory: true
    controls: [CTRL-QUA-002]
    cited: [E72, M56]
  AG-QUA-002:
    label: A critical claim is proven or marked as a hypothesis
    level: 1
    mandatory: true
    controls: [CTRL-QUA-001]
    cited: [E73, M57]
  AG-QUA-003:
    label: Whoever receives a deliverable may refuse it
    level: 1
    mandatory: true
    controls: [CTRL-QUA-003]
    cited: [E74, M58]
  AG-QUA-004:
    label: Each specialist concern has someone to validate it
    level: 2
    mandatory: true
    controls: [CTRL-AUT-001]
    cited: [E75, M59]
  AG-QUA-005:
    label: Probable AI defects are foreseen
    level: 2
    mandatory: true
    controls: [CTRL-PAT-001]
    cited: [E76, M60]
  AG-QUA-006:
    label: A task's key evidence stands in one place
    level: 1
    mandatory: false
    controls: [CTRL-QUA-002]
    cited: [E77, M61]
  AG-QUA-007:
    label: A risky task ends in an explicit verdict
    level: 1
    mandatory: true
    controls: [CTRL-QUA-003]
    cited: [E78, M62]
  AG-QUA-008:
    label: A risky transition has a trigger and evidence
    level: 3
    mandatory: true
    controls: [CTRL-QUA-003]
    cited: [E79, M63]
  AG-INC-001:
    label: Autonomy stops or shrinks on a critical incident
    level: 2
    mandatory: true
    controls: [CTRL-INC-001]
    cited: [E85, M64]
  AG-INC-002:
    label: An incident is contained, corrected, purged and prevented
    level: 4
    mandatory: true
    controls: [CTRL-INC-001]
    cited: [E86, M65]
  AG-INC-003:
    label: A recurring incident changes an eval, a hook or a rule
    level: 4
    mandatory: true
    controls: [CTRL-EVL-001]
    cited: [E87, M66]
  AG-INC-004:
    label: Cost, delay, rework and false completions are tracked
    level: 4
    mandatory: false
    controls: [CTRL-SLO-001]
    cited: [E88, M67]
  AG-INC-005:
    label: Poisoned memory is invalidated down to its caches
    level: 2
    mandatory: true
    controls: [CTRL-RET-001]
    cited: [E89, M68]
  AG-RET-001:
    label: Each artifact is kept, archived or purged by rule
    level: 1
    mandatory: true
    controls: [CTRL-RET-001]
    cited: [E95, M69]
  AG-RET-002:
    label: Temporary outputs are not indexed unless asked
    level: 1
    mandatory: false
    controls: [CTRL-RET-001]
    cited: [E96, M70]
  AG-RET-003:
    label: A superseded source names its replacement
    level: 2
    mandatory: true
    controls: [CTRL-RET-002]
    cited: [E97, M71]
  AG-RET-004:
    label: Cleanups happen regularly
    level: 2
    mandatory: true
    controls: [CTRL-RET-002]
    cited: [E98, M72]
  AG-RET-005:
    label: A purge of false memory is an incident
    level: 2
    mandatory: true
    controls: [CTRL-INC-001]
    cited: [E99, M73]
  AG-RET-006:
    label: Runtime outputs have a retention and an indexing status
    level: 4
    mandatory: true
    controls: [CTRL-RET-002]
    cited: [E100, M74]
  AG-RET-007:
    label: Docs, manifests, runtime and memory are compared regularly
    level: 5
    mandatory: false
    controls: [CTRL-PAT-001]
    cited: [E101, M75]
  AG-RET-008:
    label: What enters lasting memory has a reason, an owner and an expiry
    level: 2
    mandatory: true
    controls: [CTRL-RET-001]
    cited: [E102, M76]
  AG-DYN-001:
    label: A new capability fills a stated gap
    level: 4
    mandatory: true
    controls: [CTRL-PAT-001]
    cited: [E108, M77]
  AG-DYN-002:
    label: A new capability is either ephemeral or permanent
    level: 4
    mandatory: true
    controls: [CTRL-PAT-001]
    cited: [E109, M77]
  AG-DYN-003:
    label: An ephemeral capability expires
    level: 4
    mandatory: true
    controls: [CTRL-PAT-001]
    cited: [E110, M77]
  AG-DYN-004:
    label: A capability becomes permanent on proof of its worth
    level: 4
    mandatory: true
    controls: [CTRL-PAT-001]
    cited: [E111, M77]
  AG-DYN-005:
    label: A capability that changes orchestration is on record
    level: 4
    mandatory: true
    controls: [CTRL-PAT-001]
    cited: [E112, M77]
  AG-PAT-001:
    label: A pattern is fully described
    level: 4
    mandatory: true
    controls: [CTRL-PAT-001]
    cited: [E118, M78]
  AG-PAT-002:
    label: A pattern names its requirement and its evidence
    level: 4
    mandatory: true
    controls: [CTRL-PAT-001]
    cited: [E119, M78]
  AG-PAT-003:
    label: A pattern has a status and a maturity
    level: 4
    mandatory: false
    controls: [CTRL-PAT-001]
    cited: [E120, M78]
  AG-PAT-004:
    label: A withdrawn pattern says why, or what follows it
    level: 4
    mandatory: true
    controls: [CTRL-PAT-001]
    cited: [E121, M78]
  AG-AUD-001:
    label: A claim of conformance leads to its controls, evidence and verdicts
    level: 4
    mandatory: true
    controls: [CTRL-OBS-001]
    cited: [E127, M79]
  AG-AUD-002:
    label: An exception is justified, approved, compensated and dated
    level: 4
    mandatory: true
    controls: [CTRL-QUA-003]
    cited: [E128, M80]
  AG-AUD-003:
    label: Risks are mapped to controls and evidence
    level: 4
    mandatory: true
    controls: [CTRL-PAT-001]
    cited: [E129, M81]
  AG-AUD-004:
    label: An audit gives the level, the gaps and the remaining risk
    level: 5
    mandatory: false
    controls: [CTRL-PAT-001]
    cited: [E130, M82]
  AG-OBS-001:
    label: A risky run can be followed by its ids
    level: 4
    mandatory: true
    controls: [CTRL-OBS-001]
    cited: [E131, M83]
  AG-OBS-002:
    label: Telemetry is free of secrets and needless personal data
    level: 4
    mandatory: true
    controls: [CTRL-OBS-002]
    cited: [E132, M84]
  AG-OBS-003:
    label: Every kind of call and verdict leaves an auditable event
    level: 4
    mandatory: true
    controls: [CTRL-OBS-003]
    cited: [E133, M85]
  AG-OBS-004:
    label: Objectives have metrics and alerts
    level: 4
    mandatory: false
    controls: [CTRL-SLO-001]
    cited: [E134, M86]
  AG-OBS-005:
    label: Events, incidents and exceptions are retained by policy
    level: 4
    mandatory: true
    controls: [CTRL-RET-002]
    cited: [E135, M87]

# Where the norm defines each control.
controls:
  CTRL-MIS-001: C21
  CTRL-CTX-001: C22
  CTRL-CTX-002: C23
  CTRL-CTX-003: C24
  CTRL-CTX-004: C25
  CTRL-MOD-001: C26
  CTRL-MOD-002: C27
  CTRL-TOL-001: C28
  CTRL-TOL-002: C29
  CTRL-SEC-001: C30
  CTRL-SEC-002: C31
  CTRL-SEC-003: C32
  CTRL-AUT-001: C33
  CTRL-DRY-001: C34
  CTRL-DRY-002: C35
  CTRL-QUA-001: C36
  CTRL-QUA-002: C37
  CTRL-QUA-003: C38
  CTRL-OBS-001: C39
  CTRL-OBS-002: C40
  CTRL-OBS-003: C41
  CTRL-SLO-001: C42
  CTRL-RET-001: C43
  CTRL-RET-002: C44
  CTRL-SRC-001: C45
  CTRL-UI-001: C46
  CTRL-EVL-001: C47
  CTRL-INC-001: C48
  CTRL-PAT-001: C49

# An entry without a requirement gives its `reason`. `strict_requirements` are only checked, and so only linked, from N4.
artifacts:
  mission_brief:
    requirements: [AG-MIS-001, AG-MIS-002, AG-MIS-004]
    controls: [CTRL-MIS-001]
  task_envelope:
    requirements: [AG-ORC-002]
    controls: [CTRL-TOL-001]
  claim_ledger:
    requirements: [AG-QUA-002, AG-MIS-005]
    controls: [CTRL-QUA-001, CTRL-CTX-003]
    earned_by: [claims.used_unproved]
    note: AG-MIS-005 because a hypothesis cannot be used as if it were proven.
  evidence_pack:
    requirements: [AG-MIS-003, AG-QUA-001, AG-QUA-006]
    controls: [CTRL-MIS-001, CTRL-QUA-002]
  acceptance_record:
    requirements: [AG-QUA-003, AG-QUA-007]
    controls: [CTRL-QUA-003]
    note: AG-QUA-007 in part, since a verdict opens no incident.
  retention_registry:
    requirements: [AG-RET-001, AG-RET-002, AG-RET-003, AG-RET-004, AG-RET-005]
    strict_requirements: [AG-OBS-005]
    controls: [CTRL-RET-001, CTRL-RET-002, CTRL-INC-001]
    earned_by: [retention.record_uncovered]
    note: AG-OBS-005 from N4, where journals, incidents and waivers each need an entry.
  tool_registry:
    requirements: [AG-TOL-001, AG-TOL-003, AG-TOL-005]
    controls: [CTRL-TOL-001, CTRL-OBS-001]
    note: AG-TOL-005 as a policy only. The failures themselves are not collected.
  incident_registry:
    requirements: [AG-INC-001, AG-INC-002, AG-INC-003]
    controls: [CTRL-INC-001, CTRL-EVL-001]
  risk_control_matrix:
    requirements: [AG-AUD-003, AG-QUA-005]
    controls: [CTRL-PAT-001]
  llm_provider_registry:
    requirements: [AG-LLM-001, AG-LLM-002, AG-LLM-005, AG-LLM-006]
    controls: [CTRL-MOD-001, CTRL-SEC-001, CTRL-MOD-002]
    note: AG-LLM-006 in part. A provider can be disabled, but a model cannot be marked as retired.
  compliance_declaration:
    requirements: [AG-AUD-001]
    controls: [CTRL-OBS-001]
    note: Through its Traceability section.
  task_board:
    requirements: [AG-ORC-001]
    controls: [CTRL-MIS-001]
  knowledge_source_registry:
    requirements: [AG-CTX-002, AG-CTX-005]
    controls: [CTRL-CTX-001, CTRL-SRC-001, CTRL-RET-002]
    note: AG-CTX-005 in part. A stale source is shown as stale, and is not blocked.
  memory_policy:
    requirements: [AG-CTX-003, AG-CTX-004, AG-CTX-006, AG-CTX-007, AG-RET-008]
    controls: [CTRL-CTX-003, CTRL-RET-001]
  context_contract:
    requirements: [AG-CTX-001, AG-CTX-010]
    controls: [CTRL-CTX-001, CTRL-CTX-002]
  decision_graph:
    requirements: [AG-ORC-006]
    controls: [CTRL-QUA-003]
  hook_registry:
    requirements: [AG-TOL-006, AG-DYN-002, AG-DYN-005]
    controls: [CTRL-PAT-001]
  orchestration_policy:
    requirements: [AG-ORC-003, AG-ORC-004, AG-QUA-004]
    controls: [CTRL-QUA-001, CTRL-AUT-001, CTRL-OBS-001]
    note: AG-ORC-004 through the wip block. Handoffs are declared, not observed.
  evidence_gates:
    requirements: [AG-QUA-008]
    controls: [CTRL-QUA-003]
  pattern_catalog:
    requirements: [AG-PAT-001, AG-PAT-002, AG-PAT-004]
    controls: [CTRL-PAT-001]
    note: In part. An entry has no field for its problem, its anti-pattern or its successor.
  capability_registry:
    requirements: [AG-DYN-001, AG-DYN-002, AG-DYN-003, AG-DYN-004, AG-DYN-005]
    controls: [CTRL-PAT-001]
  runtime_surface_registry:
    requirements: [AG-TOL-007, AG-RET-006]
    controls: [CTRL-OBS-001]
  compliance_score:
    requirements: [AG-AUD-004]
    controls: [CTRL-PAT-001]
    note: In part. It holds the thresholds, and `standard audit` gives the report.
  accepted_risks:
    requirements: [AG-AUD-002]
    controls: [CTRL-QUA-003]
    note: In part. No compensating control is asked for.
  waivers:
    requirements: [AG-AUD-002]
    controls: [CTRL-QUA-003]
    note: In part. No compensating control is asked for.
  observability_policy:
    requirements: [AG-OBS-001, AG-OBS-002]
    controls: [CTRL-OBS-001, CTRL-OBS-002]
  blast_radius_policy:
    requirements: [AG-TOL-002]
    controls: [CTRL-TOL-002, CTRL-DRY-001]
  privilege_boundary:
    requirements: [AG-TOL-004]
    controls: [CTRL-SEC-003, CTRL-SEC-001]
  remote_hygiene:
    requirements: [AG-CTX-002]
    controls: [CTRL-SRC-001]
  memory_integrity:
    requirements: [AG-CTX-008, AG-INC-005]
    controls: [CTRL-CTX-003, CTRL-RET-001]
  cost_registry:
    requirements: [AG-INC-004, AG-OBS-004]
    controls: [CTRL-SLO-001]
  prompt_version_log:
    requirements: [AG-LLM-003]
    controls: [CTRL-EVL-001]
    note: It says what evaluations must track, and holds none.
  doc_graph_pipeline:
    requirements: [AG-CTX-011]
    controls: [CTRL-CTX-003]
  workflow_state_manifest:
    requirements: [AG-QUA-008]
    controls: [CTRL-QUA-003]
  prompt_firewall:
    requirements: []
    controls: [CTRL-SEC-002]
    reason: The norm has this control, but no requirement cites it.
  visual_evidence:
    requirements: []
    controls: [CTRL-UI-001]
    reason: The norm has this control, but no requirement cites it.
  browser_tool_contract:
    requirements: []
    controls: [CTRL-UI-001]
    reason: The norm has this control, but no requirement cites it.
  cluster_action_policy:
    requirements: []
    controls: [CTRL-DRY-002]
    reason: The norm has this control, but no requirement cites it.
  rule_packs:
    requirements: []
    controls: []
    reason: It applies other obligations, and the norm never asks for it as evidence.
  remediation_plan:
    requirements: []
    controls: []
    reason: It schedules corrections, and the norm never asks for it as evidence.
  compression_gate:
    requirements: []
    controls: []
    reason: The nearest requirement, AG-CTX-012, is about the size of the budget and not about what survives.
  runtime_provider_contract:
    requirements: []
    controls: []
    reason: The nearest requirement, AG-TOL-007, asks for a registry and not for a lifecycle.
  decision_council:
    requirements: []
    controls: []
    reason: No requirement or control speaks of a council.
  merge_lane:
    requirements: []
    controls: []
    reason: No requirement or control speaks of merge failures.
  guardrail_contract:
    requirements: []
    controls: []
    reason: No requirement or control speaks of a guardrail contract.
  workspace_isolation:
    requirements: []
    controls: []
    reason: No requirement or control speaks of isolated workspaces.
  environment_policy:
    requirements: []
    controls: []
    reason: No requirement or control speaks of a policy for each environment.
  flow_dsl_manifest:
    requirements: []
    controls: []
    reason: No requirement or control speaks of a language for flows.
  k8s_agent_manifest:
    requirements: []
    controls: []
    reason: No requirement or control speaks of agents on Kubernetes.

# Journals that every profile keeps. They have no template: commands write them.
records:
  mission_ledger:
    requirements: [AG-ORC-001, AG-ORC-006]
    controls: [CTRL-MIS-001, CTRL-QUA-003]
    earned_by: [ledger.line_invalid, board.ledger_mismatch]
    note: The gate refuses a task that neither the ledger nor the board knows.
  event_log:
    requirements: [AG-ORC-005]
    controls: [CTRL-OBS-003]
    note: Each message has an origin, and `events audit` reports authority that no user gave.
  trace_journal:
    requirements: [AG-LLM-004]
    controls: [CTRL-OBS-001]
    earned_by: [dispatch.cost_slo]
    note: Only calls that go through Grimoire's dispatch are seen.
  runtime_journal:
    requirements: [AG-OBS-003]
    controls: [CTRL-OBS-003]
    note: "`events audit` names each closed task that lacks a context, test or verdict event."
