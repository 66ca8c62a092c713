import { addTask, checkGate, enrolProject } from "../packages/evaluate/src/index.ts";
import { type Files, sandbox } from "./sandbox.ts";

export const BUGGY = "export const total = (sum, discount) => sum + discount;\n";
export const FIXED = "export const total = (sum, discount) => sum - discount;\n";
export const ADDS = 'test("adds items", () => assert.equal(total(5, 0), 5));';
export const DISCOUNTS = 'test("applies the discount", () => assert.equal(total(5, 1), 4));';

export const suite = (...tests: string[]) =>
  [
    'import assert from "node:assert";',
    'import test from "node:test";',
    'import { total } from "../src/cart.js";',
    ...tests,
  ].join("\n");

export const testCommand = (command: string, more = "") => ({
  "project-context.yaml": `needs:\n  commands:\n    test-runner: ${JSON.stringify(command)}\n${more}`,
});

/** A small Node project whose two tests pass. */
export const CART: Files = {
  "package.json": '{ "type": "module", "scripts": { "test": "node --test" } }\n',
  "src/cart.js": FIXED,
  "test/cart.test.js": suite(ADDS, DISCOUNTS),
};

export const RECORD = "_grimoire-output/evidence/T-1/acceptance-record.md";
export const RUN = "_grimoire-output/evidence/T-1/test-run.json";
export const SEAL = "_grimoire-output/evidence/T-1/test-run.intoto.json";

export const idsOf = ({ checks }: { checks: { id: string; severity: string }[] }, severity = "error") =>
  checks.filter((check) => check.severity === severity).map(({ id }) => id);

/** The cart, enrolled, with the task T-1 in progress. Its tests are called without npm, which is slow to start. */
export async function cart({ profile = "governed", files = {} as Files, git = true, ...options } = {}) {
  const project = sandbox({ ...CART, ...testCommand("node --test"), ...files }, { git });
  await enrolProject({ ...project.options, profile, ...options });
  await addTask({
    ...project.options,
    id: "T-1",
    title: "Discounts",
    acceptance: ["the discount test passes"],
    start: true,
  });
  const task = { ...project.options, taskId: "T-1" };
  return {
    ...project,
    task,
    strict: (more = {}) => checkGate({ ...task, strict: true, ...more }),
    plain: (more = {}) => checkGate({ ...task, ...more }),
  };
}
