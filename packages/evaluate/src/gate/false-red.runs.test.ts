import { utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ADDS, BUGGY, CART, cart, DISCOUNTS, FIXED, idsOf, suite, testCommand } from "#testing/cart.ts";
import { sandbox } from "#testing/sandbox.ts";
import { assertClaim, checkGate, enrolProject, moveTask } from "../index.ts";

test("a green run stays fresh through staging, committing, touching, moving and a sibling worktree", async () => {
  const project = await cart();
  await project.strict();
  const sibling = join(project.home, "sibling");
  const steps = [
    () => project.git("add", "--all"),
    () => project.commit(),
    () => utimesSync(join(project.root, "src/cart.js"), new Date(), new Date(2001, 1)),
    () => assertClaim({ ...project.task, claim: "Totals subtract", proof: "src/cart.js:1" }),
    async () => expect((await moveTask({ ...project.task, to: "review" })).ok).toBe(true),
    () => project.git("worktree", "add", "--quiet", sibling),
    () => project.git("-C", sibling, "commit", "--allow-empty", "--message", "elsewhere"),
  ];
  for (const step of steps) {
    await step();
    expect(await project.strict()).toMatchObject({ ok: true, test_run: { ran: false, reason: "fresh_run" } });
  }
});

test.each([
  ["green", FIXED],
  ["red", BUGGY],
])("a gate that repeats its %s verdict changes no file", async (_, source) => {
  const project = await cart({ files: { "src/cart.js": source } });
  await project.strict();
  project.commit();
  await project.strict();
  await project.plain();
  expect(project.git("status", "--porcelain")).toBe("");
});

test.each([
  ["without git", "", () => {}],
  ["in a repository with no commit", "", (project) => project.git("init")],
  ["in a subfolder of its repository", "app/", (project) => project.git("init")],
])("the very first gate runs the tests %s", async (_, folder, prepare) => {
  const project = sandbox(Object.fromEntries(Object.entries(CART).map(([path, text]) => [folder + path, text])));
  prepare(project);
  const options = { ...project.options, root: join(project.root, folder) };
  await enrolProject({ ...options, profile: "production" });
  expect(await checkGate({ ...options, strict: true })).toMatchObject({
    ok: true,
    task_id: "bootstrap",
    test_run: { ran: true, collected: 2 },
  });
  expect((await checkGate({ ...options, strict: true })).test_run.ran).toBe(false);
});

test("caches that tests write, and alarming words that they print, are no finding", async () => {
  const noisy = `import fs from "node:fs";
    test("is noisy", () => {
      console.log("ImportError: No module named x\\nFAIL\\nnot ok 1");
      fs.mkdirSync("__pycache__", { recursive: true });
      for (const path of ["__pycache__/a.pyc", ".coverage"]) fs.writeFileSync(path, String(Math.random()));
    });`;
  const project = await cart({ files: { "test/cart.test.js": suite(ADDS, noisy) } });
  await project.strict();
  project.write({ ".coverage": "again", "__pycache__/b.pyc": "again" });
  const report = await project.strict();
  expect(report.checks.map(({ id }) => id).filter((id) => id.startsWith("acceptance."))).toEqual([
    "acceptance.criterion_unproven",
  ]);
  expect(report).toMatchObject({ ok: true, test_run: { ran: false } });
});

test("a runner that cannot be read is judged by its exit code, with a warning", async () => {
  const project = await cart({ files: testCommand("echo all good") });
  const report = await project.strict();
  expect(report.ok).toBe(true);
  expect(report.checks.find(({ id }) => id === "acceptance.test_count_unknown").remedy).toContain("tests.junit");
});

test.each([
  ["a syntax error", { "src/cart.js": "export const = ;" }],
  ["a missing import", { "test/cart.test.js": suite('import "./absent.js";', ADDS, DISCOUNTS) }],
])("mending %s does not look like dropping a test", async (_, broken) => {
  const project = await cart();
  await project.strict();
  project.write(broken);
  expect(idsOf(await project.strict())).toEqual(["acceptance.test_run_failed"]);
  project.write(CART);
  expect((await project.strict()).checks.map(({ id }) => id)).not.toContain("acceptance.tests_dropped");
});

test.each([
  ["starter", []],
  ["controlled", []],
  ["orchestrated", []],
  ["governed", ["claims.empty"]],
  ["production", []],
])("a fresh scaffold of a V0 task, judged for review on %s, has the errors %j", async (profile, errors) => {
  const project = await cart({ profile });
  expect(idsOf(await project.strict({ targetState: "review" }))).toEqual(errors);
});

test("a test that moves to another file is not dropped", async () => {
  const project = await cart({ files: { "src/cart.js": BUGGY } });
  await project.strict();
  project.write({ "src/cart.js": FIXED });
  project.git("mv", "test/cart.test.js", "test/basket.test.js");
  expect((await project.strict()).checks.map(({ id }) => id)).not.toContain("acceptance.tests_dropped");
});
