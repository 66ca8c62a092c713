import type { Entries } from "../entry.ts";

export const PATTERN_CHECKS = {
  "patterns.id_duplicate": {
    severity: "error",
    explanation: "Two entries of the pattern catalogue share an id, so only one of them would be shown.",
    message: "The pattern {id} is listed twice.",
    remedy: "Remove or rename one of the two entries.",
  },
  "patterns.unknown_category": {
    severity: "error",
    explanation: "A pattern's category is not one that the catalogue declares.",
    message: "{id} has the category {category}, which is not under categories.",
    remedy: "Use one of the file's categories, or add this one to them.",
  },
  "patterns.unknown_maturity": {
    severity: "warning",
    explanation: "A pattern's maturity is the first profile that expects it, and this one names no profile.",
    message: "{id} has the maturity {maturity}, which is not a profile.",
    remedy: "Use one of: {profiles}.",
  },
  "patterns.catalog_ref_unknown": {
    severity: "error",
    explanation: "A pattern cites a code that the norm's own catalogue does not have.",
    message: "{id} cites {codes}, which the norm's catalogue does not have.",
    remedy: "Use a code of the norm, such as GOV-09, or remove it.",
  },
  "tools.blast_radius_allowlist_empty": {
    severity: "error",
    explanation: "A network limit is set to allowlist and lists no host, so it says nothing of what may be reached.",
    message: "{id} has an allowlist with no host.",
    remedy: "Fill in network_allowlist, or set network to deny.",
  },
  "tools.blast_radius_production_allow": {
    severity: "strict",
    explanation: "A tool may change production with no rehearsal (AG-TOL-002).",
    message: "{id} may touch production freely.",
    remedy: "Set production_touch to deny or dry-run.",
  },
  "tools.blast_radius_writable_outside_root": {
    severity: "error",
    explanation: "A writable path leads outside the project, directly or through a symbolic link.",
    message: "{id} may write to {writable}, which is outside the project.",
    remedy: "Use a path inside the project.",
  },
  "cost.no_pricing": {
    severity: "warning",
    explanation: "The cost registry prices no model, so its budgets cannot be applied.",
    message: "No model has a price.",
    remedy: "Add each model that the project calls under pricing.",
  },
  "visual.missing_artifact_kinds": {
    severity: "error",
    explanation: "Interface evidence needs both a screenshot and the DOM (CTRL-UI-001).",
    message: "required_artifact_kinds lacks {kinds}.",
    remedy: "Add {kinds} to required_artifact_kinds.",
  },
  "env.production_unguarded": {
    severity: "error",
    explanation: "The environment policy lets an agent act in production with neither a dry run nor an approval.",
    message: "Production asks for neither a dry run nor an approval.",
    remedy: "Set dry_run or approval to true under production.",
  },
  "promptver.tracking_incomplete": {
    severity: "warning",
    explanation: "An evaluation cannot be repeated unless the versions of its prompt and provider are known.",
    message: "track lacks {kinds}.",
    remedy: "Add {kinds} to track.",
  },
  "wsm.initial_undeclared": {
    severity: "error",
    explanation: "A workflow starts in a state that it does not declare.",
    message: "The initial state {state} is not under states.",
    remedy: "Use one of the file's states, or add this one to them.",
  },
  "wsm.transition_invalid": {
    severity: "error",
    explanation: "A workflow's transition leaves or enters a state that it does not declare.",
    message: "A transition names {state}, which is not under states.",
    remedy: "Use one of the file's states, or add this one to them.",
  },
} as const satisfies Entries;
