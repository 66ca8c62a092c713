import { join } from "node:path";
import { enrolProject } from "@grimoire/evaluate";
import { expect, test } from "vitest";
import { sandbox } from "#testing/sandbox.ts";
import { install } from "../run.ts";

const PLUGIN = ".opencode/plugins/grimoire.js";
const GATE = "grimoire standard gate check --task-id T-1 --strict";

const say = (sessionID) => ["chat.message", { sessionID }, { message: { agent: "build" } }];
const system = (sessionID) => ["experimental.chat.system.transform", { sessionID }, { system: [] }];
const before = (tool, args = {}) => ["tool.execute.before", { tool, sessionID: "s1" }, { args }];
const after = (sessionID, tool, args, exit?) => [
  "tool.execute.after",
  { tool, sessionID, args },
  { metadata: { exit } },
];
const event = (type, properties) => ["event", { event: { type, properties } }];
const idle = (sessionID) => event("session.idle", { sessionID });

async function withPlugin() {
  const files = { "project-context.yaml": "needs:\n  commands:\n    test-runner: test -e fixed\n" };
  const project = sandbox(files, { git: true });
  const shell = install(project);
  await enrolProject({ ...project.options, profile: "governed", providers: ["opencode"], hosts: ["opencode"] });
  shell.sh('grimoire task add "Fix" -a "it is fixed" --id T-1 --start');
  project.commit();

  /** What the plug-in added to the prompt, threw, or sent to OpenCode, for each of the calls. */
  function play(...calls) {
    project.write({ "../home/plugin.mjs": project.read(PLUGIN) });
    const line = `node "${join(import.meta.dirname, "opencode-stand-in.mjs")}" "${project.home}/plugin.mjs"`;
    const { stdout, stderr } = shell.sh(line, { input: JSON.stringify(calls) });
    expect(stderr).toBe("");
    return JSON.parse(stdout);
  }
  return { ...project, ...shell, play };
}

test("the plug-in gives the directive, records, holds the main session alone, and lets proven work go", async () => {
  const { play, write, sh, read } = await withPlugin();
  expect(play(say("s1"), system("s1"))[1]).toEqual({ system: [expect.stringContaining(GATE)] });

  write({ fixed: "" });
  const told = play(
    say("s1"),
    event("session.created", { info: { id: "s2", parentID: "s1" } }),
    after("s2", "write", { filePath: "fixed" }),
    after("s1", "bash", { command: "npm test" }, 1),
    idle("s2"),
    idle("s1"),
    event("session.error", { sessionID: "s1" }),
    idle("s1"),
  );
  const parts = [{ type: "text", text: expect.stringContaining("Run: grimoire gate") }];
  expect(told).toEqual([
    {},
    {},
    {},
    {},
    {},
    { prompt: { path: { id: "s1" }, body: { agent: "build", parts } } },
    {},
    {},
  ]);
  expect(read("_grimoire-output/.runs/evidence/T-1/evidence-log.jsonl")).toMatch(
    /"file_write","path":"fixed".*\n.*"test_run","command":"npm test","exit_code":1/,
  );

  expect(sh(GATE).status).toBe(0);
  expect(play(idle("s1"))).toMatchObject([{ toast: { body: { message: expect.stringContaining("needs a review") } } }]);
});

test("it refuses an undeclared server, and disturbs nobody who lacks Grimoire", async () => {
  const { play, sh, remove } = await withPlugin();
  sh("grimoire mcp declare mail --risk low --scopes read");
  const calls = [["config", { mcp: { mail: {}, mail_admin: {} } }], before("mail_list"), before("mail_admin_purge")];
  expect(play(...calls)).toEqual([{}, {}, { thrown: expect.stringContaining("grimoire mcp declare mail_admin") }]);
  remove("../home/bin");
  expect(play(...calls, say("s1"), system("s1"), idle("s1"))).toEqual([{}, {}, {}, {}, { system: [] }, {}]);
});

test("doctor starts the hook as the plug-in does, up refreshes it, and another's file of that name is kept", async () => {
  const { json, read, write, exists, commit } = await withPlugin();
  const statusOf = (check) => json("doctor").result.checks.find(({ name }) => name === check).status;
  expect([statusOf("opencode"), statusOf("opencode plug-in")]).toEqual(["ok", "ok"]);

  const current = read(PLUGIN);
  write({ [PLUGIN]: "// An earlier one, for grimoire-hook.\n" });
  commit();
  expect(statusOf("opencode")).not.toBe("ok");
  expect([json("up").status, read(PLUGIN)]).toEqual([0, current]);
  expect([json("hooks uninstall").status, exists(PLUGIN)]).toEqual([0, false]);

  write({ [PLUGIN]: "export const Mine = 1;\n" });
  expect([json("hooks install --host opencode").status, json("hooks uninstall").status]).toEqual([1, 0]);
  expect(read(PLUGIN)).toBe("export const Mine = 1;\n");
});
