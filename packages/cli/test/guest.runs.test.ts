import { spawnSync } from "node:child_process";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { RECORD } from "#testing/cart.ts";
import { sandbox } from "#testing/sandbox.ts";
import { RIGHT, SHOP, SHOP_TEST, SUMS, shopTests } from "#testing/shop.ts";
import { markdownTable, parseMarkdown } from "../../standard/src/files/markdown.ts";
import { install } from "./run.ts";

const tool = (name) => join(import.meta.dirname, "../node_modules/.bin", name);
const PRETTIER = tool("prettier");
const BIOME = join(import.meta.dirname, "../../../node_modules/.bin/biome");
const WORK = [
  "grimoire init --mcp --strict --profile governed --provider anthropic --host claude,codex,gemini,cursor,copilot",
  "git add . && git commit -qm enrol",
  "printf '# Discounts\\n- [ ] __init__ takes *it* off\\n' | grimoire task add --from - --link https://example.test/1 --id T-1 --start",
  "grimoire task prove T-1 AC-001 --test sums --preserves",
  "grimoire task assert T-1 'Prices are in _cents_' --proof src/shop.js:1",
  "grimoire gate",
  "grimoire task accept T-1 --by reviewer",
].join(" && ");

function project(files = {}, test = "node --test") {
  const manifest = { name: "shop", version: "1.0.0", type: "module", scripts: { test } };
  const made = sandbox(
    { "package.json": `${JSON.stringify(manifest, null, 2)}\n`, [SHOP]: RIGHT, [SHOP_TEST]: shopTests(SUMS), ...files },
    { git: true },
  );
  const { sh, json } = install(made);
  function passes(line) {
    const { status, stdout, stderr } = sh(line);
    expect(status, `${line}\n${stdout}${stderr}`).toBe(0);
    return stdout;
  }
  return { ...made, json, passes };
}

test("a test script that checks the formatting stays green", () => {
  const { passes } = project({}, `${PRETTIER} --check . && node --test`);
  passes(`${PRETTIER} --write . && ${WORK} && npm test`);
});

test.each(["{}\n", '{\n\t"files": {\n\t\t"includes": ["**", "!vendor"]\n\t}\n}\n'])(
  "so does Biome, with the settings %j, also once we have left",
  (settings) => {
    const { passes } = project({ "biome.json": settings });
    passes(
      `${BIOME} format --write . && ${WORK} && ${BIOME} format . && grimoire uninstall --evidence && ${BIOME} format .`,
    );
  },
);

test.each([
  [".prettierrc", `${PRETTIER} --write .`, `${PRETTIER} --check .`],
  ["biome.json", `${BIOME} format --write .`, `${BIOME} format .`],
])("in a monorepo, the tool of the top's %s passes over each project", (settings, format, check) => {
  const { passes, git } = project({ [settings]: "{}\n", "apps/a/index.js": "", "apps/b (old)/index.js": "" });
  const packed = () => JSON.parse(passes("npm pack --dry-run --json"))[0].files.map(({ path }) => path);
  passes(`${format} && git commit --allow-empty -qam format`);
  for (const folder of ["apps/a", "'apps/b (old)'"]) passes(`grimoire init ${folder} --profile governed`);
  expect(packed().filter((path) => path.startsWith("apps/"))).toHaveLength(2);
  passes(`${check} && grimoire init . && ${check} && grimoire uninstall . --evidence && ${check}`);
  passes(`grimoire uninstall apps/a --evidence && ${check} && grimoire uninstall apps/b* --evidence && ${check}`);
  expect(git("status", "--porcelain", "--ignored")).toBe("");
});

