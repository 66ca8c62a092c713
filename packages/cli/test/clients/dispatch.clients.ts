import { expect, test } from "vitest";
import { BUGGY, CART, colleague, GATE, LOCAL_INSTALL, RIGHT } from "./colleague.ts";
import { CLIENTS } from "./dialects/all.ts";
import { codex } from "./dialects/codex.ts";

const DISPATCH = "grimoire dispatch run T-1 --max-attempts 1 --json";
const CHECKABLE = { criterion: "the discount test passes" };

function scriptFor(client, command = GATE) {
  const gate = client.shell(command);
  return { gate, steps: [client.read(CART), client.edit(CART, BUGGY, RIGHT), gate, { text: "It is done." }] };
}

test.each([...CLIENTS, { ...codex, provider: "local" }])(
  "$provider: what init wrote edits and runs the gate",
  async (client) => {
    const { play } = await colleague(client, CHECKABLE);
    const { gate, steps } = scriptFor(client);
    const { stdout, heard, after } = await play(DISPATCH, { steps });

    expect(heard[0]).toContain("Task T-1: Totals ignore discounts");
    expect(after(gate)).toMatch(/PASS +gate for T-1/);
    const { attempts, notices } = JSON.parse(stdout);
    expect(attempts).toMatchObject([{ verdict: "resolved" }]);
    // Nobody has trusted the hooks in Codex, and Copilot does not report its tokens.
    expect(notices).toEqual(
      client.host === "codex" ? [expect.stringContaining("ran without the project's hooks")] : [],
    );
    const tokens = client.host === "copilot" ? [null, null] : [4 * 1200, 4 * 50];
    expect([attempts[0].prompt_tokens, attempts[0].completion_tokens]).toEqual(tokens);
    if (["claude", "opencode"].includes(client.host)) expect(attempts[0].cost_usd).toBeGreaterThan(0);
  },
);

test.each(CLIENTS)("$provider: it may run the project's own launcher too", async (client) => {
  const { sh, play } = await colleague(client, CHECKABLE);
  await sh(LOCAL_INSTALL);
  const { gate, steps } = scriptFor(client, `node_modules/.bin/${GATE}`);
  const { heard, after } = await play(`node_modules/.bin/${DISPATCH}`, { steps });
  expect(heard[0]).toContain("Finish with `node_modules/.bin/grimoire standard gate check");
  expect(after(gate)).toMatch(/gate for T-1 \(in_progress\): 0 errors/);
});

test.each(CLIENTS)("$provider: a rate limit is read as one, and no install path is recorded", async (client) => {
  const { sh, play } = await colleague(client, CHECKABLE);
  const { stdout } = await play(DISPATCH, { rateLimited: true });
  expect(JSON.parse(stdout).attempts).toMatchObject([{ verdict: "rate_limit" }]);
  expect(await sh("cat _grimoire-output/evidence/T-1/events.jsonl")).not.toMatch(/node_modules|\/tmp\//);
});
