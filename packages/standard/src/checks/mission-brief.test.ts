import { testArtifact } from "../../test/registries.ts";

testArtifact("mission_brief", {
  refused: [
    ["mission.project_missing", "warning", "Project", "Project: shop", "Project:"],
    ["mission.profile_missing", "error", "Selected profile", "`production`", "`starter`"],
    [
      "mission.profile_missing",
      "error",
      "# Mission brief",
      "- Selected profile: `production`",
      "<!-- - Selected profile: `production` -->",
    ],
    ["mission.upstream_missing", "warning", "Upstream", /reference: .*/, "reference: a blog post"],
    ["mission.objective_missing", "warning", "Objective", "Objective: stated", "Objective: TODO"],
    ["mission.scope_missing", "warning", "In scope", "In scope: stated", "In scope:"],
    ["mission.scope_missing", "warning", "# Mission brief", /- Out of scope.*/, ""],
  ],
  allowed: [
    ["- Selected profile: `production`", "* **Selected profile:** Production"],
    ["In scope: stated", "In scope:\n  - src/"],
    ["- Objective: stated", "| Objective | Outcome |\n|---|---|\n| Sell hats | Hats sold |\n"],
    ["Project: shop", "Project: todo-app"],
  ],
});
