import { dirname } from "node:path";
import { verifyProfile } from "@grimoire/standard";
import { expect, test } from "vitest";
import { idsOf, RECORD, testCommand } from "#testing/cart.ts";
import { shop, shopTests } from "#testing/shop.ts";
import { checkGate } from "../gate/gate.ts";
import { explainDecisions } from "../runtime/decisions/explain.ts";
import { auditEvents } from "../runtime/events/audit.ts";
import { auditProfile } from "../score/audit.ts";
import { scoreProfile } from "../score/score.ts";
import { addTask } from "./add.ts";
import { acceptTask, releaseTask, reopenTask } from "./close.ts";
import { editTask } from "./edit.ts";
import { claimTask, moveTask } from "./move.ts";
import { assertClaim } from "./prove.ts";
import { renameTask } from "./rename.ts";
import { listTasks, showTask } from "./view.ts";

const feature = (name) => ({
  [`src/${name}.js`]: `export const ${name} = (sum) => sum + ${name.length};\n`,
  [`test/${name}.test.js`]: shopTests(
    `import { ${name} } from "../src/${name}.js";`,
    `test("adds the ${name}", () => assert.equal(${name}(0), ${name.length}));`,
  ),
});

/** A task that adds a module, from its start to its acceptance, on the branch that is checked out. */
async function deliver(project, id, name) {
  const task = { ...project.options, taskId: id };
  await project.start(id);
  project.write(feature(name));
  await project.prove(`adds the ${name}`, { taskId: id });
  await assertClaim({ ...task, claim: "It adds", proof: `src/${name}.js:1` });
  expect((await acceptTask({ ...task, by: "a reviewer" })).refusals).toEqual([]);
  project.commit(`Add the ${name}`);
}

const team = (options = {}) => shop({}, { task: false, profile: "governed", providers: ["anthropic"], ...options });
const branch = (project, name, from = "main") => project.git("checkout", "--quiet", "-b", name, from);
const mergeInto = (project, target, ...names) => {
  project.git("checkout", "--quiet", target);
  for (const name of names) project.git("merge", "--quiet", "--no-edit", name);
};
const stateOf = async (project, taskId) => (await showTask({ ...project.options, taskId })).status;

test("a change without a task carries none of our files, and a task five small ones in its own folder", async () => {
  const project = await team();
  project.write(feature("fee"));
  await project.gate();
  await scoreProfile(project.options);
  expect(project.git("status", "--porcelain")).not.toContain("_grimoire");

  const actions = Array.from({ length: 99 }, (_, index) =>
    JSON.stringify({ ts: "2026-01-01T00:00:00Z", type: "bash", command: `ls ${index}` }),
  );
  project.write({ "_grimoire-output/.runs/evidence/T-1/evidence-log.jsonl": actions.join("\n") });
  await deliver(project, "T-1", "tax");
  const ours = project
    .git("diff", "--numstat", "main", "--", "_grimoire*")
    .split("\n")
    .map((line) => line.split("\t"));
  expect(ours.map(([, , path]) => dirname(path))).toEqual(Array(5).fill("_grimoire-output/evidence/T-1"));
  expect(ours.reduce((sum, [lines]) => sum + Number(lines), 0)).toBeLessThanOrEqual(120);
  expect(project.read("_grimoire-output/evidence/T-1/evidence-pack.md")).toContain("| bash | ls |");
  const unfolded = ours.filter(([, , path]) => !project.git("check-attr", "linguist-generated", path).endsWith("true"));
  expect(unfolded.map(([, , path]) => path)).toEqual([RECORD]);
});

test("tasks accepted in parallel merge cleanly, are whole in a fresh clone, and keep their proofs", async () => {
  const project = await team();
  await deliver(project, "T-A", "tax");
  branch(project, "other");
  await deliver(project, "T-B", "fee");
  mergeInto(project, "main", "change", "other");
  expect(idsOf(await verifyProfile(project.options))).toEqual([]);

  const { options, git } = project.clone();
  for (const taskId of [undefined, "T-A"]) expect(idsOf(await verifyProfile({ ...options, taskId }))).toEqual([]);
  expect((await auditEvents(options)).checks).toEqual([]);
  expect((await explainDecisions({ ...options, taskId: "T-A" })).data.records).toHaveLength(8);
  const { tasks, score } = await auditProfile({ ...options, taskId: "T-A" });
  expect(tasks.find(({ id }) => id === "T-A")).toMatchObject({
    criteria: [{ verdict: "proven" }],
    run: { outcome: "green", seal: "foreign" },
  });
  await project.gate({ taskId: "T-A" });
  expect(score.score).toBe((await auditProfile({ ...project.options, taskId: "T-A" })).score.score);
  expect((await checkGate({ ...options, strict: true })).ok).toBe(true);
  expect(git("status", "--porcelain")).toBe("");

  branch(project, "later");
  project.remove("test/tax.test.js");
  expect(idsOf(await project.ci())).toEqual(["acceptance.tests_dropped"]);
});

