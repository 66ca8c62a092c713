import { randomBytes } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { CART } from "#testing/cart.ts";
import { sandbox } from "#testing/sandbox.ts";
import { install } from "./run.ts";

const FOLDER = new URL("../../../schemas/results/", import.meta.url);

const COMMANDS = [
  ["init-result", "init --profile governed --provider anthropic"],
  ["profile-list", "standard profiles"],
  ["task-result", 'task add Discounts -a "the discount test passes" --id T-1 --start'],
  ["task-result", "task move T-1 --to review"],
  ["scaffold-result", "standard task scaffold"],
  ["test-run-result", "standard gate run-tests"],
  ["gate-report", "standard gate check --strict"],
  ["gate-report", "standard gate check --base HEAD"],
  ["evidence-edit", "task prove T-1 AC-001 --test discount"],
  ["gate-report", "standard gate check --strict"],
  ["examination-report", "examine"],
  ["replay-report", "examine --last 1"],
  ["status-report", "status"],
  ["task-result", "task edit T-1 --link https://example.test/1"],
  ["uninstall-report", "uninstall --dry-run"],
  ["task-list", "task list"],
  ["task-detail", "task show T-1"],
  ["board-export", "task board export"],
  ["verify-report", "standard verify"],
  ["verify-report", "standard memory verify"],
  ["audit-report", "standard audit --file ../home/audit.json"],
  ["fleet-report", "fleet ../home/audit.json"],
  ["traceability-report", "standard traceability ."],
  ["fix-report", "standard fix"],
  ["up-report", "up"],
  ["hooks-report", "hooks install --host codex"],
  ["pipeline-report", "ci github --action your-org/grimoire@main"],
  ["mcp-server-list", "mcp list"],
  ["mcp-declaration", "mcp declare notes --risk low --scopes read --untrusted"],
  ["mcp-pin-report", `mcp pin notes --json -- node ${import.meta.dirname}/clients/inside/server.mjs notes`],
  ["mcp-pin-report", "mcp pin --check"],
  ["events-audit", "standard events audit"],
  ["check-explanation", "explain claims.empty"],
];

function expectShapes(json, commands) {
  const ajv = new Ajv({ allowUnionTypes: true, strict: false });
  for (const url of [...readdirSync(FOLDER), "../records/gate-statement.schema.json"].map(
    (file) => new URL(file, FOLDER),
  )) {
    ajv.addSchema(JSON.parse(readFileSync(url, "utf8")), url.href);
  }
  for (const [schema, line] of commands) {
    ajv.validate(`${FOLDER}${schema}.schema.json`, json(line).result);
    expect(ajv.errors, line).toBeNull();
  }
}

test("what the commands print as JSON has the shape of its schema", () => {
  expectShapes(install(sandbox(CART, { git: true })).json, COMMANDS);
});

test("so has what the commands of an attestation print", () => {
  const project = sandbox(CART, { git: true });
  project.env.GRIMOIRE_SIGNING_KEY = randomBytes(32).toString("base64");
  const { json } = install(project);
  json("init");
  project.commit();
  const subject = "../home/gate.json --commit $(git rev-parse HEAD)";
  expectShapes(json, [
    ["gate-report", "gate --base HEAD^ --attest ../home/gate.json"],
    ["signed-attestation", `attest sign ${subject}`],
    ["attestation-verdict", `attest verify ${subject} --key $(grimoire standard gate key)`],
  ]);
});
