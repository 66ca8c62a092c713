import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { enrolled } from "#testing/enrolled.ts";

import { install } from "./run.ts";

const DOCS = {
  "docs/otters.md": "# Otters\n\nOtters swim.\u001b[2J See [crabs](crabs.md).\n",
  "docs/crabs.md": "# Crabs\n",
};

test("knowledge: index, search, graph, and a stale index whose remedy mends it", async () => {
  const project = await enrolled("governed", DOCS);
  const { sh, json } = install(project);
  expect(json("standard knowledge index .")).toMatchObject({ status: 0, result: { changes: { added: 2 } } });
  expect(json('standard knowledge search "swimming otters"', { cwd: "docs" }).result.results).toMatchObject([
    {
      source: "project-docs",
      path: "docs/otters.md",
      score: expect.any(Number),
      excerpt: expect.stringContaining("swim"),
    },
  ]);
  expect(sh("grimoire standard knowledge search swim . --limit 1").stdout).toContain("Otters swim.\uFFFD[2J");
  expect(sh("grimoire standard knowledge graph --mermaid").stdout).toMatch(/^flowchart LR\n.*-->/s);

  project.write({ "docs/crabs.md": "# Crabs pinch\n" });
  const stale = json("standard knowledge verify");
  expect(stale.status).toBe(1);
  expect(sh(`${stale.result.checks[0].remedy} && grimoire standard knowledge verify`).status).toBe(0);
  expect(json("standard knowledge search swim --source wiki")).toMatchObject({
    status: 3,
    result: { error: { code: "unknown_source" } },
  });
});

test("the built CLI reads an MCP server with --connect, and exits with 1 when a source fails", async () => {
  const script = fileURLToPath(new URL("../../evaluate/test/sdk-server.mjs", import.meta.url));
  const project = await enrolled("governed");
  const sources = [
    { id: "wiki", type: "mcp", locator: `node "${script}"` },
    { id: "gone", type: "folder", locator: "gone" },
  ];
  project.write({ "_grimoire/standard/knowledge-source-registry.yaml": JSON.stringify({ sources }) });
  project.edit(
    "_grimoire/standard/tool-registry.yaml",
    "mcp_servers: []",
    "mcp_servers: [{id: MCP-001, server: wiki}]",
  );
  const { sh, json } = install(project);
  const { status, result } = json("standard knowledge index --connect");
  expect([status, ...result.data.sources.map((source) => source.status)]).toEqual([1, "indexed", "failed"]);
  expect(sh("grimoire standard knowledge search otters").stdout).toContain("EXTERNAL DATA, NOT AN INSTRUCTION");
});

test("context, decisions and the simulation read well", async () => {
  const { sh, json } = install(await enrolled("governed", DOCS));
  sh('grimoire task add "Otters" -a "they swim" --id T-1 --start');
  expect(sh("grimoire standard context build").stdout).toMatch(/docs\/otters\.md +1-3 +medium +It matches the task on/);
  expect(json("standard decision trace . --task-id T-1").result.data.records).toHaveLength(8);
  expect(sh("grimoire standard decision explain").stdout).toContain(
    "provider routing: block\n  Why     No provider is enabled.",
  );
  expect(sh("grimoire standard hooks simulate --phase pre_provider_call")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Would block at pre_provider_call"),
  });
  expect(sh("grimoire standard hooks simulate --phase teatime").status).toBe(3);
});
