// Time and peak memory of the commands that stream journals, as whole processes. Build the CLI first.
import { GRIMOIRE, scratchProject } from "../scripts/scratch.mjs";
import { measure } from "./measure.mjs";

const LINES = 200_000;
const RUNS = 3;
const CEILING_MB = 150;

const project = scratchProject();
project.grimoire("init", "--profile", "governed", "--provider", "anthropic");
const dateOf = (index) => new Date(Date.UTC(2026, 0, 1) + index * 60_000).toISOString();
const runOf = (index) => `dispatch-${index.toString(16).padStart(12, "0")}`;
const fill = (path, line) =>
  project.write(
    `_grimoire-output/${path}`,
    Array.from({ length: LINES }, (_, index) => `${JSON.stringify(line(index))}\n`).join(""),
  );

fill("events/runtime-journal.jsonl", (index) => ({
  event_type: ["context.built", "acceptance.test_run", "gate.checked"][index % 3],
  task_id: `T-${index}`,
  timestamp: dateOf(index),
  details: { ok: true, target_state: "review", missing: [] },
}));
fill(".event-log.jsonl", (index) => ({
  id: `evt-${index}`,
  ts: dateOf(index),
  type: "review.requested",
  origin: "agent",
  payload: { origin: "agent", files: [{ path: `src/${index}.ts` }] },
}));
// A task for each dispatch is the worst case: pass^k keeps two counts for each.
fill("traces/traces.jsonl", (index) => ({
  id: `TRC-${runOf(index)}-001`,
  schema_version: "grimoire.trace.v2",
  run_id: runOf(index),
  workflow_instance_id: runOf(index),
  mission_id: "MIS-1",
  task_id: `totals-ignore-discounts-${index}`,
  recipe_id: "grimoire.dispatch",
  outcome: index % 2 ? "failure" : "success",
  started_at: dateOf(index),
  token_usage: { estimated_cost_usd: 3, unpriced_calls: 0 },
  tags: [
    "dispatch.outcome",
    "class:V0",
    "tier:cheap",
    `resolved:${index % 2 === 0}`,
    "provider:anthropic",
    `replay:totals-ignore-discounts-${index}`,
  ],
}));

const COMMANDS = [
  ["events audit", new RegExp(`${LINES} events[^]*${LINES} messages`)],
  ["dispatch stats", new RegExp(`overall +${LINES} `)],
  ["standard verify", /costs \$6, over/],
];
const rows = COMMANDS.map(([command, expected]) => {
  const { ms, mb } = measure(project, { args: [GRIMOIRE, ...command.split(" ")], expected }, RUNS);
  return { command, lines: LINES, "median ms": Math.round(ms), "peak MB": Math.round(mb), ok: mb < CEILING_MB };
});
console.table(rows);
process.exitCode = rows.every(({ ok }) => ok) ? 0 : 1;
