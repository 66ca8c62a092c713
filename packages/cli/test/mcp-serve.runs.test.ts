import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished, test } from "vitest";
import { BUGGY, cart, FIXED, idsOf, testCommand } from "#testing/cart.ts";
import { enrolled } from "#testing/enrolled.ts";
import { FORGED, servePages } from "./loopback.ts";
import { DIST, install } from "./run.ts";

async function connect(project, flags = [], options = {}) {
  const client = new Client({ name: "test", version: "1.0.0" }, options);
  const args = [`${DIST}/grimoire.cjs`, "mcp", "serve", ...flags];
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args, cwd: project.root, env: project.env }),
  );
  onTestFinished(() => client.close());
  const raw = (name, input = {}) => client.callTool({ name, arguments: input });
  async function call(name, input = {}) {
    const { isError, content, structuredContent } = await raw(name, input);
    expect(isError, content[0].text).toBeFalsy();
    expect(JSON.parse(content[0].text)).toEqual(structuredContent.result);
    return structuredContent.result;
  }
  return { client, raw, call };
}

const lettersOf = ({ readOnlyHint, destructiveHint, idempotentHint, openWorldHint }) =>
  [readOnlyHint, destructiveHint, idempotentHint, openWorldHint]
    .map((hint, index) => ({ true: "RDIO"[index], false: "-" })[hint])
    .join("");

test.each([
  ["a handshake", {}],
  ["the stateless revision", { versionNegotiation: { mode: { pin: "2026-07-28" } } }],
])("lists its tools, with all four hints, over %s", async (_, options) => {
  const { client, call } = await connect(await enrolled(), [], options);
  const { tools } = await client.listTools();
  expect(Object.fromEntries(tools.map(({ name, annotations }) => [name, lettersOf(annotations)]))).toEqual({
    grimoire_excuse: "----",
    grimoire_standard_verify: "R-I-",
    grimoire_standard_audit: "R-I-",
    grimoire_standard_score: "--I-",
    grimoire_standard_gate: "----",
    grimoire_providers_status: "R-I-",
    knowledge_search: "R-I-",
    grimoire_web_fetch: "---O",
    task_add: "----",
    task_list_ready: "R-I-",
    task_show: "R-I-",
    task_claim: "-D--",
    task_update: "-D--",
    task_context: "--I-",
  });
  expect(tools.find(({ name }) => name === "task_claim").inputSchema.required).toEqual(["task_id"]);
  expect(await call("task_list_ready")).toMatchObject({ count: 0 });
});

test("read-only tools say what the CLI says, and write nothing", async () => {
  const project = await cart();
  project.remove("_grimoire/standard/mission-brief.md");
  project.write({ "otters.md": "Otters swim." });
  const { sh, json } = install(project);
  const { client, call } = await connect(project);
  const everything = () => sh("find . ../home -type f -exec cksum {} + | sort").stdout;
  const before = everything();
  const results = {};
  for (const { name, annotations } of (await client.listTools()).tools) {
    if (annotations.readOnlyHint)
      results[name] = await call(name, { project_path: "", ...(name === "knowledge_search" && { query: "otters" }) });
  }
  expect(everything()).toBe(before);
  expect(results.knowledge_search).toEqual(json("standard knowledge search otters").result);
  expect(results.knowledge_search.results).toMatchObject([{ path: "otters.md", excerpt: "Otters swim." }]);
  expect(results.grimoire_standard_verify).toEqual(json("standard verify").result);
  expect(results.grimoire_standard_audit).toMatchObject({ ok: false, checks: results.grimoire_standard_verify.checks });
  expect(results.grimoire_standard_audit.remediation_actions[0].action).toBe("generate_missing_artifact");
});

test("an agent takes a task to review, and cannot accept it", async () => {
  const project = await cart({ profile: "starter", files: { "src/cart.js": BUGGY } });
  const { call } = await connect(project);
  const task = { task_id: "T-2" };
  const update = (action, more) => call("task_update", { ...task, action, ...more });

  await call("task_add", { id: "T-2", title: "Totals", acceptance: ["the discount test passes"], ready: true });
  expect((await call("task_list_ready")).tasks).toMatchObject([{ id: "T-2", owner: "mcp-agent" }]);
  expect(await call("task_claim", task)).toMatchObject({ ok: true, status: "in_progress" });
  expect(await call("task_claim", { ...task, actor: "other" })).toMatchObject({ ok: false, blocked: true });
  expect((await call("task_context", task)).context_bundle.task_summary.title).toBe("Totals");
  expect(idsOf(await call("grimoire_standard_gate", task))).toContain("acceptance.test_run_failed");

  project.write({ "src/cart.js": FIXED });
  await update("prove", { criterion: "AC-001", test: "applies the discount" });
  await update("assert", { claim: "Discounts are subtracted", proof: "src/cart.js:1" });
  expect(await call("grimoire_standard_gate", task)).toMatchObject({ ok: true, test_run: { ran: true } });
  expect(await update("move", { to: "review" })).toMatchObject({ ok: true, status: "review" });
  expect(idsOf(await update("close"))).toContain("gate.review_gate_missing");
  expect(await update("block", { reason: "Waiting for a review" })).toMatchObject({ status: "blocked" });
  expect((await call("grimoire_standard_score", task)).score).toBeGreaterThan(0);
});

test("a call that cannot be evaluated is an error with a remedy, and the server goes on", async () => {
  const { raw, call } = await connect(await enrolled(), ["--project-root", "."]);
  for (const [name, input, code] of [
    ["task_show", { task_id: "T-9" }, "unknown_task"],
    ["task_update", { task_id: "bootstrap", action: "move" }, "usage"],
    ["grimoire_standard_verify", { project_path: "../home" }, "path_outside_root"],
  ]) {
    const { isError, content } = await raw(name, input);
    expect([isError, JSON.parse(content[0].text).error]).toMatchObject([true, { code, remedy: expect.any(String) }]);
  }
  expect((await call("task_show")).id).toBe("bootstrap");
});

test("only whoever starts the server allows a private host", async () => {
  const [project, host] = [await enrolled(), await servePages({ "/": FORGED })];
  const url = `http://${host}/`;
  const closed = await connect(project);
  expect(await closed.call("grimoire_web_fetch", { url })).toMatchObject({ exit_code: 1, status: null });
  expect((await closed.raw("grimoire_web_fetch", { url, allow_hosts: [host] })).isError).toBe(true);

  const open = await connect(project, ["--allow-host", host]);
  const { nonce, ...page } = await open.call("grimoire_web_fetch", { url });
  expect(page).toMatchObject({ exit_code: 0, tampering: true });
  expect(project.read("_grimoire-output/events/runtime-journal.jsonl")).toContain(nonce);
});

test("a long gate sends progress", async () => {
  const { client } = await connect(await cart({ profile: "starter", files: testCommand("sleep 6") }));
  const beats = [];
  const { structuredContent } = await client.callTool(
    { name: "grimoire_standard_gate", arguments: {} },
    { onprogress: (beat) => beats.push(beat) },
  );
  expect([beats[0].progress, structuredContent.result.test_run.ran]).toEqual([5, true]);
});