test("any criterion reads the same once Prettier has been over its record", async () => {
  const { format } = await import("prettier");
  const pieces = [
    ..."_*~`\\|<>[]()!#&-+.:é1 ",
    "_",
    "__",
    "a",
    "b",
    "a_b_",
    "&amp;",
    "~~",
    "http://a.test/",
    "$",
    "{{",
  ];
  const texts = fc.sample(
    fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 8 }).map((parts) => parts.join("")),
    { seed: 1, numRuns: 500 },
  );
  const changed = [];
  for (const text of texts) {
    const written = markdownTable(["id", "criterion", "proof"], [["AC-001", text, "x"]]);
    const read = (page) => parseMarkdown(page, "").tables[0]?.rows[0]?.cells[1];
    const after = read(await format(written, { parser: "markdown" }));
    if (after !== read(written)) changed.push([text, after]);
  }
  expect(changed).toEqual([]);
});

test("reformatting all of our files changes no verdict", () => {
  const { passes, json, git } = project();
  const verdicts = (line) => json(line).result.checks.map(({ id, severity }) => `${severity} ${id}`);
  const all = () => ["verify --task-id T-1", "gate --task-id T-1", "gate --task-id T-1 --base HEAD"].map(verdicts);
  passes(`${WORK} && git add . && git commit -qm work`);
  const before = all();
  passes(`${PRETTIER} --ignore-path /dev/null --write _grimoire-output`);
  expect(json("gate --task-id T-1 --no-run").result.ok).toBe(true);
  passes(`${PRETTIER} --ignore-path /dev/null --write _grimoire project-context.yaml && grimoire gate --task-id T-1`);
  expect(git("status", "--porcelain")).toContain("acceptance-record.md");
  expect(all().map((ids) => ids.filter((id) => !id.includes("accepted_by")))).toEqual(before);
  expect(json("up").result.skipped).toEqual(
    ["tool", "llm-provider"].map((name) => `_grimoire/standard/${name}-registry.yaml`),
  );
});

test.each([{}, { ".npmignore": "test\n" }])("nothing of ours is published, with %j", (files) => {
  const { passes, git } = project({ ...files, ".prettierrc": "{}" });
  const packed = () => JSON.parse(passes("npm pack --dry-run --json"))[0].files.map(({ path }) => path);
  const before = packed();
  passes(WORK);
  expect(packed()).toEqual(before);
  expect(git("ls-files")).toContain("project-context.yaml");
});

test("an ignore file that is not UTF-8 is named, and keeps its bytes", () => {
  const saved = Buffer.from("# généré\ndist\n", "latin1");
  const { passes, git } = project({ ".prettierignore": saved });
  for (const command of ["init", "uninstall"])
    expect(passes(`grimoire ${command}`)).toContain(".prettierignore was left as it is. The text is not UTF-8");
  expect(git("diff", "--stat")).toBe("");
});

test("doctor gives the remedy for a crate", () => {
  const { json, passes, edit } = project({ "Cargo.toml": '[package]\nname = "shop"\n\n[dependencies]\n' });
  passes("grimoire init");
  const packaging = () => json("doctor").result.checks.find(({ name }) => name === "packaging");
  edit("Cargo.toml", "\n\n", `\n${/exclude = .*/.exec(packaging().remedy)}\n\n`);
  expect(packaging()).toBeUndefined();
});

test("init says little, and status says what is next", () => {
  const { passes } = project();
  expect(passes("grimoire init --profile production").split("\n").length).toBeLessThan(8);
  passes("grimoire task add Sums -a 'it sums' --id T-1 --start");
  expect(passes("grimoire status")).toMatch(/open +AC-001.*have not run yet.*Next: grimoire gate\n/s);
  passes("grimoire task prove T-1 AC-001 --test sums --preserves && grimoire gate");
  expect(passes("grimoire status")).toMatch(/holds +AC-001.*passed on this content.*Next: grimoire task accept T-1/s);
  expect(passes("grimoire --help")).toMatch(/Every day:\n +gate.*status.*Setting up:.*More:/s);
});

