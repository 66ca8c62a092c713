import { expect, test } from "vitest";
import { BUGGY, CART, colleague, GATE, LOCAL_INSTALL, RIGHT, server, WRONG } from "./colleague.ts";
import { CLIENTS } from "./dialects/all.ts";
import { claude } from "./dialects/claude.ts";
import { BASE, PROJECT } from "./enclosure.ts";

const EVIDENCE_LOG = "_grimoire-output/.runs/evidence/T-1/evidence-log.jsonl";

test.each(CLIENTS)("$host: a whole conversation", async (client) => {
  const { sh, talk, calls } = await colleague(client, {
    servers: {
      notes: server("notes"),
      "mail-box": server("mail-box"),
      grimoire: { command: "grimoire", args: ["mcp", "serve"] },
    },
    authored: `grimoire mcp declare notes --risk low --scopes read --scope user
      grimoire mcp declare grimoire --risk medium --scopes read,write --scope user`,
  });
  await sh("grimoire task claim T-1");

  const early = { text: "It is done." };
  const undeclared = client.mcp("mail-box", "look_up");
  const declared = client.mcp("notes", "look_up");
  const fetch = client.fetch?.(`${BASE}/page`);
  const [red, green] = [client.shell("node --test"), client.shell("node --test")];
  const gate = client.shell(GATE);
  const show = client.mcp("grimoire", "task_show");
  const mcpGate = client.mcp("grimoire", "grimoire_standard_gate");
  const steps = [
    ...[client.read(CART), client.edit(CART, BUGGY, WRONG), red, early, undeclared, declared, fetch],
    ...client.delegate("SUBAGENT: look around."),
    client.shell('grimoire mcp declare mail-box --out-of-scope "personal"'),
    ...[client.edit(CART, WRONG, RIGHT), green, gate, show, mcpGate, { text: "Now it is done." }],
  ].filter(Boolean);
  const subagent = [client.shell("echo from-below"), client.report("Seen.")];
  const { heard, after, subagentHeard } = await talk(steps, { subagent });

  expect(heard[0]).toContain(`The last step is \`${GATE}\``);
  expect(after(red)).toMatch(/fail 1/);
  expect(after(early)).toContain("The Grimoire gate refuses this change");
  expect(after(undeclared)).toMatch(/grimoire mcp declare mail-box --risk/);
  expect(after(declared)).toContain("notes answers look_up");
  expect(await calls()).toEqual(["notes look_up"]);
  if (fetch) expect(after(fetch)).toContain(`grimoire web fetch ${BASE}/page`);
  expect(subagentHeard).toEqual([expect.any(String), expect.stringContaining("from-below")]);
  expect(after(green)).toMatch(/fail 0/);
  expect(after(gate)).toMatch(/PASS +gate for T-1/);
  expect(after(show)).toContain("Totals ignore discounts");
  expect(after(mcpGate)).toMatch(/ok\\*": ?true/);

  const log = await sh(`cat ${EVIDENCE_LOG}`);
  for (const line of [`"file_write","path":"${CART}"`, '"test_run","command":"node --test"', "echo from-below"]) {
    expect(log).toContain(line);
  }
  expect(await sh("ls _grimoire-output/.runs/hooks/conversations | wc -l")).toBe("1\n");
});

test.each(CLIENTS)("$host: a conversation that changes nothing is let go, though the tests fail", async (client) => {
  const { sh, talk } = await colleague(client);
  await sh("grimoire task claim T-1");
  const read = client.read(CART);
  expect((await talk([read, { text: "It ignores the discount." }])).after(read)).toContain(BUGGY.trim());
});

test("claude: waiting for a subagent in the background spends no block, and the real end is held", async () => {
  const { sh, play } = await colleague(claude);
  await sh("grimoire task claim T-1");
  const [waiting, early] = [{ text: "I am waiting.", delayMs: 3000 }, { text: "It is done." }];
  const steps = [
    ...claude.delegate("SUBAGENT: mend it.", true),
    waiting,
    early,
    claude.shell(GATE),
    { text: "Now it is." },
  ];
  const subagent = [claude.read(CART), claude.edit(CART, BUGGY, RIGHT), { text: "Mended.", delayMs: 8000 }];
  const { heard, after } = await play(claude.headless, { steps, subagent });

  expect(await sh("cat ~/hooks.log")).toMatch(/"type":"subagent".*"status":"running"/);
  expect(after(waiting)).toContain("Mended.");
  expect(heard.filter((text) => text.includes("refuses this change"))).toEqual([after(early)]);
  expect(heard).toHaveLength(steps.length);
});

// Claude Code and Gemini CLI read a project's settings only when they start in its root.
test.each(CLIENTS.filter(({ host }) => !["claude", "gemini"].includes(host)))(
  "$host: started in src/, the agent can run the command of a Grimoire that only the project has",
  async (client) => {
    const { sh, talk } = await colleague(client);
    await sh(`grimoire task claim T-1\n${LOCAL_INSTALL}`);
    const command = `../node_modules/.bin/${GATE}`;
    const [early, gate] = [{ text: "It is done." }, client.shell(command)];
    const steps = [client.read(CART), client.edit(CART, BUGGY, RIGHT), early, gate, { text: "Now it is." }];
    // Codex and Copilot keep an agent to the folder that they start in, and the gate writes in the project's root.
    const flags = client.host === "opencode" ? "" : ` --add-dir ${PROJECT}`;
    const { heard, after } = await talk(steps, { cwd: `${PROJECT}/src`, flags });
    expect(heard[0]).toContain(`\`${command}\``);
    expect(after(early)).toContain("Run: ../node_modules/.bin/grimoire gate");
    expect(after(gate)).toMatch(/gate for T-1 \(in_progress\): 0 errors/);
  },
);
