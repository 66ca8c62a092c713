import { testArtifact } from "../../test/registries.ts";

testArtifact("capability_registry", {
  start: [
    [
      "capabilities: []",
      "capabilities:\n  - {id: CAP-002, kind: hook, gap: Needed, durability: ephemeral, expires_at: 2031-01-01, status: draft}",
    ],
  ],
  refused: [
    ["capabilities.none", "warning", "reviewed_on", /reviewed_on: .*/s, 'reviewed_on: ""'],
    ["capabilities.gap_missing", "error", "CAP-002", "gap: Needed", "gap: ''"],
    [
      "capabilities.durability_invalid",
      "error",
      "CAP-002",
      /ephemeral, expires_at: 2031(.*)/,
      "eternal, expires_at: 2031$1\nallowed: {durabilities: [eternal]}",
    ],
    ["capabilities.ephemeral_without_expiry", "error", "CAP-002", "2031-01-01", "TODO"],
    ["capabilities.expired", "error", "CAP-002", "2031-01-01", "2030-06-15T11:59:00Z"],
    [
      "capabilities.promotion_unjustified",
      "error",
      "CAP-002",
      "ephemeral, expires_at: 2031-01-01",
      "durable, promoted_from: CAP-001, promotion: {usage: Daily}",
    ],
    ["capabilities.kind_unknown", "warning", "CAP-002", "kind: hook", "kind: wand"],
    ["capabilities.status_unknown", "warning", "CAP-002", ", status: draft", ""],
    ["capabilities.schema", "error", "CAP-002", "gap: Needed", "gap: [Needed]"],
  ],
  allowed: [
    ["2031-01-01, status: draft", "2020-01-01, status: retired"],
    ["2031-01-01", "30 days after the migration"],
    [
      "ephemeral, expires_at: 2031-01-01",
      "durable, promoted_from: CAP-001, promotion: {usage: 12, value: Saves a day, validation: test-user}",
    ],
  ],
});
