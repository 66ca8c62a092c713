import type { Entries } from "../entry.ts";

export const DECLARATION_ENTRIES = {
  "mission.project_missing": {
    severity: "warning",
    explanation: "The brief says which project it is about.",
    message: "The brief names no project.",
    remedy: 'Fill in the bullet "- Project:".',
  },
  "mission.profile_missing": {
    severity: "error",
    explanation: "The brief names the profile that the project is verified against.",
    message: "The brief does not select the profile {profile}.",
    remedy: 'Write the bullet "- Selected profile: `{profile}`".',
  },
  "mission.upstream_missing": {
    severity: "warning",
    explanation: "The brief cites the norm that it applies.",
    message: "The brief does not cite the norm.",
    remedy: 'Write the bullet "- Upstream standard reference: {norm}".',
  },
  "mission.objective_missing": {
    severity: "warning",
    explanation: "A mission states its goal (AG-MIS-001).",
    message: "The brief states no objective.",
    remedy: 'Say after "- Objective:" what the project is for.',
  },
  "mission.scope_missing": {
    severity: "warning",
    explanation: "A mission says what is in and out of its scope (AG-MIS-002).",
    message: "The brief has nothing under {label}.",
    remedy: 'Fill in the bullet "- {label}:".',
  },
  "compliance.profile_mismatch": {
    severity: "error",
    explanation: "The declaration claims another profile than the one that the project is verified against.",
    message: "The declared profile is not {profile}.",
    remedy: 'Write the bullet "- Declared profile: `{profile}`".',
  },
  "compliance.level_overstated": {
    severity: "strict",
    explanation: "The declaration claims a level above its profile's.",
    message: "The level claimed is above the profile's, which is N{level}.",
    remedy: 'Write the bullet "- Level reached: N{level}".',
  },
  "compliance.owner_missing": {
    severity: "warning",
    explanation: "Someone answers for the declaration.",
    message: "The declaration has no owner.",
    remedy: 'Fill in the bullet "- Declaration owner:".',
  },
  "compliance.unknown_status": {
    severity: "warning",
    explanation: "A row of the declaration has not been assessed.",
    message: "A status still reads unknown.",
    remedy: "Give each row its real status, or remove it.",
  },
  "compliance.traceability_missing": {
    severity: "warning",
    explanation: "Declared conformance points at its requirements, evidence and verdict (AG-AUD-001).",
    message: "The declaration has no Traceability section.",
    remedy:
      'Add "## Traceability" with the bullets Matrix, Level reached and Last verdict. If the file is unedited, this does it: grimoire up {root}',
  },
  "compliance.verdict_missing": {
    severity: "warning",
    explanation: "On strict profiles, the declaration records the last verdict that its owner has read (AG-AUD-001).",
    message: "The declaration records no verdict.",
    remedy: 'Write the date and result of this verification after "- Last verdict:".',
  },
  "profile.environment_missing": {
    severity: "warning",
    explanation: "On strict profiles, the declaration or the brief says in which environments agents act.",
    message: "Nothing says in which environments agents act.",
    remedy: 'Fill in the bullet "- Environments:".',
  },
  "profile.workspace_missing": {
    severity: "warning",
    explanation: "On strict profiles, the declaration or the brief says where agents may write.",
    message: "Nothing says where agents may write.",
    remedy: 'Fill in the bullet "- Workspace:".',
  },
  "profile.telemetry_missing": {
    severity: "warning",
    explanation: "On strict profiles, the declaration or the brief says where agents' actions are recorded.",
    message: "Nothing says where agents' actions are recorded.",
    remedy: 'Fill in the bullet "- Telemetry:".',
  },
  "profile.dry_run_missing": {
    severity: "warning",
    explanation: "On production, the declaration or the brief says how a risky action is rehearsed.",
    message: "Nothing says how a risky action is rehearsed.",
    remedy: 'Fill in the bullet "- Dry-run:".',
  },
  "profile.rollback_missing": {
    severity: "warning",
    explanation: "On production, the declaration or the brief says how a bad change is undone.",
    message: "Nothing says how a bad change is undone.",
    remedy: 'Fill in the bullet "- Rollback:".',
  },
  "profile.slo_missing": {
    severity: "warning",
    explanation: "On production, the declaration or the brief says which service objectives apply.",
    message: "Nothing says which service objectives apply.",
    remedy: 'Fill in the bullet "- SLO:".',
  },
} as const satisfies Entries;
