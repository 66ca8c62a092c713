import { exportBoard, verifyProfile } from "@grimoire/standard";
import { taskPaths } from "@grimoire/standard/internal/files";
import { describe, expect, test } from "vitest";
import { BUGGY, cart, idsOf, RECORD, testCommand } from "#testing/cart.ts";
import {
  acceptTask,
  addTask,
  assertClaim,
  claimTask,
  listTasks,
  moveTask,
  proveCriterion,
  releaseTask,
  scaffoldTask,
  showTask,
} from "../index.ts";

const BOARD = "_grimoire/standard/task-board.yaml";
const LEDGER = "_grimoire-output/evidence/T-1/events.jsonl";
const CLAIMS = "_grimoire-output/evidence/T-1/claim-ledger.md";
const quick = { files: testCommand("true") };
const add = (project, id, more = {}) =>
  addTask({ ...project.options, id, title: `Task ${id}`, acceptance: ["tests pass"], ...more });
const stateOf = async (project, taskId = "T-1") => (await showTask({ ...project.options, taskId })).status;

describe("moves", () => {
  test("a task starts while the tests are red, cannot go to review, and can be blocked and resumed", async () => {
    const project = await cart({ files: { "src/cart.js": BUGGY } });
    const ledger = project.read(LEDGER);
    const refused = await moveTask({ ...project.task, to: "review" });
    expect(refused).toMatchObject({
      ok: false,
      blocked: true,
      status: "in_progress",
      transition: "in_progress -> review",
    });
    expect(project.read(LEDGER)).toBe(ledger);

    await expect(moveTask({ ...project.task, to: "blocked" })).rejects.toMatchObject({ code: "usage" });
    expect(await moveTask({ ...project.task, to: "blocked", reason: "no prices" })).toMatchObject({
      blocked_reason: "no prices",
    });
    expect((await moveTask({ ...project.task, to: "accepted" })).ok).toBe(false);
    expect(await claimTask(project.task)).toMatchObject({ ok: true, status: "in_progress" });
  });

  test("a refused acceptance records no decision; a release needs its authorisation", async () => {
    const project = await cart({ profile: "starter" });
    const record = project.read(RECORD);
    expect(idsOf(await acceptTask({ ...project.task, by: "test-user" }))).toEqual(["gate.evidence_gate_missing"]);
    expect(project.read(RECORD)).toBe(record);

    await proveCriterion({ ...project.task, criterion: "AC-001", test: "discount", preserves: true });
    expect(idsOf(await moveTask({ ...project.task, to: "accepted" }))).toEqual(["gate.review_gate_missing"]);
    await acceptTask({ ...project.task, by: "test-user", now: () => new Date("2031-02-03") });
    expect(project.read(RECORD)).toContain("| accepted | test-user | 2031-02-03 |");
    expect(idsOf(await moveTask({ ...project.task, to: "released" }))).toEqual(["gate.release_authorization_missing"]);
    expect(await releaseTask({ ...project.task, by: "test-user" })).toMatchObject({
      status: "released",
      released_by: "test-user",
    });
    await expect(claimTask(project.task)).rejects.toMatchObject({ code: "move_refused" });
  });

  test("an open critical incident stops the gate and any resuming, but not blocking", async () => {
    const project = await cart({ profile: "controlled", ...quick });
    project.edit(
      "_grimoire/standard/incident-registry.yaml",
      /^incidents: \[\]/m,
      "incidents: [{id: INC-001, severity: critique, status: ouvert}]",
    );
    expect(idsOf(await project.strict())[0]).toMatch(/^incidents\./);
    expect((await moveTask({ ...project.task, to: "blocked", reason: "INC-001" })).ok).toBe(true);
    expect((await claimTask(project.task)).ok).toBe(false);
  });

  test("a claim is refused past the limit on work in progress, and when someone else has it", async () => {
    const project = await cart({ profile: "orchestrated", ...quick });
    project.edit("_grimoire/standard/orchestration-policy.yaml", /limit_global: \d+/, "limit_global: 1");
    const refused = await add(project, "T-2", { start: true });
    expect(refused).toMatchObject({ ok: false, status: "proposed" });
    expect(idsOf(refused)[0]).toMatch(/^orchestration\.wip/);
    await expect(claimTask({ ...project.task, actor: "other" })).rejects.toMatchObject({ code: "move_refused" });
  });
});

