import fc from "fast-check";
import { expect, test } from "vitest";
import { sandbox } from "#testing/sandbox.ts";
import { install } from "./run.ts";

const ALPHABETS = [
  "0123456789abcdef",
  "ABCDEFGHJKMNPQRSTUVWXYZabcdefghjkmnpqrstuvwxyz23456789+/",
  "abcdefghij0123_-.!%*",
];
const secret = fc
  .constantFrom(...ALPHABETS)
  .chain((alphabet) => fc.array(fc.noBias(fc.constantFrom(...alphabet)), { minLength: 12, maxLength: 40 }))
  .map((signs) => `${signs.join("")}7x3`);
const PLACES = ["key", "pass", "plain", "dotenv", "nested", "password", "assigned", "cookie", "parameter", "bare"];
const secrets = fc.record(Object.fromEntries(PLACES.map((place) => [place, secret])));

/** It prints every value that it can reach, names a test after one, and fails on them while the cart is wrong. */
const LEAKY_TEST = `import assert from "node:assert";
import { readFileSync } from "node:fs";
import test from "node:test";
import { total } from "../cart.js";
const { ENCRYPTION_KEY, DB_PASS, SHOP_THING } = process.env;
const files = [".env", "api/.env.local"].map((path) => readFileSync(path, "utf8")).join("");
const password = /shop:(.*)@/.exec(files)[1];
const all = [ENCRYPTION_KEY, DB_PASS, SHOP_THING, files, password, encodeURIComponent(DB_PASS)].join(" ");
console.log(all);
test("takes the discount off with " + ENCRYPTION_KEY, () => assert.equal(total(5, 1), 4, all));
`;
const FORMATS = ["json", "md", "html", "xml", "sarif"].map((ending) => `--file ../home/reports/$n.${ending}`).join(" ");

test.each(fc.sample(secrets, { seed: 7, numRuns: 2 }))("no secret is in a tracked file or a report: %#", (made) => {
  const project = sandbox(
    {
      ".gitignore": ".env*\n",
      "package.json": '{ "type": "module" }',
      "project-context.yaml":
        "needs: {commands: {test-runner: node --test}}\nchecks: {show: cat .env && test -f done}\n",
      "cart.js": "export const total = (sum) => sum;\n",
      ".env": `SHOP_MOTTO='${made.dotenv}'\nDATABASE_URL=postgres://shop:${encodeURIComponent(made.password)}@db/shop\n`,
      "api/.env.local": `export API_SEED="${made.nested}"\r\n`,
    },
    { git: true },
  );
  Object.assign(project.env, { ENCRYPTION_KEY: made.key, DB_PASS: made.pass, SHOP_THING: made.plain });
  const { sh } = install(project);
  let shown = "";
  function run(line: string, status = 0, input = "") {
    const ran = sh(line, { input });
    shown += ran.stdout + ran.stderr;
    expect(ran.status, ran.stdout + ran.stderr).toBe(status);
  }

  run("grimoire init && git add . && git commit -qm enrol && git checkout -qb work");
  run(
    `grimoire task add "Use $DB_PASS" -a 'it is reached at /a?code=${encodeURIComponent(made.parameter)}' --id T-1 --start`,
  );
  for (const command of [
    `SHOP_KEY='${made.assigned}' npm run sync`,
    `curl -H 'Cookie: s=${made.cookie}' 'https://example.test/?key=${made.parameter}' | ./deploy '${made.bare}'`,
  ]) {
    run("grimoire-hook --event PostToolUse", 0, JSON.stringify({ tool_name: "Bash", tool_input: { command } }));
  }
  project.write({ "test/cart.test.js": LEAKY_TEST });
  run(`n=red; grimoire gate ${FORMATS}`, 2);
  run("grimoire examine --json", 1);
  run("grimoire-hook --event Stop", 0, "{}");

  project.write({ "cart.js": "export const total = (sum, off) => sum - off;\n", done: "" });
  run("grimoire task prove T-1 AC-001 --test 'takes the discount off' && grimoire task accept T-1 --by lead");
  run(`n=audit; grimoire standard audit ${FORMATS}; grimoire status`);
  run("git add . && git commit -qm work && grimoire gate --base main --attest ../home/gate.json");
  run("cat ../home/reports/* && git log --patch --all");
  shown += Buffer.from(JSON.parse(project.read("../home/gate.json")).payload, "base64").toString();

  expect(shown).toMatch(/SHOP_MOTTO='\[masked\]'/);
  expect(shown).toContain("| bash | curl, deploy |");
  for (const [place, value] of Object.entries(made)) {
    for (const spelt of [value, encodeURIComponent(value)]) expect(shown.includes(spelt), place).toBe(false);
  }
});
