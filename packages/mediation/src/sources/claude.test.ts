import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { CANARY, machine, servers } from "../../test/machine.ts";

const MANAGED = "/etc/claude-code/managed-settings.json";
const state = (projects, user = []) => ({ "~/.claude.json": { mcpServers: servers(...user), projects } });
const local = (...names) => ({ mcpServers: servers(...names) });

describe("the project's entry in .claude.json", () => {
  test.each([
    ["linux", ["link", "plain", "slash"]],
    ["darwin", ["link", "plain", "slash", "upper"]],
    ["win32", ["backslash", "link", "plain", "slash", "upper"]],
  ])("is the union of its spellings on %s", async (platform, expected) => {
    const { root, home, put, names } = machine();
    symlinkSync(root, join(home, "link"));
    put(
      state({
        [root]: local("plain"),
        [`${root}/`]: local("slash", "plain"),
        [root.toUpperCase()]: local("upper"),
        [root.replaceAll("/", "\\")]: local("backslash"),
        [join(home, "link")]: local("link"),
        [`${root}-other`]: local("other"),
      }),
    );
    expect(await names({ platform })).toEqual(expected);
  });

  test("is found under the git root and under a worktree's main checkout", async () => {
    const { root, put, git, names } = machine({ "app/a": "" }, { git: true });
    git("worktree", "add", "--quiet", "../linked");
    put(state({ [root]: local("db") }));
    expect(await names({ root: join(root, "app") })).toEqual(["db"]);
    expect(await names({ root: join(root, "../linked") })).toEqual(["db"]);
  });

  test("turns a server off only when every spelling does", async () => {
    const { root, put, names } = machine();
    const projects = {
      [root]: { ...local("own", "twice"), disabledMcpServers: ["a", "b", "own", "twice"] },
      [`${root}/`]: { ...local("twice"), disabledMcpServers: ["a"] },
    };
    put(state(projects, ["a", "b"]));
    expect(await names()).toEqual(["!a", "!own", "b", "twice"]);
  });

  test("is read in settings.json and .mcp.json too", async () => {
    const { root, put, names } = machine();
    put({
      "~/.claude/settings.json": { projects: { [root]: local("a") } },
      ".mcp.json": { projects: { [root]: local("b") } },
    });
    expect(await names()).toEqual(["a", "b"]);
  });
});

test("CLAUDE_CONFIG_DIR replaces the usual files", async () => {
  expect(await machine(state({}, ["db"])).names({ env: { CLAUDE_CONFIG_DIR: "../home/x" } })).toEqual([]);
});

// biome-ignore format: a table
test.each([
  ["disabledMcpjsonServers, for .mcp.json alone", { ".claude/settings.local.json": { disabledMcpjsonServers: ["shared", "mine"] } }, ["!shared", "mine"]],
  ["deniedMcpServers", { "~/.claude/settings.json": { deniedMcpServers: [{ serverName: "mine" }] } }, ["!mine", "shared"]],
  ["a managed allowlist of names", { [MANAGED]: { allowedMcpServers: [{ serverName: "mine" }] } }, ["!shared", "mine"]],
  ["an empty managed allowlist", { [MANAGED]: { allowedMcpServers: [] } }, ["!mine", "!shared"]],
  ["managed-mcp.json", { "/etc/claude-code/managed-mcp.json": local("ours") }, ["!mine", "!shared", "ours"]],
  ["no allowlist that has a URL", { [MANAGED]: { allowedMcpServers: [{ serverUrl: "https://*" }] } }, ["mine", "shared"]],
  ["no allowlist of the project's own", { ".claude/settings.json": { allowedMcpServers: [] } }, ["mine", "shared"]],
  ["no broken managed-mcp.json", { "/etc/claude-code/managed-mcp.json": "{" }, ["mine", "shared"]],
  ["no disabledMcpServers in settings", { ".claude/settings.json": { disabledMcpServers: ["mine"] } }, ["mine", "shared"]],
  ["no disabled field", { "~/.claude.json": { mcpServers: { mine: { disabled: true, enabled: false } } } }, ["mine", "shared"]],
])("honours %s", async (_case, files, expected) => {
  expect(await machine({ ".mcp.json": local("shared"), ...state({}, ["mine"]), ...files }).names()).toEqual(expected);
});

describe("plugins", () => {
  function installed(files, install = {}, folder = "~/.claude/plugins") {
    const box = machine({ "~/.claude/settings.json": { enabledPlugins: { "kit@market": true } }, ...files });
    const plugins = { "kit@market": [{ installPath: join(box.home, "kit"), ...install }] };
    box.put({ [`${folder}/installed_plugins.json`]: { version: 2, plugins } });
    return box;
  }
  const MANIFEST = "~/kit/.claude-plugin/plugin.json";
  const bundled = { "~/kit/.mcp.json": local("db") };

  test.each([
    ["~/kit/.mcp.json", bundled],
    ["~/kit/.mcp.json", { "~/kit/.mcp.json": servers("db") }],
    ["~/kit/.mcp.json", { ...bundled, [MANIFEST]: { mcpServers: "./.mcp.json" } }],
    [MANIFEST, { [MANIFEST]: local("db") }],
    ["~/kit/more.json", { [MANIFEST]: { mcpServers: ["./more.json"] }, "~/kit/more.json": local("db") }],
  ])("bring the servers of %s", async (source, files) => {
    const found = await installed(files).discover();
    expect(found.servers).toEqual([{ name: "plugin:kit:db", host: "claude", scope: "user", source, disabled: false }]);
    expect(JSON.stringify(found)).not.toContain(CANARY);
  });

  test("are turned off by the closer settings", async () => {
    const files = { ...bundled, ".claude/settings.json": { enabledPlugins: { "kit@market": false } } };
    expect(await installed(files).names()).toEqual(["!plugin:kit:db"]);
  });

  test("of another project are left out", async () => {
    expect(await installed(bundled, { projectPath: "/elsewhere" }).names()).toEqual([]);
  });

  test("follow CLAUDE_CODE_PLUGIN_CACHE_DIR", async () => {
    const env = { CLAUDE_CODE_PLUGIN_CACHE_DIR: "../home/x" };
    expect(await installed(bundled, {}, "~/x").names({ env })).toEqual(["plugin:kit:db"]);
  });
});