test("the current task is the variable's, else the claim of this branch, else bootstrap", async () => {
  const project = await cart({ profile: "starter", ...quick });
  const current = async (env = {}) =>
    (await listTasks({ ...project.options, env: { ...project.env, ...env } })).current;
  expect(await current()).toBe("T-1");
  project.git("checkout", "--quiet", "-b", "second");
  await add(project, "T-2", { start: true });
  expect(await current()).toBe("T-2");
  expect(await current({ GRIMOIRE_TASK_ID: "T-1" })).toBe("T-1");
  await moveTask({ ...project.options, taskId: "T-2", to: "review" });
  expect(await current()).toBe("T-2");
  for (const taskId of ["T-1", "T-2"]) await moveTask({ ...project.options, taskId, to: "archived" });
  expect(await current()).toBe("bootstrap");
});

test("verify holds a task that was accepted earlier to its record", async () => {
  const project = await cart({ profile: "production" });
  await proveCriterion({ ...project.task, criterion: "AC-001", test: "discount", preserves: true });
  await acceptTask({ ...project.task, by: "test-user" });
  project.write({ "src/cart.js": BUGGY });
  expect(await verifyProfile(project.options)).toMatchObject({ ok: true, task_id: "bootstrap" });
  project.edit(RECORD, "| passed |", "| failed |");
  expect(idsOf(await verifyProfile(project.options))).toEqual(["board.accepted_without_proof"]);
  project.write({ [RECORD]: "To be written some other day.\n" });
  expect(idsOf(await verifyProfile(project.options))).toEqual(["board.evidence_missing"]);
});

test("a custom profile's own task file is owed from review, and a bare profile can still be accepted", async () => {
  const map = `profiles: [{id: bare, required_artifacts: [mission_brief, runbook]}]
artifact_types: {runbook: {template: runbook.md}}
generation_targets: {task_runtime: [{source_artifact: runbook, path: "runbooks/{task-id}.md"}]}`;
  const project = await cart({
    profile: "bare",
    files: { "_grimoire/standard/profile-map.yaml": map, "runbook.md": "Steps for {{title}}" },
  });
  await proveCriterion({ ...project.task, criterion: "AC-001", test: "discount", preserves: true });
  project.remove("runbooks/T-1.md");
  expect(idsOf(await acceptTask({ ...project.task, by: "test-user" }))).toEqual(["artifact.missing"]);
  await scaffoldTask(project.task);
  expect((await acceptTask({ ...project.task, by: "test-user" })).ok).toBe(true);
});

test("ids are unique, whatever their letter case, and a generated one is a slug with a suffix", async () => {
  const project = await cart(quick);
  await expect(add(project, "t-1")).rejects.toMatchObject({ code: "task_exists" });
  await expect(add(project, "T-2", { acceptance: [] })).rejects.toMatchObject({ code: "usage" });
  await expect(add(project, "T-2", { title: "<title>" })).rejects.toMatchObject({ code: "usage" });
  expect((await add(project, undefined, { title: "Déjà vu!" })).id).toMatch(/^deja-vu-[a-z\d]{5}$/);
});

test("a user's text stays text in the ledger, the board and the record, and secrets do not", async () => {
  const project = await cart(quick);
  const [title, criterion] = ['null: "x" #{{project}} $& [a]', "a | b `c|d` <!-- \\ *tests*"];
  await add(project, "007", { title, acceptance: [criterion, "uses API_TOKEN=hunter2hunter2"], start: true });
  project.edit(BOARD, /^/, "# edited, so that it is parsed\n");
  await proveCriterion({ ...project.options, taskId: "007", criterion: "AC-001", proof: "src/cart.js:1" });

  const task = await showTask({ ...project.options, taskId: "007" });
  expect(task).toMatchObject({
    title,
    criteria: [{ text: criterion, status: "passed" }, { text: "uses API_TOKEN=[masked]" }],
  });
  expect(idsOf(await verifyProfile({ ...project.options, taskId: "007" }))).toEqual([
    "acceptance.passed_without_test_run",
  ]);
});

