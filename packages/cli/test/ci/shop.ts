import { sandbox } from "#testing/sandbox.ts";
import { install } from "../run.ts";

const TESTS = `import assert from "node:assert";
import test from "node:test";
import { total } from "./cart.js";

test("applies the discount to the total", () => assert.equal(total([1000], 10), 900));
test("never goes below zero", () => assert.equal(total([1000], 150), 0));
test("rounds to whole cents", () => assert.equal(total([999], 33), 669));
`;

export const CART = `// Prices are in cents.
export const total = (prices, off) => Math.max(0, Math.round(prices.reduce((a, b) => a + b, 0) * (1 - off / 100)));
`;

/** A small project with real tests, in a folder of its repository. With a profile, it is enrolled through the CLI. */
export function shop(profile: string | undefined, folder = ".") {
  const project = sandbox(
    {
      [`${folder}/package.json`]: JSON.stringify({ name: "shop", type: "module", scripts: { test: "node --test" } }),
      [`${folder}/cart.js`]: CART,
      [`${folder}/cart.test.js`]: TESTS,
    },
    { git: true },
  );
  const { sh } = install(project);

  /** Runs lines in the project, and fails on the first that does. */
  function run(...lines: string[]) {
    for (const line of lines) {
      const { status, stdout, stderr } = sh(line, { cwd: folder });
      if (status !== 0) throw new Error(`${line} exited with ${status}\n${stdout}${stderr}`);
    }
  }
  if (profile) run(`grimoire standard init . --profile ${profile} --project-name shop`);
  return { ...project, sh, run };
}

/** Invented dispatches: twelve tasks, tried up to five times over three weeks. */
function traces(): string {
  const records = Array.from({ length: 54 }, (_, index) => {
    const isResolved = index % 11 !== 4;
    const tiers = index % 7 === 0 ? ["tier:cheap", "tier:strong"] : ["tier:cheap"];
    return {
      id: `TRC-${index}`,
      schema_version: "grimoire.trace.v2",
      run_id: `dispatch-${index}`,
      workflow_instance_id: "dispatch",
      mission_id: "shop",
      task_id: `T-${index % 12}`,
      recipe_id: "grimoire.dispatch",
      outcome: isResolved ? "success" : "failure",
      started_at: new Date(Date.UTC(2026, 2, 1 + ((index * index) % 23), 9)).toISOString(),
      tags: ["dispatch.outcome", `resolved:${isResolved}`, `replay:T-${index % 12}`, "provider:local", ...tiers],
      token_usage: { estimated_cost_usd: (((index * 37) % 50) + 8) / 100, unpriced_calls: 0 },
    };
  });
  return records.map((record) => `${JSON.stringify(record)}\n`).join("");
}

/** The shop some weeks on: one task accepted, one under way, MCP servers and dispatches. */
export function busyShop() {
  const project = shop("governed");
  project.write({
    ".mcp.json": JSON.stringify({ mcpServers: { tracker: { command: "tracker" }, docs: { command: "docs" } } }),
    "_grimoire-output/traces/traces.jsonl": traces(),
  });
  project.run(
    "grimoire mcp declare tracker --risk high --scopes read,write",
    "grimoire mcp declare docs --risk low --scopes read",
    'grimoire task add "Totals ignore discounts" --id T-1 -a "The discount test passes" -a "The total is never negative" --start',
    "grimoire standard gate run-tests --task-id T-1",
    'grimoire task prove T-1 AC-001 --test "applies the discount" --preserves',
    'grimoire task prove T-1 AC-002 --test "never goes below zero" --preserves',
    'grimoire task assert T-1 "Prices are in cents" --proof cart.js:1',
    "grimoire task move T-1 --to review",
    "grimoire task accept T-1 --by platform-team",
    'grimoire task add "Round totals to whole cents" --id T-2 -a "The rounding test passes" -a "The receipt shows the same total" --start',
    "grimoire standard gate run-tests --task-id T-2",
    'grimoire task prove T-2 AC-001 --test "rounds to whole cents"',
  );
  return project;
}
