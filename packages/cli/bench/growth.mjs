// How the examination's cost grows with a change, and how soon SIGTERM ends it. Build the CLI first.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { GRIMOIRE, scratchProject } from "../scripts/scratch.mjs";
import { measure } from "./measure.mjs";

const SIZES = [100, 1000];
const LIMITS = { growth: 10, stopMs: 1000 };
const STOPS = 4;

const series = (count, line) => Array.from({ length: count }, (_, at) => line(at)).join("\n");
const source = (sign) => `export const total = (sum, off) => sum ${sign} off;\n`;
const tests = (count, sign, title = "case") =>
  `import assert from "node:assert";\nimport test from "node:test";\nimport { total } from "../src/shop.js";
${series(count, (at) => `test("${title} ${at}", () => assert.equal(total(${at}, 1), ${at} ${sign} 1));`)}`;
const modules = (count, value) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, at) => [`src/m${at}.js`, `export const f = () => ${at + value};`]),
  );
const shop = (sign, suite) => ({ "src/shop.js": source(sign), "test/shop.test.js": suite });

/** Each gives the files before and after, and what `examine` must say of them. */
const CHANGES = {
  "new tests": (n) => [shop("+", tests(0)), shop("-", tests(n, "-")), 0, `${n} new tests fail`],
  "rewritten tests": (n) => [shop("-", tests(n, "-")), shop("+", tests(n, "+")), 1, `${n} old expectations changed`],
  "rewritten and renamed tests": (n) => [
    shop("-", tests(n, "-")),
    shop("+", tests(n, "+", "sum")),
    1,
    `${n} old tests are dropped`,
  ],
  "changed files": (n) => [
    { ...shop("+", tests(0)), ...modules(n, 0) },
    { ...shop("-", tests(1, "-")), ...modules(n, 1) },
    0,
    "1 new test fails",
  ],
};

function changed([before, after, exitCode, said]) {
  const project = scratchProject();
  project.git("rm", "--quiet", "test/cart.test.js");
  for (const [path, text] of Object.entries(before)) project.write(path, text);
  project.git("add", ".");
  project.git("commit", "--message", "Before");
  for (const [path, text] of Object.entries(after)) project.write(path, text);
  return { project, ...measure(project, { args: [GRIMOIRE, "examine"], exitCode, expected: new RegExp(said) }, 1) };
}

/** The longest that it takes to end, of signals spread over a whole run. */
async function longestStop({ project: { root, env }, ms }) {
  let longest = 0;
  for (let at = 1; at <= STOPS; at++) {
    const child = spawn(process.execPath, [GRIMOIRE, "examine"], { cwd: root, env, stdio: "ignore" });
    const ended = once(child, "exit");
    await sleep((ms * at) / (STOPS + 1));
    const sent = performance.now();
    child.kill("SIGTERM");
    await ended;
    longest = Math.max(longest, performance.now() - sent);
  }
  return Math.round(longest);
}

const rows = [];
for (const [change, make] of Object.entries(CHANGES)) {
  const [small, large] = SIZES.map((size) => changed(make(size)));
  rows.push({
    change,
    [`${SIZES[0]}, ms`]: Math.round(small.ms),
    [`${SIZES[1]}, ms`]: Math.round(large.ms),
    growth: Number((large.ms / small.ms).toFixed(1)),
    "SIGTERM, ms": await longestStop(large),
  });
  console.error(`${change}: ${Math.round(small.ms)} ms, then ${Math.round(large.ms)} ms`);
}
console.table(rows);
process.exitCode = rows.every((row) => row.growth <= LIMITS.growth && row["SIGTERM, ms"] <= LIMITS.stopMs) ? 0 : 1;