test("the committed hooks block nothing for a colleague without Grimoire", () => {
  const { passes, git, root } = project();
  passes(WORK);
  const commands = git("grep", "-hE", '"(command|bash)": ".*grimoire-hook')
    .split("\n")
    .map((line) => JSON.parse(/: (".*")/.exec(line)[1]));
  expect(commands.length).toBeGreaterThan(20);
  for (const command of commands) {
    // Before a tool, Cursor goes on after a failure, and blocks on silence.
    const expected = /cursor --event Pre/.test(command) ? 127 : 0;
    expect(spawnSync("/bin/sh", ["-c", command], { cwd: root, env: { PATH: "/absent" } }).status).toBe(expected);
  }
});

test("uninstall keeps the evidence unless told, and otherwise leaves the project as it was", () => {
  const own = {
    ".gitignore": "dist\n",
    ".prettierrc": "{}",
    ".yamllint": "extends: relaxed\nignore: |\n  vendor\n",
    "deno.json": '{\n  "exclude": ["a"]\n}\n',
    ".claude/settings.json": '{\n  "model": "x"\n}\n',
  };
  const { passes, git, exists, read } = project(own);
  const start = git("rev-parse", "HEAD");
  passes(`${WORK} && git add . && git commit -qm work && grimoire uninstall --dry-run`);
  expect([git("status", "--porcelain"), read(".yamllint"), read("deno.json")]).toEqual([
    "",
    expect.stringContaining("  _grimoire*\n"),
    expect.stringContaining("_grimoire*"),
  ]);

  passes("grimoire uninstall");
  expect([exists(RECORD), exists("_grimoire"), read(".prettierignore").includes("_grimoire*")]).toEqual([
    true,
    false,
    true,
  ]);
  passes("git checkout . && grimoire uninstall --evidence && git add .");
  expect([git("diff", "--cached", "--stat", start), git("clean", "-ndx")]).toEqual(["", ""]);
});

test.each(["", "--evidence"])("uninstall %s takes the runs that another branch's task left behind", (flag) => {
  const { passes, git } = project();
  passes("grimoire init && git add . && git commit -qm enrol && git checkout -qb other");
  passes(
    "grimoire task add Sums -a 'it sums' --id T-1 --start && grimoire task prove T-1 AC-001 --test sums --preserves",
  );
  passes("grimoire gate && git add . && git commit -qm work && git checkout -q main");
  expect(git("clean", "-ndx")).toContain("evidence");
  passes(`grimoire uninstall ${flag}`);
  expect(git("clean", "-ndx")).toBe("");
});

test("init --mcp registers our server with each host, once, and uninstall takes only that out", () => {
  const own = {
    ".mcp.json": '{\n  "mcpServers": {\n    "notes": { "command": "notes" }\n  }\n}\n',
    ".codex/config.toml": 'model = "x"\n',
    ".prettierrc": "{}\n",
  };
  const { passes, json, git } = project(own);
  const hosts = ["claude", "codex", "copilot", "cursor", "gemini", "opencode"];
  const init = `init --profile governed --provider anthropic --mcp --host ${hosts}`;
  passes(`grimoire ${init} --dry-run`);
  expect(git("status", "--porcelain")).toBe("");
  passes(`grimoire ${init} && grimoire mcp declare notes --risk low --scopes read && ${PRETTIER} --check .`);
  const ours = json("mcp list").result.servers.filter(({ name, declared }) => name === "grimoire" && declared);
  expect(ours.map(({ host }) => host).sort()).toEqual(hosts);
  expect([json(init).result.written, json("verify").result.error_count]).toEqual([[], 0]);
  // The declaration of `notes` is the user's, and is not committed.
  const registry = "_grimoire/standard/tool-registry.yaml";
  expect(passes("grimoire uninstall --dry-run")).toContain(`Delete those that you do not want:\n  ${registry}`);
  passes(`rm ${registry} && grimoire uninstall`);
  expect(git("status", "--porcelain", "--ignored")).toBe("");
});

test("init --mcp names a file that it cannot edit, and leaves it", () => {
  const { passes, read } = project({ ".mcp.json": "{ oops" });
  expect([passes("grimoire init --mcp").includes(".mcp.json cannot be edited"), read(".mcp.json")]).toEqual([
    true,
    "{ oops",
  ]);
});
