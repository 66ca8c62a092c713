import { execFileSync } from "node:child_process";
import { symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { CANARY, definition, machine, servers, toml } from "../test/machine.ts";
import { discoverMcpServers } from "./index.ts";

const PLATFORMS = ["linux", "darwin", "win32"] as const;
const MAC = "Library/Application Support";
const MIB = 1024 * 1024;

// Host, scope, key, then the file: one for every platform, or one each for Linux, macOS and Windows.
// biome-ignore format: a table
const SOURCES = [
  ["claude", "project", "mcpServers", ".mcp.json"],
  ["claude", "user", "mcpServers", "~/.claude.json"],
  ["claude", "user", "mcpServers", "~/.claude/settings.json"],
  ["claude", "system", "mcpServers", "/etc/claude-code/managed-mcp.json", `/${MAC}/ClaudeCode/managed-mcp.json`, "/Program Files/ClaudeCode/managed-mcp.json"],
  ["claude", "system", "managedMcpServers", "/etc/claude-code/managed-settings.json", `/${MAC}/ClaudeCode/managed-settings.json`, "/Program Files/ClaudeCode/managed-settings.json"],
  ["claude", "system", "managedMcpServers", "/etc/claude-code/managed-settings.d/a.json", `/${MAC}/ClaudeCode/managed-settings.d/a.json`, "/Program Files/ClaudeCode/managed-settings.d/a.json"],
  ["codex", "project", "toml", ".codex/config.toml"],
  ["codex", "user", "toml", "~/.codex/config.toml"],
  ["codex", "system", "toml", "/etc/codex/config.toml", "/etc/codex/config.toml", "/ProgramData/OpenAI/Codex/config.toml"],
  ["codex", "system", "toml", "/etc/codex/managed_config.toml", "/etc/codex/managed_config.toml", "/ProgramData/OpenAI/Codex/managed_config.toml"],
  ["gemini", "project", "mcpServers", ".gemini/settings.json"],
  ["gemini", "user", "mcpServers", "~/.gemini/settings.json"],
  ["gemini", "user", "mcpServers", "~/.gemini/extensions/a/gemini-extension.json"],
  ["gemini", "system", "mcpServers", "/etc/gemini-cli/settings.json", `/${MAC}/GeminiCli/settings.json`, "/ProgramData/gemini-cli/settings.json"],
  ["gemini", "system", "mcpServers", "/etc/gemini-cli/system-defaults.json", `/${MAC}/GeminiCli/system-defaults.json`, "/ProgramData/gemini-cli/system-defaults.json"],
  ["cursor", "project", "mcpServers", ".cursor/mcp.json"],
  ["cursor", "user", "mcpServers", "~/.cursor/mcp.json"],
  ["copilot", "project", "mcpServers", ".github/mcp.json"],
  ["copilot", "user", "mcpServers", "~/.copilot/mcp-config.json"],
  ["vscode", "project", "servers", ".vscode/mcp.json"],
  ["vscode", "user", "servers", "~/.config/Code/User/mcp.json", `~/${MAC}/Code/User/mcp.json`, "~/AppData/Roaming/Code/User/mcp.json"],
  ["vscode", "user", "servers", "~/.config/Code - Insiders/User/profiles/a/mcp.json", `~/${MAC}/Code - Insiders/User/profiles/a/mcp.json`, "~/AppData/Roaming/Code - Insiders/User/profiles/a/mcp.json"],
  ["windsurf", "project", "mcpServers", ".devin/mcp_config.json"],
  ["windsurf", "user", "mcpServers", "~/.codeium/windsurf/mcp_config.json"],
  ["windsurf", "user", "mcpServers", "~/.codeium/mcp_config.json"],
  ["windsurf", "user", "mcpServers", "~/.config/devin/mcp_config.json", "~/.config/devin/mcp_config.json", "~/AppData/Roaming/devin/mcp_config.json"],
  ["claude-desktop", "user", "mcpServers", "~/.config/Claude/claude_desktop_config.json", `~/${MAC}/Claude/claude_desktop_config.json`, "~/AppData/Roaming/Claude/claude_desktop_config.json"],
  ["claude-desktop", "user", "mcpServers", null, null, "~/AppData/Local/Packages/Claude_x1/LocalCache/Roaming/Claude/claude_desktop_config.json"],
  ["opencode", "project", "mcp", "opencode.json"],
  ["opencode", "project", "mcp", ".opencode/opencode.jsonc"],
  ["opencode", "user", "mcp", "~/.config/opencode/opencode.jsonc"],
  ["opencode", "system", "mcp", "/etc/opencode/opencode.json", `/${MAC}/opencode/opencode.json`, "/ProgramData/opencode/opencode.json"],
];

const content = (key) => (key === "toml" ? toml("db") : { [key]: servers("db") });

describe.each(PLATFORMS)("on %s", (platform) => {
  const rows = SOURCES.map(([host, scope, key, ...paths]) => {
    return { host, scope, key, source: paths[paths.length > 1 ? PLATFORMS.indexOf(platform) : 0] };
  }).filter(({ source }) => source);

  test("a bare machine is silent", async () => {
    expect(await machine().discover({ platform })).toEqual({ servers: [], unreadable: [] });
  });

  // Strict equality is also the proof that no canary comes out.
  test.each(rows)("$host reads $source, and keeps only the name", async ({ key, ...origin }) => {
    expect(await machine({ [origin.source]: content(key) }).discover({ platform })).toStrictEqual({
      servers: [{ name: "db", ...origin, disabled: false }],
      unreadable: [],
    });
  });

  test.each(rows)("$host reports only the line of a syntax error in $source", async ({ key, ...origin }) => {
    const broken = key === "toml" ? `# a\n\ntoken = ${CANARY}` : `{\n"${key}": {\n"token": ${CANARY}}}`;
    expect(await machine({ [origin.source]: broken }).discover({ platform })).toStrictEqual({
      servers: [],
      unreadable: [{ ...origin, reason: "invalid_syntax", line: 3 }],
    });
  });
});

// biome-ignore format: a table
test.each([
  ["CLAUDE_CONFIG_DIR", "../home/x", "~/x/.claude.json", "mcpServers"],
  ["CLAUDE_CONFIG_DIR", "../home/x", "~/x/settings.json", "mcpServers"],
  ["CLAUDE_CONFIG_DIR", "", "~/.claude.json", "mcpServers"],
  ["CODEX_HOME", "../home/x", "~/x/config.toml", "toml"],
  ["GEMINI_CLI_HOME", "../home/x", "~/x/.gemini/settings.json", "mcpServers"],
  ["GEMINI_CLI_SYSTEM_SETTINGS_PATH", "../system/x.json", "/x.json", "mcpServers"],
  ["GEMINI_CLI_SYSTEM_DEFAULTS_PATH", "../system/x.json", "/x.json", "mcpServers"],
  ["COPILOT_HOME", "../home/x", "~/x/mcp-config.json", "mcpServers"],
  ["XDG_CONFIG_HOME", "../home/x", "~/x/Code/User/mcp.json", "servers"],
  ["OPENCODE_CONFIG", "../home/x.json", "~/x.json", "mcp"],
  ["OPENCODE_CONFIG_DIR", "../home/x", "~/x/opencode.json", "mcp"],
  ["AppData", "../home/x", "~/x/Claude/claude_desktop_config.json", "mcpServers", "win32"],
  ["LOCALAPPDATA", "../home/x", "~/x/Packages/Claude_1/LocalCache/Roaming/Claude/claude_desktop_config.json", "mcpServers", "win32"],
])("%s=%s leads to %s", async (name, value, source, key, platform = "linux") => {
  const found = await machine({ [source]: content(key) }).discover({ env: { [name]: value }, platform });
  expect(found.servers).toMatchObject([{ name: "db", source }]);
});

test("the home and the system root default to the environment's", async () => {
  const { root, env } = machine({ "~/.codex/config.toml": toml("mine"), "/etc/codex/config.toml": toml("ours") });
  const found = await discoverMcpServers({ root, env, platform: "linux" });
  expect(found.servers.map(({ name }) => name)).toEqual(["ours", "mine"]);
});

test("a root that is not a folder is refused", async () => {
  const { root, discover } = machine();
  await expect(discover({ root: join(root, "absent") })).rejects.toMatchObject({ code: "mediation.invalid_root" });
});

describe("parent folders", () => {
  const files = {
    "app/.mcp.json": { mcpServers: servers("own") },
    ".mcp.json": { mcpServers: servers("repository") },
    "../.mcp.json": { mcpServers: servers("outer") },
    ".codex/config.toml": toml("codex"),
    "../.codex/config.toml": toml("unread"),
    "opencode.json": { mcp: servers("opencode") },
    "../opencode.json": { mcp: servers("unread") },
  };

  test("are the project's up to the git root; only Claude Code looks beyond", async () => {
    const { root, discover } = machine(files, { git: true });
    expect((await discover({ root: join(root, "app") })).servers).toMatchObject([
      { name: "own", scope: "project", source: ".mcp.json" },
      { name: "repository", scope: "project", source: "../.mcp.json" },
      { name: "outer", scope: "user", source: join(root, "../.mcp.json") },
      { name: "codex", scope: "project", source: "../.codex/config.toml" },
      { name: "opencode", scope: "project", source: "../opencode.json" },
    ]);
  });

  test("end at the one that holds a stand-in system root", async () => {
    const { root, names } = machine(files);
    expect(await names({ root: join(root, "app"), systemRoot: join(root, "system") })).toEqual(["own", "repository"]);
  });

  test("do not make a home kept in git part of the project", async () => {
    const { root, discover } = machine({ "app/a": "", ".codex/config.toml": toml("db") }, { git: true });
    expect((await discover({ root: join(root, "app"), home: root })).servers).toMatchObject([{ scope: "user" }]);
  });
});

describe("a file's content", () => {
  test.each([
    ["empty", "", { reason: "invalid_syntax", line: 1 }],
    ["cut short", `{\n"mcpServers": {"db": {"url": "${CANARY}`, { reason: "invalid_syntax", line: 2 }],
    ["commented, where the host refuses that", "{\n// a\n}", { reason: "invalid_syntax", line: 2 }],
    ["a list", [CANARY], { reason: "wrong_shape" }],
    ["null", "null", { reason: "wrong_shape" }],
    ["a list of servers", { mcpServers: [definition] }, { reason: "wrong_shape" }],
    ["nested without end", "[".repeat(200_000), { reason: "too_large" }],
  ])("is unreadable when %s", async (_case, text, failure) => {
    expect(await machine({ ".mcp.json": text }).discover()).toStrictEqual({
      servers: [],
      unreadable: [{ host: "claude", scope: "project", source: ".mcp.json", ...failure }],
    });
  });

  test.each([
    ["byte order marks", ".mcp.json", '\uFEFF\uFEFF{"mcpServers": {"db": {}}}', ["db"]],
    ["no servers", ".mcp.json", { mcpServers: null }, []],
    ["a padded name", ".mcp.json", { mcpServers: servers(" db ") }, ["db"]],
    ["JSONC", ".vscode/mcp.json", '{/* a */ "servers": {"db": {},}, "inputs": [{"id": "x"}], // b\n}', ["db"]],
    ["only a comment", ".vscode/mcp.json", "// none yet", []],
    ["__proto__ in JSONC", ".vscode/mcp.json", '{"servers": {"__proto__": {},}}', ["__proto__"]],
    ["__proto__ in TOML", ".codex/config.toml", toml("__proto__"), ["__proto__"]],
    ["inline TOML", ".codex/config.toml", 'n = 9223372036854775807\nmcp_servers = { "a.b" = { url = "u" } }', ["a.b"]],
  ])("is read with %s", async (_case, path, text, names) => {
    expect(await machine({ [path]: text }).discover()).toMatchObject({
      servers: names.map((name) => ({ name })),
      unreadable: [],
    });
  });

  test("is not waited for behind a pipe, a folder or a loop of links", async () => {
    const { root, discover } = machine({ ".cursor/mcp.json/a": "", ".vscode": "a file, so nothing is under it" });
    execFileSync("mkfifo", [join(root, ".mcp.json")]);
    symlinkSync("opencode.json", join(root, "opencode.json"));
    expect((await discover()).unreadable).toMatchObject([
      { source: ".mcp.json", reason: "not_a_file" },
      { source: ".cursor/mcp.json", reason: "not_a_file" },
      { source: "opencode.json", reason: "read_failed" },
    ]);
  });
});

describe("size", () => {
  const large = (root, history) =>
    `{"projects": {"${root}": {"history": [${history}],\n"mcpServers": {"local": {}}, "disabledMcpServers": ["db"]}}, "mcpServers": {"db": {}}}`;
  const history = Array(100).fill(JSON.stringify({ display: "x".repeat(MIB) }));

  test("a 100 MB .claude.json is read", async () => {
    const { root, put, names } = machine();
    put({ "~/.claude.json": large(root, history) });
    expect(await names()).toEqual(["!db", "local"]);
  });

  test("a fault in the part of a large file that is skipped still counts", async () => {
    const { root, put, discover } = machine();
    put({ "~/.claude.json": large(root, [...history.slice(0, 9), `\n{"a": ${CANARY}}`]) });
    expect((await discover()).unreadable).toMatchObject([{ reason: "invalid_syntax", line: 2 }]);
  });

  test.each([
    [".claude.json", 128],
    [".cursor/mcp.json", 8],
  ])("%s is unreadable past %i MiB", async (name, limit) => {
    const { home, discover } = machine({ [`~/${name}`]: "{}" });
    truncateSync(join(home, name), limit * MIB + 1);
    expect((await discover()).unreadable).toMatchObject([{ source: `~/${name}`, reason: "too_large" }]);
  });
});
