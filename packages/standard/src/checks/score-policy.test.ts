import { testArtifact, without } from "../../test/registries.ts";

testArtifact("compliance_score", {
  refused: [
    ["score.dimensions_missing", "error", "$schema", ...without("dimensions")],
    ["score.dimensions_missing", "error", "dimensions", /: \d+$/gm, ": 0"],
    ["score.dimension_dropped", "error", "dimensions", "  memory_os: 10\n", ""],
    ["score.thresholds_missing", "error", "thresholds", /.*production.*\n/, ""],
    ["score.thresholds_inverted", "warning", "starter", "warn_below: 70", "warn_below: 40"],
    ["score.schema", "error", "memory_os", "memory_os: 10", "memory_os: -10"],
  ],
  allowed: [["memory_os: 10", "memory_os: 0\n  observability_cockpit: 6"]],
});