test("an edited receipt proves nothing", async () => {
  const project = await team();
  await deliver(project, "T-1", "tax");
  project.edit("_grimoire-output/evidence/T-1/events.jsonl", '"collected":3', '"collected":30');
  const { tasks } = await auditProfile(project.clone().options);
  expect(tasks.at(-1)).toMatchObject({ criteria: [{ verdict: "unconfirmed" }], run: { outcome: "tampered" } });
});

test("someone else's unfinished task on main is not taken for ours, unless we take up its branch", async () => {
  const project = await team();
  await addTask({
    ...project.options,
    id: "T-1",
    title: "Theirs",
    acceptance: ["it works"],
    start: true,
    actor: "a-colleague",
  });
  expect((await listTasks(project.options)).current).toBe("T-1");
  expect((await listTasks(project.clone().options)).current).toBe("T-1");
  mergeInto(project, "main", "change");
  const { options, git } = project.clone();
  expect(await checkGate({ ...options, strict: true })).toMatchObject({
    ok: true,
    task_id: "bootstrap",
    warning_count: 0,
  });
  expect(git("status", "--porcelain")).toBe("");
});

test("git revert of an accepted task passes, also after later ones", async () => {
  const project = await team();
  await deliver(project, "T-A", "tax");
  const first = project.git("rev-parse", "HEAD");
  await deliver(project, "T-B", "fee");
  project.merge();
  project.git("revert", "--no-edit", first);
  for (const report of [await project.ci({ approvedBy: "lead" }), await project.gate()]) {
    expect(idsOf(report)).toEqual([]);
    expect(idsOf(report, "warning")).toEqual(["gate.change_reverts", "gate.task_changed"]);
  }
  expect(idsOf(await verifyProfile(project.options))).toEqual([]);
});

test.each(["first", "last"])(
  "one branch blocks a task and main releases it: with the block %s, it is no silent step back",
  async (order) => {
    const project = await team({ profile: "starter" });
    const [task, events] = [project.task, "_grimoire-output/evidence/T-1/events.jsonl"];
    await project.start("T-1");
    await project.prove("sums", { preserves: true });
    const shared = project.read(events);
    await moveTask({ ...task, to: "blocked", reason: "stuck" });
    const block = project.read(events).slice(shared.length);
    project.write({ [events]: shared });
    await acceptTask({ ...task, by: "a reviewer" });
    await releaseTask({ ...task, by: "a reviewer" });
    project.write({ [events]: order === "first" ? block + project.read(events) : project.read(events) + block });

    expect(await stateOf(project, "T-1")).toBe("released");
    expect(idsOf(await verifyProfile(project.options), "warning")).toContain("ledger.events_contradict");
    await moveTask({ ...task, to: "released", reason: "it did ship" });
    // As when a squashed branch is merged again.
    project.write({ [events]: project.read(events) + shared });
    expect(await stateOf(project, "T-1")).toBe("released");
    expect(idsOf(await verifyProfile(project.options), "warning")).not.toContain("ledger.events_contradict");
  },
);

test.each([
  ["released", (task) => moveTask({ ...task, to: "released", reason: "it did ship" })],
  ["released", (task) => acceptTask({ ...task, by: "a reviewer" })],
  ["in_progress", (task) => moveTask({ ...task, to: "in_progress", reason: "it was pulled" })],
])("one branch reopens a task that main releases, and one command settles it as %s (%#)", async (state, settle) => {
  const project = await team({ profile: "starter" });
  await deliver(project, "T-1", "tax");
  project.merge("reopened");
  await reopenTask({ ...project.task, reason: "needs docs" });
  project.commit();
  project.git("checkout", "--quiet", "main");
  await releaseTask({ ...project.task, by: "a reviewer" });
  project.commit();
  project.git("checkout", "--quiet", "reopened");
  project.write({ ".git/info/attributes": "* merge=union\n" });
  project.git("merge", "--quiet", "--no-edit", "main");
  expect(idsOf(await verifyProfile(project.options), "warning")).toContain("ledger.events_contradict");

  expect(await settle(project.task)).toMatchObject({ ok: true, status: state });
  expect(idsOf(await project.gate({ taskId: "T-1" }))).toEqual([]);
  expect(idsOf(await verifyProfile(project.task), "warning")).not.toContain("ledger.events_contradict");
  expect(idsOf(await project.ci({ approvedBy: "lead" }))).toEqual([]);
});

test("a review asks for a change after accept", async () => {
  const project = await team();
  await deliver(project, "T-1", "tax");
  await expect(editTask({ ...project.task, add: ["it is documented"] })).rejects.toMatchObject({
    remedy: "grimoire task reopen T-1",
  });
  expect(await reopenTask({ ...project.task, reason: "needs docs" })).toMatchObject({
    ok: true,
    status: "in_progress",
  });
  expect((await moveTask({ ...project.task, to: "accepted" })).refusals).toMatchObject([
    { evidence: "gate.review_gate_missing" },
  ]);
  expect((await acceptTask({ ...project.task, by: "a reviewer" })).ok).toBe(true);
  expect((await project.ci()).ok).toBe(true);
});

