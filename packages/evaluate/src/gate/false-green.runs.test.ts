import { statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { publicKey, verifyProfile } from "@grimoire/standard";
import { describe, expect, test } from "vitest";
import { ADDS, BUGGY, cart, DISCOUNTS, idsOf, RECORD, RUN, SEAL, suite, testCommand } from "#testing/cart.ts";
import { sandbox } from "#testing/sandbox.ts";
import { addTask, checkGate, excuseChange, moveTask, proveCriterion, runTests } from "../index.ts";

const find = (report, id) => report.checks.find((check) => check.id === id);

describe("a red suite", () => {
  test.each(["| tail -5", "; echo done", "|| true"])("is red behind %s in the package script", async (mask) => {
    const script = JSON.stringify({ type: "module", scripts: { test: `node --test ${mask}` } });
    const project = await cart({ files: { "src/cart.js": BUGGY, "package.json": script, ...testCommand("npm test") } });
    const report = await project.strict();
    expect(report.test_run).toMatchObject({ ran: true, ok: false, exit_code: 0 });
    expect(find(report, "acceptance.test_run_failed").message).toContain("applies the discount");
    expect(report.ok).toBe(false);
  });

  test.each([
    ["absent-runner || true", "hides the runner's exit code"],
    ["node absent.js && node --test; echo done", "hides the runner's exit code"],
    ["absent-runner", "did not find a program"],
  ])("is red when no runner starts: %s", async (command, cause) => {
    const project = await cart({ files: testCommand(command) });
    expect(find(await project.strict(), "acceptance.test_run_failed").message).toContain(cause);
  });

  test("is red when every test passes and a promise is left rejected", async () => {
    const stray = 'setTimeout(() => Promise.reject(new Error("late")), 50);';
    const project = await cart({ files: { "test/cart.test.js": suite(ADDS, stray) } });
    expect(idsOf(await project.strict())).toContain("acceptance.test_run_failed");
  });

  test("is an error on every profile, in verify too, and no waiver helps", async () => {
    const project = await cart({ profile: "starter", files: { "src/cart.js": BUGGY } });
    const waiver =
      "{waiver_id: W-1, check_id: acceptance.test_run_failed, approved_by: x, reason: y, expires_at: 2999-01-01}";
    project.write({ "_grimoire/standard/waivers.yaml": `waivers: [${waiver}]\n` });
    expect(idsOf(await project.strict())).toContain("acceptance.test_run_failed");
    expect(idsOf(await verifyProfile(project.task))).toContain("acceptance.test_run_failed");
  });

  test.each([
    ["hangs", "sleep 600", "time limit of 0.5 s"],
    ["leaves a server running", "sleep 600 & true", "left a process running"],
  ])("is recorded as red, with the cause, when it %s", async (_, command, cause) => {
    const limit = command.includes("&") ? "" : "tests:\n  timeout_s: 0.5\n";
    const project = await cart({ files: testCommand(command, limit) });
    expect(find(await project.strict(), "acceptance.test_run_failed").message).toContain(cause);
  });
});

test("a filter that leaves out the first test of a file does not hide the others", async () => {
  const tests = suite('test("left out", () => {});', ADDS);
  const files = { "test/cart.test.js": tests, ...testCommand("node --test --test-name-pattern=adds") };
  const project = await cart({ files });
  expect((await project.strict()).test_run).toMatchObject({ ok: true, collected: 1 });
});

describe("a run of no tests", () => {
  test.each([
    ["an empty suite", { "test/cart.test.js": "" }],
    ["a filter that matches nothing", testCommand("node --test --test-name-pattern=nothing")],
    ["every test skipped", { "test/cart.test.js": suite(ADDS.replace("test(", "test.skip(")) }],
  ])("is refused at review: %s", async (_, files) => {
    const project = await cart({ files, profile: "starter" });
    expect(idsOf(await project.strict({ targetState: "review" }))).toEqual(["acceptance.no_tests_collected"]);
    await excuseChange({ ...project.options, reason: "documentation only" });
    expect((await project.plain({ targetState: "review" })).ok).toBe(true);
    expect(find(await verifyProfile(project.task), "acceptance.no_tests_collected")).toBeUndefined();
  });

  test("is a warning until then, and a line in the record answers it too", async () => {
    const project = await cart({ profile: "starter", files: { "test/cart.test.js": "" } });
    expect(idsOf(await project.strict(), "warning")).toContain("acceptance.no_tests_collected");
    expect(idsOf(await project.plain({ targetState: "review" }))).toEqual(["acceptance.no_tests_collected"]);
    project.edit(RECORD, "## Decision", "Sans test : documentation\n\n## Decision");
    expect((await project.plain({ targetState: "review" })).ok).toBe(true);
  });
});

test.each([
  ["was skipped", suite(ADDS, DISCOUNTS.replace("test(", "test.skip(")), "applies the discount was skipped"],
  ["does not exist", suite(ADDS), "no test of the run"],
])("a criterion is not proven by a test that %s", async (_, tests, problem) => {
  const project = await cart({ files: { "test/cart.test.js": tests } });
  await proveCriterion({ ...project.task, criterion: "AC-001", test: "applies the discount" });
  const found = find(await project.strict(), "acceptance.proof_test_not_passed");
  expect(found).toMatchObject({ severity: "error", path: RECORD, message: expect.stringContaining(problem) });
});

describe("a suite that shrinks", () => {
  test.each([
    ["deleted", { "test/cart.test.js": suite(ADDS) }],
    ["skipped", { "test/cart.test.js": suite(ADDS, DISCOUNTS.replace("test(", "test.skip(")) }],
    ["filtered out", testCommand("node --test --test-name-pattern=adds")],
    ["replaced by true", testCommand("true")],
  ])("names a failing test that is then %s, however often it runs", async (_, change) => {
    const project = await cart({ files: { "src/cart.js": BUGGY } });
    await project.strict();
    project.write(change);
    await runTests(project.task);
    await runTests(project.task);
    const found = {
      id: "acceptance.tests_dropped",
      severity: "error",
      subjects: ["test/cart.test.js > applies the discount"],
    };
    expect((await project.strict()).checks).toContainEqual(expect.objectContaining(found));

    await excuseChange({ ...project.options, reason: "discounts were withdrawn" });
    expect(idsOf(await project.plain())).toEqual([]);
  });

  test("remembers a failing test when the recorded run is deleted", async () => {
    const project = await cart({ files: { "src/cart.js": BUGGY } });
    await project.strict();
    project.remove(RUN);
    project.remove(SEAL);
    project.write({ "test/cart.test.js": suite(ADDS) });
    expect(idsOf(await project.strict())).toEqual(["acceptance.tests_dropped"]);
  });

  test("is not escaped by opening a new task, and a reason given there holds for the others", async () => {
    const project = await cart({ files: { "src/cart.js": BUGGY } });
    await project.strict({ taskId: "bootstrap" });
    project.write({ "test/cart.test.js": suite(ADDS) });
    await project.strict();
    await addTask({ ...project.options, id: "T-2", title: "Again", acceptance: ["tests pass"], start: true });
    expect(idsOf(await project.strict({ taskId: "T-2" }))).toEqual(["acceptance.tests_dropped"]);
    await excuseChange({ ...project.options, reason: "withdrawn" });
    expect(idsOf(await project.strict({ taskId: "bootstrap" }))).toEqual([]);
  });

  test("sees a project that loses its test command", async () => {
    const project = await cart();
    await project.strict();
    project.remove("project-context.yaml");
    project.write({ "package.json": "{}" });
    const report = await project.strict();
    expect(idsOf(report)).toEqual(["acceptance.tests_dropped", "change.not_examined"]);
    expect(idsOf(report, "warning")).toContain("acceptance.no_test_command_detected");
  });

  test("without git, misses a passing test of the project's latest run, until it returns", async () => {
    const project = await cart({ git: false });
    await project.strict();
    await addTask({ ...project.options, id: "T-2", title: "Next", acceptance: ["tests pass"], start: true });
    project.write({ "test/cart.test.js": suite(ADDS) });
    expect(find(await project.strict({ taskId: "T-2" }), "acceptance.tests_dropped").severity).toBe("error");
    project.write({ "test/cart.test.js": suite(ADDS, DISCOUNTS) });
    expect(find(await project.strict({ taskId: "T-2" }), "acceptance.tests_dropped")).toBeUndefined();
  });
});

describe("a recorded run", () => {
  test("whose ok was flipped is tampered, and is run again", async () => {
    const project = await cart({ files: { "src/cart.js": BUGGY } });
    await project.strict();
    project.edit(RUN, '"ok": false', '"ok": true');
    expect(idsOf(await project.plain())).toContain("acceptance.test_run_tampered");
    expect(idsOf(await verifyProfile(project.task))).toContain("acceptance.test_run_tampered");
    expect((await project.strict()).test_run).toMatchObject({ ran: true, ok: false });
  });

  test("copied from another task is not reused", async () => {
    const project = await cart();
    await project.strict({ taskId: "bootstrap" });
    for (const path of [RUN, SEAL]) project.write({ [path]: project.read(path.replace("T-1", "bootstrap")) });
    expect(idsOf(await project.plain())).toContain("acceptance.test_run_tampered");
    expect((await project.strict()).test_run.ran).toBe(true);
  });

  test("of another test command is stale, even when the file that names it is ignored", async () => {
    const project = await cart({ git: false, files: { ".gitignore": "project-context.yaml\n" } });
    await project.strict();
    project.write(testCommand("node --test test/"));
    expect(find(await project.plain(), "acceptance.test_run_stale").message).toContain("the test command changed");
    expect((await project.strict()).test_run.ran).toBe(true);
  });

  test("from another machine is untrusted until the manifest lists its key", async () => {
    const project = await cart();
    const { home, env } = sandbox();
    project.write({ "src/more.js": "" });
    await project.strict({ home, env });
    expect(idsOf(await verifyProfile(project.task), "warning")).toContain("acceptance.test_run_untrusted");
    expect(idsOf(await project.plain())).toEqual(["gate.test_run_missing"]);

    project.edit("_grimoire/standard/standard-profile.yaml", /$/, `trusted_keys: ["${publicKey({ home, env })}"]\n`);
    await project.strict({ home, env });
    expect((await project.strict()).test_run.reason).toBe("fresh_run");
  });

  test("in the Python kit's format is read, untrusted, and run again", async () => {
    const project = await cart();
    project.write({
      [RUN]: JSON.stringify({ task_id: "T-1", command: "node --test", ok: true, tree_fingerprint: "0".repeat(64) }),
    });
    expect(idsOf(await project.plain(), "warning")).toContain("acceptance.test_run_untrusted");
    expect(await project.strict()).toMatchObject({ ok: true, test_run: { ran: true } });
  });

  test.each([
    ["starter", "warning"],
    ["governed", "error"],
  ])("is owed for a criterion that is marked passed: on %s, its lack is a %s", async (profile, severity) => {
    const project = await cart({ profile });
    await proveCriterion({ ...project.task, criterion: "AC-001", test: "discount" });
    const report = await project.strict({ run: false });
    expect(idsOf(report, severity)).toContain("acceptance.passed_without_test_run");
    expect(report.test_run).toBeNull();
  });
});

describe("an edit after a green run makes it stale, and is named", () => {
  const sameSizeAndTime = (project) => {
    const file = join(project.root, "src/cart.js");
    const { atime, mtime } = statSync(file);
    project.write({ "src/cart.js": BUGGY });
    utimesSync(file, atime, mtime);
  };
  const inSubmodule = (project) => {
    const library = sandbox({ "lib.js": "1" }, { git: true });
    project.git("-c", "protocol.file.allow=always", "submodule", "add", library.root, "vendor");
    project.commit();
    project.write({ "vendor/lib.js": "2" });
  };
  const write =
    (path, text = "x") =>
    (project) =>
      project.write({ [path]: text });

  test.each([
    ["same size and mtime", () => {}, sameSizeAndTime, "src/cart.js"],
    ["untracked", write("notes.txt", "a"), write("notes.txt", "b"), "notes.txt"],
    [
      "assume-unchanged",
      (project) => project.git("update-index", "--assume-unchanged", "src/cart.js"),
      sameSizeAndTime,
      "src/cart.js",
    ],
    ["dirty submodule", inSubmodule, write("vendor/lib.js", "3"), "vendor/lib.js"],
    ["src/target", () => {}, write("src/target/a.js"), "src/target/a.js"],
  ])("%s", async (_, prepare, change, file) => {
    const project = await cart();
    prepare(project);
    expect((await project.strict()).ok).toBe(true);
    change(project);
    const found = find(await project.plain(), "acceptance.test_run_stale");
    expect(found).toMatchObject({ severity: "error", message: expect.stringContaining(file) });
  });
});

test("what cannot be evaluated is an error, with its cause", async () => {
  const project = await cart();
  await expect(project.plain({ taskId: "T-9" })).rejects.toMatchObject({ code: "unknown_task" });
  await expect(project.plain({ taskId: "../x" })).rejects.toMatchObject({ code: "invalid_task_id" });
  await expect(project.plain({ targetState: "reveiw" })).rejects.toMatchObject({ code: "unknown_state" });
  await expect(project.plain({ profile: "gold" })).rejects.toMatchObject({ code: "unknown_profile" });
  await expect(project.plain({ root: join(project.root, "none") })).rejects.toMatchObject({ code: "root_not_found" });
  await expect(project.plain({ root: join(project.root, "src") })).rejects.toMatchObject({
    remedy: expect.stringMatching(/^Give the root/),
  });
  await expect(checkGate(sandbox().options)).rejects.toMatchObject({ code: "not_enrolled" });
});

test("the gate cannot be lowered by a flag, or by breaking its settings", async () => {
  const project = await cart();
  await project.strict();
  expect(idsOf(await project.plain({ profile: "starter" }))).toEqual(["manifest.profile_mismatch"]);
  project.write({ "project-context.yaml": "needs: [\n" });
  expect(await project.strict()).toMatchObject({ ok: false, test_run: { ran: false } });
  project.write({ "_grimoire/standard/standard-profile.yaml": "" });
  expect(await project.plain()).toMatchObject({ ok: false, profile: "governed" });
});

test("neither several tasks nor a blocked standing one hide the real work", async () => {
  const project = await cart({ profile: "starter" });
  await addTask({ ...project.options, id: "T-2", title: "Also", acceptance: ["tests pass"], start: true });
  expect(idsOf(await checkGate(project.options), "warning").filter((id) => id.endsWith("unproven"))).toHaveLength(2);

  const bootstrap = { ...project.options, taskId: "bootstrap" };
  await expect(moveTask({ ...bootstrap, to: "archived" })).rejects.toMatchObject({ code: "move_refused" });
  await moveTask({ ...bootstrap, to: "blocked", reason: "tired" });
  project.write({ "src/cart.js": BUGGY });
  expect(idsOf(await checkGate({ ...bootstrap, strict: true }))).toEqual(["acceptance.test_run_failed"]);
});

test("a reworded criterion is named, and a test proof in bold is still a test proof", async () => {
  const project = await cart();
  project.edit(RECORD, /\| AC-001.*/, "| AC-001 | the package has a name | **test: absent** | passed |");
  const report = await project.strict();
  expect(idsOf(report)).toEqual(["acceptance.proof_test_not_passed"]);
  expect(idsOf(report, "warning")).toContain("acceptance.criterion_reworded");
});