describe("the board", () => {
  test("without a ledger is the source, and the first write imports its cards and keeps its comments", async () => {
    const project = await cart(quick);
    project.remove(LEDGER);
    project.edit(BOARD, "title: Discounts", "title: Discounts # mine\n    sprint: 12");
    expect(await stateOf(project)).toBe("in_progress");
    await moveTask({ ...project.task, to: "blocked", reason: "waiting" });
    await add(project, "T-2");
    expect(project.read(BOARD)).toMatch(
      /title: Discounts # mine\n {4}sprint: 12\n {4}status: blocked[\s\S]*task_id: T-2/,
    );
    expect(project.read(LEDGER)).toContain('"title":"Discounts"');
    expect(idsOf(await verifyProfile(project.task))).toEqual([]);
  });

  test("edited by hand moves no task, is reported, and is copied aside by an export", async () => {
    const project = await cart(quick);
    project.edit(BOARD, "status: in_progress", "status: accepted");
    await add(project, "T-2");
    expect(await stateOf(project)).toBe("in_progress");
    expect(idsOf(await verifyProfile(project.task))).toEqual(["board.ledger_mismatch"]);
    const { notices } = await exportBoard(project.options);
    expect(project.read(/(_grimoire-output\S+yaml)/.exec(notices[0])[1])).toContain("status: accepted");
    expect(idsOf(await verifyProfile(project.task))).toEqual([]);
  });

  test("that a checkout has left behind is still a projection, and a broken one is rebuilt", async () => {
    const project = await cart(quick);
    project.commit();
    project.git("checkout", "--quiet", "-b", "other");
    await add(project, "T-2");
    project.commit();
    project.git("checkout", "--quiet", "main");
    expect((await listTasks(project.options)).count).toBe(2);
    expect(idsOf(await verifyProfile(project.task))).toEqual([]);

    project.write({ [BOARD]: "<<<<<<< ours\n" });
    await expect(add(project, "T-9")).rejects.toMatchObject({
      code: "invalid_file",
      remedy: expect.stringContaining("board export"),
    });
    expect(await exportBoard(project.options)).toMatchObject({ tasks: 2, by_status: { in_progress: 2 } });
    expect(idsOf(await verifyProfile(project.task))).toEqual([]);
  });
});

test("a torn ledger line is reported, and the next event is whole", async () => {
  const project = await cart(quick);
  project.edit(LEDGER, /$/, '{"id":"evt-1","event_ty');
  await moveTask({ ...project.task, to: "blocked", reason: "waiting" });
  expect(await stateOf(project)).toBe("blocked");
  expect((await listTasks(project.options)).notices[0]).toContain(`${LEDGER}:3`);
  expect(idsOf(await verifyProfile(project.task), "warning")).toContain("ledger.line_invalid");
});

test("a scaffold writes only what lacks, and a dry run nothing", async () => {
  const project = await cart(quick);
  await add(project, "T-2");
  project.commit();
  const options = { ...project.options, taskId: "T-2" };
  expect((await scaffoldTask({ ...options, dryRun: true })).written).toHaveLength(6);
  expect(project.git("status", "--porcelain")).toBe("");
  project.write({ [RECORD.replace("T-1", "T-2")]: "mine" });
  expect((await scaffoldTask(options)).skipped).toEqual([RECORD.replace("T-1", "T-2")]);
  await expect(scaffoldTask({ ...options, taskId: "T-9" })).rejects.toMatchObject({ code: "unknown_task" });
});

describe("evidence edits", () => {
  test("keep a file's language, line endings, column order and other rows", async () => {
    const project = await cart({ profile: "starter", lang: "fr", ...quick });
    const rows =
      "| Statut | ID | Preuve | Critère | Note |\n|-|-|-|-|-|\n| à vérifier | AC-001 |  | **the** discount | [a](b) |";
    project.write({
      [RECORD]: project
        .read(RECORD)
        .replace(/\| ID [\s\S]*?à vérifier \|/, rows)
        .replaceAll("\n", "\r\n"),
    });
    await proveCriterion({ ...project.task, criterion: "AC-001", proof: "src/cart.js" });
    project.write({ [taskPaths("T-1").evidence_log]: '{"type":"bash","command":"ls"}\n' });
    await assertClaim({ ...project.task, claim: "Un", proof: "src/cart.js:1" });
    await assertClaim({ ...project.task, claim: "Deux", proof: "npm test" });
    await acceptTask({ ...project.task, by: "test-user" });

    expect(project.read(RECORD)).toContain("| passé | AC-001 | src/cart.js | **the** discount | [a](b) |\r\n");
    expect(project.read(RECORD)).toContain("| accepté | test-user |");
    expect(project.read(CLAIMS)).toContain("| CL-002 | Deux | fait | npm test | prouvé | élevée | utiliser |");
    expect(project.read("_grimoire-output/evidence/T-1/evidence-pack.md")).toContain("## Inventaire observé");
  });

  test("restore a criterion's deleted row, and refuse a proof that leads nowhere", async () => {
    const project = await cart(quick);
    const prove = (more) => proveCriterion({ ...project.task, criterion: "AC-001", ...more });
    for (const proof of ["absent.js", "src/cart.js:99", "../home/.gitconfig", "trust me", RECORD]) {
      await expect(prove({ proof })).rejects.toMatchObject({ code: "proof_unresolved" });
    }
    await expect(prove({ criterion: "AC-009", test: "x" })).rejects.toMatchObject({ code: "unknown_criterion" });
    await expect(prove({ test: "<part of a test name>" })).rejects.toMatchObject({ code: "usage" });
    project.edit(RECORD, /\| AC-001.*\n/, "");
    await prove({ proof: "src/cart.js:1" });
    expect(project.read(RECORD)).toContain("|---|\n| AC-001 | the discount test passes | src/cart.js:1 | passed |");
  });
});