test("two branches both use T-1, and one renames it", async () => {
  const project = await team();
  await deliver(project, "T-1", "tax");
  branch(project, "other");
  await deliver(project, "T-1", "fee");
  await expect(renameTask({ ...project.task, to: "Bootstrap" })).rejects.toMatchObject({ code: "task_exists" });
  await renameTask({ ...project.task, to: "T-2" });
  expect(project.git("grep", "--untracked", "-l", "T-1")).toBe("_grimoire-output/evidence/T-2/events.jsonl");
  expect(idsOf(await project.ci())).toEqual([]);
  mergeInto(project, "main", "change", "other");
  expect([await stateOf(project, "T-1"), await stateOf(project, "T-2")]).toEqual(["accepted", "accepted"]);

  branch(project, "later");
  await renameTask({ ...project.options, taskId: "T-2", to: "T-3" });
  expect(await project.ci()).toMatchObject({ ok: true, warning_count: 0 });
});

test("a task is edited: a reworded criterion loses its proof, ids stay, and the reviewer is told", async () => {
  const project = await shop();
  await editTask({ ...project.task, title: "Rebates", add: ["prices are summed", "it is fast"] });
  await project.prove("discount", { preserves: true });
  await project.prove("sums", { criterion: "AC-002", preserves: true });
  expect(idsOf(await project.gate(), "warning")).not.toContain("gate.task_changed");
  await editTask({ ...project.task, criterion: "ac-002", text: "prices add up", remove: ["AC-001"] });
  expect(await showTask(project.task)).toMatchObject({
    title: "Rebates",
    criteria: [
      { id: "AC-002", text: "prices add up", proof: null },
      { id: "AC-003", text: "it is fast" },
    ],
  });
  expect(project.read(RECORD)).toContain("Deliverable: Rebates");
  expect(idsOf(await project.ci(), "warning")).toEqual(["gate.task_changed", "gate.task_changed"]);
  for (const wrong of [{}, { text: "x" }, { remove: ["AC-002", "AC-003"] }, { link: "here" }]) {
    await expect(editTask({ ...project.task, ...wrong })).rejects.toMatchObject({ code: "usage" });
  }
});

test("a board that people keep in git is written by no task, and may lag", async () => {
  const board = "_grimoire/standard/task-board.yaml";
  const cards = ["A", "B"].map(
    (id) =>
      `  - {task_id: ${id}, title: ${id}, status: ready, owner: us, acceptance_criteria: [it works], evidence_pack_ref: _grimoire-output/evidence/${id}/evidence-pack.md}`,
  );
  const project = await shop(
    {
      [board]: `states: [proposed, ready, in_progress, blocked, review, accepted, released, archived]\ntasks:\n${cards.join("\n")}\n`,
    },
    { task: false },
  );
  await claimTask({ ...project.options, taskId: "A" });
  await project.start("T-1");
  expect(
    project
      .git("status", "--porcelain", "-uall")
      .split("\n")
      .filter((line) => !/evidence\/(A|T-1)\//.test(line)),
  ).toEqual([]);
  expect(idsOf(await verifyProfile(project.options), "warning")).not.toContain("board.ledger_mismatch");
  project.edit(board, "status: ready", "status: accepted");
  expect(idsOf(await verifyProfile(project.options), "warning")).toContain("board.ledger_mismatch");
});

test.each([
  ["failed, after its commit", "assert.fail()", ["commit", "gate"]],
  ["failed, before its commit", "assert.fail()", ["gate", "commit"]],
  ["passed, before its commit", "{}", ["gate", "commit"]],
])("a test of one branch that %s is not missed on another", async (_, body, steps) => {
  const project = await team();
  project.write({ "test/wip.test.js": shopTests(`test("wip", () => ${body});`) });
  for (const step of steps) await project[step]();
  branch(project, "other");
  expect(idsOf(await project.gate())).toEqual([]);
});

test("a failing test is missed when the uncommitted work goes on in a new branch", async () => {
  const project = await team();
  project.write({ "test/wip.test.js": shopTests('test("wip", () => assert.fail());') });
  await project.gate();
  project.git("checkout", "--quiet", "-b", "other");
  project.remove("test/wip.test.js");
  expect(idsOf(await project.gate(), "warning")).toContain("acceptance.tests_dropped");
});

test("one run serves every task, and outlasts an edit that no test reads", async () => {
  const project = await shop(
    { ...testCommand("node --test", "tests: {ignore: [docs/, '*.md']}\n") },
    { strict: false },
  );
  await project.start("T-2");
  expect((await project.gate({ taskId: "T-1" })).test_run.ran).toBe(true);
  expect((await project.gate({ taskId: "T-2", run: false })).ok).toBe(true);
  project.write({ "docs/a.txt": "", "README.md": "" });
  expect(await project.gate({ taskId: "T-2" })).toMatchObject({ ok: true, test_run: { reason: "fresh_run" } });
  project.write({ "src/notes.md": "" });
  expect(idsOf(await project.gate({ taskId: "T-2", run: false }), "warning")).toContain("acceptance.test_run_stale");
  project.edit("project-context.yaml", "docs/", "docs/, src");
  expect(idsOf(await project.ci())).toEqual(["gate.policy_weakened"]);
});
