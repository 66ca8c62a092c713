import { readdirSync, readFileSync } from "node:fs";
import { formatReport, verifyProfile } from "@grimoire/standard";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { enrolled } from "#testing/enrolled.ts";
import { runTests } from "../gate/run-tests.ts";
import { addTask } from "../tasks/add.ts";
import { acceptTask } from "../tasks/close.ts";
import { proveCriterion } from "../tasks/prove.ts";
import { auditProfile } from "./audit.ts";
import { remoteName } from "./audit-origin.ts";
import { scoreProfile } from "./score.ts";

const EVIDENCE = "_grimoire-output/evidence/T-1";
const TRACES = "_grimoire-output/traces/traces.jsonl";

/** T-1 has a criterion proven by a test, and one by a file. */
async function proven() {
  const project = await enrolled("starter", {
    "package.json": JSON.stringify({ scripts: { test: "node --test" } }),
    "cart.test.js": 'require("node:test")("adds up", () => {});\n',
    "notes.md": "Prices are in cents.\n",
  });
  const task = { ...project.options, taskId: "T-1" };
  await addTask({
    ...project.options,
    id: "T-1",
    title: "Totals",
    acceptance: ["It adds up", "It is noted"],
    start: true,
  });
  await runTests(task);
  await proveCriterion({ ...task, criterion: "AC-001", test: "adds up", preserves: true });
  await proveCriterion({ ...task, criterion: "AC-002", proof: "notes.md:1" });
  const audited = async () => (await auditProfile(project.options)).tasks.find(({ id }) => id === "T-1");
  return { ...project, task, audited };
}

const verdicts = ({ criteria }) => criteria.map(({ verdict, problem }) => problem ?? verdict);

function dispatch(task, day, resolved, cost) {
  const ids = { id: "T", run_id: "r", workflow_instance_id: "w", mission_id: "m", task_id: task, recipe_id: "r" };
  const tags = ["dispatch.outcome", `replay:${task}`, `resolved:${resolved}`];
  const usage = { estimated_cost_usd: cost };
  return `${JSON.stringify({ ...ids, outcome: "success", started_at: `${day}T10:00:00Z`, tags, token_usage: usage })}\n`;
}

test("agrees with verify and the score, fits its schema, and writes nothing", async () => {
  const project = await enrolled("governed", { ".mcp.json": '{"mcpServers":{"tracker":{"command":"tracker"}}}' });
  project.commit();
  const audit = await auditProfile(project.options);
  expect(project.git("status", "--porcelain")).toBe("");

  const { schema, warnings, ...verified } = await verifyProfile(project.options);
  expect(audit).toMatchObject({ ...verified, ok: false, dispatch: { overall: null }, unavailable: [] });
  expect(await scoreProfile(project.options)).toMatchObject(audit.score);
  expect(audit.mcp.servers).toMatchObject([{ name: "tracker", declared: false }]);
  expect(audit.traceability.verdicts.tool_registry).toBe("error");

  const folder = new URL("../../../../schemas/results/", import.meta.url);
  const schemas = readdirSync(folder).map((name) => [name, JSON.parse(readFileSync(new URL(name, folder), "utf8"))]);
  const ajv = new Ajv({ strict: false, schemas: Object.fromEntries(schemas) });
  expect(ajv.validate("audit-report.schema.json", audit) || ajv.errors).toBe(true);
});

test("a proof holds only while the files and the run bear it out", async () => {
  const { audited, edit, remove } = await proven();
  expect(await audited()).toMatchObject({
    criteria: [{ verdict: "proven", proof: "test (preserves): adds up" }, { verdict: "proven" }],
    run: { outcome: "green", seal: "trusted", fresh: true, collected: 1 },
  });

  remove("notes.md");
  expect(verdicts(await audited())).toEqual([
    "the project changed after the recorded run",
    "there is no notes.md inside the project",
  ]);

  edit(`${EVIDENCE}/test-run.json`, '"collected": 1', '"collected": 100');
  expect(await audited()).toMatchObject({
    criteria: [{ verdict: "unconfirmed", problem: "the recorded run was edited" }, {}],
    run: { outcome: "tampered", collected: null },
  });

  remove(`${EVIDENCE}/test-run.json`);
  edit(`${EVIDENCE}/acceptance-record.md`, /(notes.md:1 *\| *)passed/, "$1failed");
  expect(verdicts(await audited())).toEqual(["no test run is recorded", "failed"]);

  edit(`${EVIDENCE}/acceptance-record.md`, /^/, "<<<<<<< ours\n=======\n>>>>>>> theirs\n");
  const unreadable = await audited();
  expect([...verdicts(unreadable), unreadable.problem]).toEqual([
    "unproven",
    "unproven",
    expect.stringContaining("cannot be read"),
  ]);
});

test("later work does not unprove an accepted task", async () => {
  const { audited, task, write } = await proven();
  expect((await acceptTask({ ...task, by: "platform-team" })).refusals).toEqual([]);
  write({ "later.js": "" });
  const accepted = await audited();
  expect(accepted).toMatchObject({ accepted_by: "platform-team", run: { fresh: null } });
  expect(verdicts(accepted)).toEqual(["proven", "proven"]);
});

test("a broken registry makes its section unknown, never empty", async () => {
  const project = await enrolled("governed");
  project.write({ "_grimoire/standard/tool-registry.yaml": "mcp_servers: [" });
  const audit = await auditProfile(project.options);
  expect(audit).toMatchObject({ ok: false, mcp: null, unavailable: [{ section: "mcp" }] });
  for (const format of ["html", "markdown"]) expect(formatReport(audit, { format })).toContain("Could not be read.");
});

test.each([
  ["no dispatch", [], ["No dispatch is recorded"], 0],
  [
    "no price and no repeat",
    [["a", "2026-03-01", true]],
    ["No known cost", "Not evaluated", "1 call without a price"],
    0,
  ],
  [
    "a price missing",
    [
      ["a", "2026-03-01", true, 1.5],
      ["a", "2026-03-03", false],
    ],
    ["≥ $1.50", "2026-03-03: unknown cost", "2026-03-02: $0.00, 0 of 0", "pass^1: 50%", "pass^2: 0%"],
    2,
  ],
  [
    "days far apart",
    [
      ["a", "2020-01-01", true, 9],
      ["b", "2026-03-03", true, 1],
    ],
    ["30 days in UTC, to 2026-03-03"],
    1,
  ],
])("the charts are honest about %s", async (_, records, expected, charts) => {
  const project = await enrolled("starter", { [TRACES]: records.map((record) => dispatch(...record)).join("") });
  const page = formatReport(await auditProfile(project.options), { format: "html" });
  for (const words of expected) expect(page).toContain(words);
  expect(page.split('class="plot"')).toHaveLength(charts + 1);
  expect(page).not.toMatch(/NaN|undefined|Infinity/);
});

test.each([
  ["https://ci:p@ss@Example.test:8443/shop/api.git/", "example.test/shop/api"],
  ["git@example.test:shop/api.git", "example.test/shop/api"],
  ["ssh://git@example.test/shop/api", "example.test/shop/api"],
  ["/srv/git/api.git", undefined],
  ["file:///srv/git/api.git", undefined],
  ["C:\\git\\api", undefined],
])("the origin %s is the repository %s", (url, name) => expect(remoteName(url)).toBe(name));
