import { testArtifact } from "../../test/registries.ts";

testArtifact("compliance_declaration", {
  refused: [
    ["compliance.profile_mismatch", "error", "Declared profile", "`production`", "`governed`"],
    ["compliance.owner_missing", "warning", "Declaration owner", "test-user", "TBD"],
    ["compliance.unknown_status", "warning", "Backups", /$/, "\n| Item | Status |\n|---|---|\n| Backups | Unknown |\n"],
    ["compliance.traceability_missing", "warning", "# Compliance", "## Traceability", "Traceability"],
    ["compliance.verdict_missing", "warning", "Last verdict", "verdict: stated", "verdict:"],
    ["compliance.verdict_missing", "warning", "# Compliance", "- Last verdict: stated", ""],
    ["compliance.level_overstated", "error", "Level reached", "N1", "N6"],
    ["profile.environment_missing", "warning", "Environments", "Environments: stated", "Environments:"],
    ["profile.workspace_missing", "warning", "Workspace", "this repository", "TODO"],
    ["profile.telemetry_missing", "warning", "# Compliance", /- Telemetry.*/, "We like telemetry."],
    ["profile.dry_run_missing", "warning", "Dry-run", "Dry-run: stated", "Dry-run: -"],
    ["profile.rollback_missing", "warning", "Rollback", "Rollback: stated", "Rollback:"],
    ["profile.slo_missing", "warning", "# Compliance", "- SLO:", "- Slogan:"],
  ],
  allowed: [["- Rollback: stated", "| Topic | Answer |\n|---|---|\n| Rollback plan | Revert the commit |\n"]],
});
