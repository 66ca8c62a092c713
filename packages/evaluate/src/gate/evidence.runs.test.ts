import { expect, test } from "vitest";
import { cart, idsOf, RECORD, testCommand } from "#testing/cart.ts";
import { proveCriterion } from "../index.ts";

const STANDARD = "_grimoire/standard";
const PACK = "_grimoire-output/evidence/T-1/evidence-pack.md";
const LOG = "_grimoire-output/.runs/evidence/T-1/evidence-log.jsonl";
const lenient = { profile: "orchestrated", files: testCommand("true") };

test.each([
  ["gate.task_envelope_missing", "_grimoire-output/evidence/T-1/task-envelope.md", "task scaffold"],
  ["gate.evidence_pack_missing", PACK, "task scaffold"],
  ["gate.claim_ledger_missing", "_grimoire-output/evidence/T-1/claim-ledger.md", "task scaffold"],
  ["gate.acceptance_record_missing", RECORD, "task scaffold"],
  ["gate.context_bundle_missing", "_grimoire-output/context/T-1/context-bundle.yaml", "task scaffold"],
  ["gate.decision_trace_missing", "_grimoire-output/decisions/T-1/decision-trace.yaml", "task scaffold"],
  ["gate.task_board_missing", `${STANDARD}/task-board.yaml`, "board export"],
  ["gate.memory_policy_missing", `${STANDARD}/memory-policy.yaml`, "standard fix"],
  ["gate.provider_policy_missing", `${STANDARD}/llm-provider-registry.yaml`, "standard fix"],
])("%s names its path and its remedy; an emptied file is no better", async (id, path, remedy) => {
  const project = await cart(lenient);
  project.remove(path);
  const report = await project.plain({ targetState: "review" });
  expect(report.missing).toEqual([id.slice("gate.".length, -"_missing".length)]);
  expect(report.checks.find((check) => check.id === id)).toMatchObject({
    path,
    remedy: expect.stringContaining(remedy),
  });

  for (const text of ["", "TODO\n"]) {
    project.write({ [path]: text });
    expect((await project.plain({ targetState: "review" })).ok).toBe(false);
  }
});

test("a state that owes nothing says so, and runs no test", async () => {
  const report = await (await cart()).strict({ targetState: "proposed" });
  expect(report).toMatchObject({
    ok: true,
    checks: [{ id: "gate.nothing_owed" }],
    test_run: { reason: "state_owes_no_run" },
  });
});

test("acceptance and release are owed even when evidence-gates.yaml asks for less", async () => {
  const project = await cart(lenient);
  project.edit(`${STANDARD}/evidence-gates.yaml`, /^.*(review_to_accepted|accepted_to_released).*\n/gm, "");
  project.remove(`${STANDARD}/retention-registry.yaml`);
  expect(idsOf(await project.plain({ targetState: "released" }))).toEqual(
    expect.arrayContaining([
      "gate.evidence_gate_missing",
      "gate.review_gate_missing",
      "gate.compliance_score_missing",
      "gate.release_authorization_missing",
    ]),
  );
});

test("evidence-gates.yaml can ask for more, and a name that the gate does not know refuses", async () => {
  const project = await cart(lenient);
  const demand = (name) => project.edit(`${STANDARD}/evidence-gates.yaml`, "decision_trace", `${name}, decision_trace`);
  demand("evidence_gate");
  expect((await project.plain()).ok).toBe(true);
  expect(idsOf(await project.plain({ targetState: "review" }))).toEqual(["gate.evidence_gate_missing"]);
  demand("security_scan");
  expect(idsOf(await project.plain({ targetState: "review" }))).toContain("gate.evidence_unknown");
});

test("a card without a criterion or an owner is not ready", async () => {
  const project = await cart(lenient);
  const card = "  - {task_id: 007, title: Bare, status: proposed, acceptance_criteria: [], evidence_pack_ref: x}\n";
  project.edit(`${STANDARD}/task-board.yaml`, /$/, card);
  expect(idsOf(await project.plain({ taskId: "007", targetState: "ready" }))).toEqual(
    expect.arrayContaining(["gate.acceptance_criteria_missing", "gate.owner_or_agent_role_missing"]),
  );
});

test("an unproven criterion is a warning until it is bound, in any letter case", async () => {
  const project = await cart();
  const unproven = async () => (await project.strict()).checks.find(({ id }) => id === "acceptance.criterion_unproven");
  expect((await unproven()).severity).toBe("warning");
  await proveCriterion({ ...project.task, criterion: "ac-001", test: "Applies the discount" });
  expect(await unproven()).toBeUndefined();
});

test("the gate projects the last 12 observed actions into the pack, as text, and keeps them when the log is gone", async () => {
  const project = await cart(lenient);
  const actions = Array.from({ length: 44 }, (_, index) => ({
    type: "bash",
    command: `step${index} now`,
    exit_code: 0,
  }));
  actions.push(
    { type: "file_write", path: "a | b <!-- grimoire:observed-inventory:end -->" },
    { type: "bash", command: "grimoire standard gate check --strict" },
  );
  project.write({ [LOG]: `${actions.map((action) => JSON.stringify(action)).join("\n")}\n{"torn` });
  await project.plain();
  const pack = project.read(PACK);
  expect(pack).toMatch(
    /## Evidence inventory[\s\S]*## Observed inventory[\s\S]*33 earlier actions[\s\S]*## Validation/,
  );
  expect(pack).toContain("| file_write | a \\| b \\<!-- grimoire:observed-inventory:end --> | hook | written |");
  expect(pack).toContain("| step33 |");
  expect(pack).not.toContain("| step32 |");

  await project.plain();
  project.remove(LOG);
  await project.plain();
  expect(project.read(PACK)).toBe(pack);
});

test("of a command line, the pack has only the programs and the exit code", async () => {
  const project = await cart(lenient);
  const lines = [
    ["SHOP_KEY=walrus npm run sync", 0, "npm"],
    ["curl -H 'Cookie: a=walrus' 'https://example.test/?key=walrus' | jq .walrus > walrus.json", 22, "curl, jq"],
    ["uv run --unknown-option walrus pytest", 1, "uv"],
    ["cd walrus && ./walrus/deploy.sh <<EOF\nwalrus\nEOF", 0, "cd, deploy.sh"],
    ["sh -c 'walrus'", 0, "sh"],
    ["export A=walrus", 0, "export"],
    ["A=walrus", 0, "…"],
    ["walrus", 127, "…"],
  ] as const;
  const actions = lines.map(([command, exit_code]) => JSON.stringify({ type: "bash", command, exit_code }));
  project.write({ [LOG]: `${actions.join("\n")}\n` });
  await project.plain();
  const pack = project.read(PACK);
  expect(pack).toContain(lines.map(([, code, shown]) => `| bash | ${shown} | hook | exit ${code} |`).join("\n"));
  expect(pack).not.toContain("walrus");
});
