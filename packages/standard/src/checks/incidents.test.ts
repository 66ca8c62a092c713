import { expect, test } from "vitest";
import { pathOf, projectWith, testArtifact, without } from "../../test/registries.ts";
import { checkOpenIncidents } from "./incidents.ts";

testArtifact("incident_registry", {
  start: [
    [
      "incidents: []",
      `incidents:
  - {id: INC-007, severity: critical, status: closed, prevention: Tested, containment: Stopped, correction: Undone, memory_purge: aucune, kind: cost}
  - {id: INC-008, severity: low, status: open, containment: Paused, recurrence_of: INC-007, feeds: [hooks]}`,
    ],
  ],
  refused: [
    ["incidents.none", "warning", "reviewed_on", /reviewed_on: .*/s, 'reviewed_on: ""'],
    ["incidents.none", "warning", "reviewed_on", /reviewed_on: .*/s, "reviewed_on: 2099-01-01"],
    ["artifact.date_invalid", "error", "reviewed_on", /reviewed_on: .*/s, "reviewed_on: yesterday"],
    ["incidents.containment_policy_missing", "error", "$schema", ...without("containment")],
    [
      "incidents.containment_action_unknown",
      "error",
      "ignore",
      /on_critical: stop(.*)/s,
      "on_critical: ignore$1allowed: {on_critical: [ignore]}",
    ],
    ["incidents.containment_severities_missing", "error", "critical_severities", "[high, critical]", "[]"],
    ["incidents.containment_escalation_missing", "warning", "escalate_to", "test-user", '""'],
    ["incidents.severity_unknown", "warning", "INC-007", "severity: critical", "severity: awful"],
    ["incidents.status_unknown", "warning", "INC-007", "critical, status: closed", "critical, status: clossed"],
    ["incidents.containment_missing", "error", "INC-007", "containment: Stopped", "containment: TODO"],
    ["incidents.correction_missing", "error", "INC-007", "correction: Undone, ", ""],
    ["incidents.memory_purge_missing", "error", "INC-007", "memory_purge: aucune, ", ""],
    ["incidents.prevention_missing", "error", "INC-007", "closed, prevention: Tested", "Fermé"],
    ["incidents.recurrence_without_feedback", "error", "INC-008", "feeds: [hooks]", "feeds: []"],
    ["incidents.recurrence_unknown", "error", "INC-008", "recurrence_of: INC-007", "recurrence_of: INC-006"],
    ["incidents.critical_open", "error", "INC-008", "severity: low", "severity: élevée"],
    ["incidents.critical_open", "error", "INC-008", "severity: low", "severity: urgent"],
    ["incidents.critical_open", "error", "INC-007", "critical, status: closed", "critical, status: clossed"],
    [
      "incidents.critical_open",
      "warning",
      "INC-008",
      /on_critical: stop(.*)severity: low/s,
      "on_critical: reduce_autonomy$1severity: high",
    ],
    [
      "incidents.critical_open",
      "error",
      "INC-008",
      /\[high, critical\](.*)severity: low/s,
      "[high]$1severity: critical",
    ],
    ["incidents.schema", "error", "incidents:", /^incidents:.*/ms, "incidents: none"],
  ],
  allowed: [
    ["severity: low, status: open", "severity: critical, status: contained"],
    [/^incidents:.*/ms, "incidents: []"],
  ],
});

test.each([
  [
    "an open critical incident",
    "controlled",
    "incidents: [{id: INC-001, severity: critical}]",
    ["incidents.critical_open"],
  ],
  ["a registry that does not parse", "controlled", "incidents: [", ["yaml.invalid"]],
  ["a registry that was deleted", "controlled", undefined, ["artifact.missing"]],
  ["a profile that has no registry", "starter", undefined, []],
  ["a blank registry", "controlled", "incidents: []", []],
])("the gate's view of %s", async (_, profile, text, ids) => {
  const project = projectWith(text ? { [pathOf("incident_registry")]: text } : {}, profile);
  expect(await project.findings(checkOpenIncidents)).toMatchObject(ids.map((id) => ({ id, severity: "error" })));
});
