import { verifyProfile } from "@grimoire/standard";
import { expect, test } from "vitest";
import { cart, idsOf, RECORD } from "#testing/cart.ts";
import { addTask, assertClaim, proveCriterion, renameTask, showTask } from "../index.ts";

test.each([
  "app/(shop)/[id]/page.tsx:1",
  "(shop)/[...slug].tsx",
  "routes/+page.svelte",
  "Makefile:1",
  "Makefile",
  "configure:1",
  ".gitattributes",
  "docs/release notes.md",
  "gradle.properties",
])("a proof at %s is unresolved once the file is deleted", async (proof) => {
  const path = proof.replace(":1", "");
  const project = await cart({ git: false, files: { [path]: "one\n" } });
  await proveCriterion({ ...project.task, criterion: "AC-001", proof });
  await assertClaim({ ...project.task, claim: "It is there", proof });
  const unresolved = async () =>
    (await verifyProfile(project.task)).checks.map(({ id }) => id).filter((id) => id.endsWith("unresolved"));
  expect(await unresolved()).toEqual([]);
  project.remove(path);
  expect((await unresolved()).sort()).toEqual(["acceptance.proof_unresolved", "claims.proof_unresolved"]);
});

test("a reason is read and recorded only outside a fence that the record leaves open", async () => {
  const project = await cart({ git: false });
  project.edit(RECORD, /$/, "\n```\nNo tests: a sample\n");
  project.remove("test");
  expect(idsOf(await project.strict(), "warning")).toContain("acceptance.no_tests_collected");
  await proveCriterion({ ...project.task, criterion: "AC-001", test: "is there", reason: "Only the export matters" });
  expect(project.read(RECORD)).toMatch(/a sample\n```\n[^`]*Only the export matters/);
});

test("an id that cannot name a folder on Windows is given to no task", async () => {
  const project = await cart({ git: false });
  const add = (id: string) => addTask({ ...project.options, id, title: "Second", acceptance: ["works"] });
  for (const id of ["con", "T-2.", "NUL", "aux.1", "com1", "LPT9.x"]) {
    await expect(add(id)).rejects.toMatchObject({ code: "invalid_task_id" });
    await expect(renameTask({ ...project.task, to: id })).rejects.toMatchObject({ code: "invalid_task_id" });
  }
  for (const id of ["con-1", "console", "T.2", "com10"]) await expect(add(id)).resolves.toMatchObject({ ok: true });
});

test("a task that already has such an id can be read and renamed", async () => {
  const project = await cart({ git: false });
  const events = project.read("_grimoire-output/evidence/T-1/events.jsonl");
  project.write({
    "_grimoire-output/evidence/con/events.jsonl": events.replaceAll("T-1", "con").replaceAll("evt-", "evt-0"),
  });
  await renameTask({ ...project.options, taskId: "con", to: "T-2" });
  expect(JSON.stringify(await showTask({ ...project.options, taskId: "T-2" }))).toContain("Discounts");
});
