import { expect, test } from "vitest";
import { emptied, projectWith, testArtifact, without } from "../../test/registries.ts";
import { checkFirewallPresent } from "./prompt-firewall.ts";

testArtifact("prompt_firewall", {
  refused: [
    ["firewall.isolation_disabled", "error", "isolate", "content: true", "content: false"],
    ["firewall.override_allowed", "error", "$schema", ...without("instruction_override_blocked")],
    ["firewall.no_sources", "error", "untrusted_sources", ...emptied("untrusted_sources")],
    ["firewall.source_not_quarantined", "error", "id: web", "quarantine: true", "quarantine: false"],
    ["firewall.plan_not_frozen", "error", "plan_then_execute", /$/, "plan_then_execute: {actions_outside_plan: ask}"],
    [
      "firewall.plan_deviation_allowed",
      "error",
      "plan_then_execute",
      /$/,
      "plan_then_execute: {freeze_plan_before_untrusted_read: true}",
    ],
    ["firewall.schema", "error", "isolate", "content: true", "content: TODO"],
  ],
});

test.each([
  ["orchestrated", []],
  ["governed", [{ id: "firewall.artifact_missing", severity: "warning", line: 1 }]],
  ["production", []],
])("an absent firewall on %s", async (profile, expected) => {
  expect(await projectWith({}, profile).findings(checkFirewallPresent)).toMatchObject(expected);
});
