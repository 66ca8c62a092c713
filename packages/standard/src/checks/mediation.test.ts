import { expect, test } from "vitest";
import { pathOf, projectWith } from "../../test/registries.ts";
import { checkMcpServers } from "./mediation.ts";

const REGISTRY = pathOf("tool_registry");
const config = (name: string) => JSON.stringify({ mcpServers: { [name]: { command: "serve" } } });
const registry = (entry: string) => ({ [REGISTRY]: `tools: []\nmcp_servers:\n  - ${entry}\n` });
const DOCS = { ".mcp.json": config("docs") };

test.each([
  ["mediation.server_undeclared", 2, "error", { ...DOCS, ...registry("{server: mail, scope: account}") }],
  ["mediation.server_undeclared", 1, "error", DOCS],
  ["mediation.server_undeclared", 1, "error", { ...DOCS, [REGISTRY]: "" }],
  ["mediation.server_undeclared", 1, "error", { "../home/.claude.json": config("docs") }],
  ["mediation.server_undeclared", 1, "warning", { "../home/.cursor/mcp.json": config("docs") }],
  [
    "mediation.server_undeclared",
    1,
    "error",
    { "../home/.cursor/mcp.json": config("docs"), "project-context.yaml": "hosts: {enabled: [Cursor]}" },
  ],
  ["mediation.server_risk_missing", 3, "error", { ...DOCS, ...registry("{server: docs, risk: TODO}") }],
  ["mediation.out_of_scope_without_reason", 3, "error", { ...DOCS, ...registry("{server: docs, out_of_scope: true}") }],
  ["mediation.registry_stale", 3, "error", registry("{server: docs, risk: low}")],
  ["mediation.source_unreadable", 2, "warning", { ".mcp.json": "{", ...registry("{server: docs, risk: low}") }],
])("%s at line %i is %s on governed", async (id, line, severity, files) => {
  expect(await projectWith(files, "governed").findings(checkMcpServers)).toMatchObject([
    { id, severity, path: REGISTRY, line },
  ]);
});

test.each([
  ["starter", DOCS, []],
  ["controlled", DOCS, [{ severity: "warning" }]],
  ["production", { ".mcp.json": "{" }, [{ severity: "error", message: expect.stringContaining(".mcp.json:1") }]],
])("severity on %s", async (profile, files, expected) => {
  expect(await projectWith(files, profile).findings(checkMcpServers)).toMatchObject(expected);
});

test.each([
  ["docs", "docs --risk high --scopes read,write --project-root ROOT"],
  ["a; b", "'a; b' --risk high --scopes read,write --project-root ROOT"],
  ["--help", "--risk high --scopes read,write --project-root ROOT -- --help"],
])("the remedy for a server named %s", async (name, words) => {
  const project = projectWith({ ".mcp.json": config(name) });
  const remedy = `grimoire mcp declare ${words.replace("ROOT", project.root)}`;
  expect(await project.findings(checkMcpServers)).toMatchObject([{ remedy }]);
});

test("the server of a knowledge source is not stale", async () => {
  const sources = { [pathOf("knowledge_source_registry")]: "sources: [{id: wiki, type: mcp, enabled: true}]" };
  expect(
    await projectWith({ ...sources, ...registry("{server: wiki, risk: low}") }, "governed").findings(checkMcpServers),
  ).toEqual([]);
});
