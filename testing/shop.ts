import { existsSync, mkdirSync, realpathSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { addTask, checkGate, enrolProject, proveCriterion } from "@grimoire/evaluate";
import { testCommand } from "./cart.ts";
import { type Files, type Sandbox, sandbox } from "./sandbox.ts";

const SUM = "prices.reduce((sum, price) => sum + price, 0)";
export const WRONG = `export function total(prices, off) {\n  return ${SUM} + off;\n}\n`;
export const RIGHT = WRONG.replace("+ off", "- off");
export const SUMS = 'test("sums the prices", () => assert.equal(total([1, 2], 0), 3));';
export const TAKES_OFF = 'test("takes the discount off", () => assert.equal(total([60, 40], 10), 90));';

export const SHOP = "src/shop.js";
export const SHOP_TEST = "test/shop.test.js";

export const shopTests = (...tests: string[]) =>
  [
    'import assert from "node:assert";',
    'import test from "node:test";',
    'import { total } from "../src/shop.js";',
    ...tests,
    "",
  ].join("\n");

const PROGRAMS = {
  vitest: "vitest/vitest.mjs",
  jest: "jest/bin/jest.js",
  mocha: "mocha/bin/mocha.js",
  playwright: "@playwright/test/cli.js",
  ava: "ava/entrypoints/cli.mjs",
  uvu: "uvu/bin.js",
  tape: "tape/bin/tape",
};
const NEEDS_INSTALL = new RegExp(Object.keys(PROGRAMS).join("|"));

/** Links the real JavaScript runners in, as npm would. GRIMOIRE_RUNNERS may name a node_modules with other versions. */
export function installRunners({ root, env }: Sandbox) {
  const bin = join(root, "node_modules/.bin");
  for (const folder of [bin, join(root, "node_modules/@playwright")]) mkdirSync(folder, { recursive: true });
  const other = process.env.GRIMOIRE_RUNNERS;
  const own = join(import.meta.dirname, "../packages/examine/node_modules");
  for (const [program, script] of Object.entries(PROGRAMS)) {
    const name = /^(?:@\w+\/)?\w+/.exec(script)?.[0] ?? program;
    const isOther = other !== undefined && existsSync(join(other, name));
    symlinkSync(realpathSync(join(isOther ? other : own, name)), join(bin, "..", name));
    symlinkSync(realpathSync(isOther ? join(other, ".bin", program) : join(own, script)), join(bin, program));
  }
  env.PATH = `${bin}:${env.PATH}`;
}

/** The ways in which a team has Grimoire without asking for more, as options of `shop`. */
export const DEFAULTS = [
  ["after a plain init", { strict: false, task: false }],
  ["with no enrolment", { enrol: false }],
] as const;

/** A shop enrolled with `init --strict` on main, and on a branch the task T-1 with one criterion. */
export async function shop(files: Files = {}, { command = "node --test", task = true, enrol = true, ...init } = {}) {
  const project = sandbox(
    {
      "package.json": '{ "type": "module" }\n',
      ".gitignore": "node_modules\n",
      [SHOP]: RIGHT,
      [SHOP_TEST]: shopTests(SUMS, TAKES_OFF),
      ...testCommand(command),
      ...files,
    },
    { git: true },
  );
  const { options } = project;
  if (NEEDS_INSTALL.test(command)) installRunners(project);
  if (enrol) await enrolProject({ ...options, strict: true, ...init });
  project.commit("enrol");
  project.git("checkout", "--quiet", "-b", "change");
  const start = (id: string) =>
    addTask({ ...options, id, title: "Discounts", acceptance: ["the discount is taken off"], start: true });
  if (task && enrol) await start("T-1");

  /** A colleague's clone of all that is here, on the same branch. */
  function clone() {
    project.commit();
    const other = sandbox();
    other.git("clone", "--quiet", project.root, ".");
    if (project.git("branch", "--show-current") !== "main") other.git("branch", "main", "origin/main");
    if (NEEDS_INSTALL.test(command)) installRunners(other);
    return other;
  }

  return {
    ...project,
    start,
    clone,
    task: { ...options, taskId: "T-1" },
    prove: (test: string, more = {}) =>
      proveCriterion({ ...options, taskId: "T-1", criterion: "AC-001", test, ...more }),
    gate: (more = {}) => checkGate({ ...options, strict: true, ...more }),
    /** The gate of the pull request. */
    ci: (more = {}) => checkGate({ ...clone().options, strict: true, base: "main", ...more }),
    /** Merges the branch into main, and starts the next one. */
    merge(next = "next") {
      const branch = project.git("branch", "--show-current");
      project.commit();
      project.git("checkout", "--quiet", "main");
      project.git("merge", "--quiet", "--no-edit", branch);
      project.git("checkout", "--quiet", "-b", next);
    },
  };
}
