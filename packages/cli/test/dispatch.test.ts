import { expect, test } from "vitest";
import { BUGGY, cart, FIXED, testCommand } from "#testing/cart.ts";
import { enrolled } from "#testing/enrolled.ts";
import { provider, registry, standIn } from "#testing/providers.ts";
import { install } from "./run.ts";

async function setUp(scripts) {
  const files = { "src/cart.js": BUGGY, ...testCommand("grep -q 'sum - discount' src/cart.js") };
  const project = await cart({ profile: "starter", files });
  project.write(registry([provider("a", { small: "cheap", large: "strong" })]));
  standIn(project, scripts);
  return install(project);
}

test("a task is planned, dispatched and counted", async () => {
  const { sh, json } = await setUp({ large: `printf %s '${FIXED}' > src/cart.js; echo '{"total_cost_usd":1.5}'` });
  expect(json("dispatch stats").result).toEqual({ overall: null });
  expect(sh("grimoire dispatch run T-1 --dry-run").stdout).toContain("stand-in --model small -p {prompt}");
  expect(sh("grimoire dispatch run T-1 --max-attempts 1")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("cap on attempts"),
  });
  expect(sh("grimoire dispatch run T-1")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("T-1 is resolved (2 attempts, cost at least $1.50)"),
  });
  expect(sh("grimoire dispatch stats --since 1d").stdout).toMatch(/overall +2 +1 +50% +at least \$1\.50/);

  expect(sh("grimoire providers cooldown a --reason timeout").status).toBe(0);
  expect(sh("grimoire providers status").stdout).toMatch(/a +cooling down/);
  expect(json("dispatch run T-1")).toMatchObject({ status: 1, result: { error: { code: "dispatch_refused" } } });
});

test("an interrupted dispatch is still recorded", async () => {
  const { json } = await setUp({ small: "kill -INT $PPID; sleep 600" });
  expect(json("dispatch run T-1")).toMatchObject({ status: 1, result: { stopped: "interrupted" } });
  expect(json("dispatch stats").result.overall).toMatchObject({ total: 1, unpriced_calls: 1 });
});

test("events are emitted and audited under both names", async () => {
  const { sh, json } = install(await enrolled());
  const approval = { input: '{"approved":true}' };
  expect(json("events emit review --origin agent --payload -", approval).status).toBe(1);
  expect(json("standard events emit review --origin user --payload -", approval).result).toMatchObject({ seq: 1 });
  expect(json("events emit review --origin user --payload '[1]'").status).toBe(3);
  expect(json("events emit review").status).toBe(3);
  expect(json("standard events audit .")).toMatchObject({
    status: 0,
    result: { shared_log: { origins: { user: 1 } } },
  });
  expect(sh("echo torn >> _grimoire-output/.event-log.jsonl; grimoire events audit")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(".event-log.jsonl:2"),
  });
});
