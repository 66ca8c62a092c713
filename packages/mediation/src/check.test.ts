import { expect, test } from "vitest";
import { checkMediation } from "./index.ts";

const shared = { host: "claude", scope: "project", source: ".mcp.json" };
const mine = { host: "claude", scope: "user", source: "~/.claude.json" };
const cursor = { host: "cursor", scope: "user", source: "~/.cursor/mcp.json" };
const db = (origin, disabled = false) => ({ name: "db", ...origin, disabled });
const check = (servers, registry, { unreadable = [], enabledHosts } = {}) =>
  checkMediation({ discovery: { servers, unreadable }, registry, enabledHosts });
const undeclared = (origin) => [{ id: "mediation.server_undeclared", name: "db", ...origin }];

test.each([
  [[{ server: "db", risk: "low" }], undefined],
  [[{ server: " ", name: " db ", id: "MCP-1", risk: "low" }], undefined],
  [[null, {}, { id: "db", risk: "low" }], undefined],
  [[{ server: "db", out_of_scope: true, out_of_scope_reason: "tests only" }], undefined],
  [[{ server: "db", risk: " " }], "mediation.server_risk_missing"],
  [[{ server: "db", risk: "low" }, { server: "db" }], "mediation.server_risk_missing"],
  [[{ server: "db", out_of_scope: true, out_of_scope_reason: null }], "mediation.out_of_scope_without_reason"],
])("a server under %j gives %s", (registry, id) => {
  const expected = id ? [{ id, name: "db", ...shared, index: registry.length - 1 }] : [];
  expect(check([db(shared)], registry)).toStrictEqual(expected);
});

// biome-ignore format: a table
test.each([
  ["in the project", [db(shared)], [], undeclared(shared)],
  ["of Claude Code's user", [db(mine)], [], undeclared(mine)],
  ["of another host's user", [db(cursor)], ["codex"], undeclared({ ...cursor, advisory: true })],
  ["of an enabled host's user", [db(cursor)], ["cursor"], undeclared(cursor)],
  ["of Copilot's user, where VS Code is enabled", [db({ ...cursor, host: "copilot" })], ["vscode"], undeclared({ ...cursor, host: "copilot" })],
  ["of another host's system", [db({ ...cursor, scope: "system" })], [], undeclared({ ...cursor, scope: "system" })],
  ["in several places", [db(cursor), db(mine), db(shared)], [], undeclared(shared)],
  ["personal and off", [db(mine, true)], [], []],
  ["shared and off", [db(shared, true)], [], undeclared(shared)],
  ["off in one host and on in another", [db(mine, true), db(cursor)], [], undeclared({ ...cursor, advisory: true })],
])("an undeclared server %s", (_case, servers, enabledHosts, expected) => {
  expect(check(servers, undefined, { enabledHosts })).toStrictEqual(expected);
});

test("faults come in the order of names", () => {
  const servers = ["b", "constructor", "a"].map((name) => ({ ...db(shared), name }));
  expect(check(servers).map(({ name }) => name)).toEqual(["a", "b", "constructor"]);
});

test("an entry is stale when no file has its server, unless other machines may lack it", () => {
  const registry = [
    { server: "db", risk: "low" },
    { server: "gone", out_of_scope: true, out_of_scope_reason: "tests only" },
    { server: "shared", scope: "project" },
    ...["user", "Account", "system"].map((scope) => ({ server: scope, scope })),
  ];
  expect(check([db(mine, true)], registry)).toStrictEqual([
    { id: "mediation.registry_stale", name: "gone", index: 1 },
    { id: "mediation.registry_stale", name: "shared", index: 2 },
  ]);
});

test("an unreadable source is a fault, and suspends only the stale check", () => {
  const unreadable = [shared, cursor].map((origin) => ({ ...origin, reason: "invalid_syntax", line: 2 }));
  expect(check([db(mine)], [{ server: "gone" }], { unreadable })).toStrictEqual([
    { id: "mediation.source_unreadable", ...unreadable[0] },
    { id: "mediation.source_unreadable", ...unreadable[1], advisory: true },
    ...undeclared(mine),
  ]);
});
