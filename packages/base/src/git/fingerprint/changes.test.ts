import { join } from "node:path";
import { expect, test } from "vitest";
import { sandbox } from "#testing/sandbox.ts";
import { baselineOf, changedSince } from "./changes.ts";
import { fingerprintTree } from "./fingerprint.ts";

const stored = async (project) => JSON.parse(JSON.stringify(await baselineOf(await fingerprintTree(project), project)));
const changed = async (baseline, project) => changedSince(baseline, await fingerprintTree(project), project);

test("names what changed since a run on a dirty tree, across a commit, from a subfolder", async () => {
  const box = sandbox(
    { "app/kept": "1", "app/dirty": "1", "app/gone": "1", "app/later": "1", outside: "1" },
    { git: true },
  );
  const project = { root: join(box.root, "app"), env: box.env };
  box.write({ "app/dirty": "2", "app/__proto__": "1" });
  box.remove("app/gone");
  const baseline = await stored(project);
  expect(baseline.head).toBe(box.git("rev-parse", "HEAD"));
  expect(Object.keys(baseline.differing)).toEqual(["__proto__", "dirty", "gone"]);

  box.commit();
  expect(await changed(baseline, project)).toEqual([]);
  box.write({ "app/dirty": "1", "app/new": "1", outside: "2" });
  box.remove("app/later");
  expect(await changed(baseline, project)).toEqual(["dirty", "later", "new"]);
});

test("names a file inside a submodule", async () => {
  const box = sandbox({}, { git: true });
  box.git(
    "-c",
    "protocol.file.allow=always",
    "submodule",
    "add",
    sandbox({ a: "1", b: "1" }, { git: true }).root,
    "vendor",
  );
  box.commit();
  const baseline = await stored(box);
  expect(baseline.differing).toEqual({});
  box.write({ "vendor/a": "2" });
  expect(await changed(baseline, box)).toEqual(["vendor/a"]);
});

test("needs no repository while the project is small, and gives up when it is not", async () => {
  const box = sandbox({ a: "1", b: "1" });
  const baseline = await stored(box);
  box.write({ a: "2" });
  expect(await changed(baseline, box)).toEqual(["a"]);
  box.write(Object.fromEntries(Array.from({ length: 200 }, (_, n) => [`many/${n}`, ""])));
  expect(await baselineOf(await fingerprintTree(box), box)).toBeUndefined();
});

test.each(["1".repeat(40), "--help"])("cannot tell from the head %s", async (head) => {
  expect(await changed({ head, differing: {} }, sandbox({ a: "1" }, { git: true }))).toBeUndefined();
});
