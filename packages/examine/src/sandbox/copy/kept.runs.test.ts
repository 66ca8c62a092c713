import { chmodSync, mkdirSync, readdirSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { snapshot } from "#testing/kinds.ts";
import { sandboxed } from "#testing/trees.ts";

const FILES = Object.fromEntries(Array.from({ length: 1000 }, (_, at) => [`node_modules/dep/${at}`, `${at} `]));

function installed() {
  const project = sandboxed("copy", { ".gitignore": "node_modules\n.env", "src/a.js": "" });
  project.write({ ...FILES, ".env": "KEY=hunter2", "../home/.npmrc": "token" });
  const shelf = join(project.env.TMPDIR, `grimoire-kept-${process.getuid()}`);
  return { ...project, shelf, kept: () => join(shelf, readdirSync(shelf)[0]) };
}

test("unchanged dependencies are not copied again", async () => {
  const project = installed();
  await project.trial(":");
  const copied = () => statSync(join(project.kept(), project.root, "node_modules/dep/1")).ctimeMs;
  const first = copied();
  await project.trial(":");
  expect(copied()).toBe(first);
});

test("what is kept is private, and holds neither source, secrets nor what a trial wrote", async () => {
  const project = installed();
  await project.trial("cp .env node_modules/stolen; cp .env node_modules/dep/1");
  expect(statSync(project.shelf).mode & 0o777).toBe(0o700);
  expect(readdirSync(project.env.TMPDIR)).toHaveLength(1);
  const kept = Object.keys(snapshot(join(project.kept(), project.root)));
  expect(kept.sort()).toEqual(["node_modules", "node_modules/dep", ...Object.keys(FILES).toSpliced(1, 1)].sort());
});

test("a kept file is replaced when its original changes or it does, even with size and time the same", async () => {
  const project = installed();
  const patch = (file, text) => {
    writeFileSync(file, text);
    utimesSync(file, 1000, 1000);
  };
  for (const at of [1, 2]) patch(join(project.root, `node_modules/dep/${at}`), `${at} `);
  await project.trial(":");
  patch(join(project.root, "node_modules/dep/1"), "A ");
  patch(join(project.kept(), project.root, "node_modules/dep/2"), "B ");
  project.remove("node_modules/dep/3");
  project.write({ "node_modules/dep/new": "new" });
  expect(await project.trial("cd node_modules/dep; [ ! -e 3 ] && cat 1 2 new")).toBe("A 2 new");
});

test("a kept script that names the checkout leads to each run's own copy", async () => {
  const project = installed();
  project.write({ "node_modules/.bin/show": `cat ${project.root}/src/a.js` });
  for (const text of ["one", "two"])
    expect(await project.trial("sh node_modules/.bin/show", { "src/a.js": text })).toBe(text);
});

test("a damaged ledger costs only a new copy", async () => {
  const project = installed();
  await project.trial(":");
  writeFileSync(join(project.kept(), "ledger.json"), "[[");
  expect(await project.trial("cat node_modules/dep/1")).toBe("1");
});

test("a shelf that others can open is not used", async () => {
  const project = installed();
  mkdirSync(project.shelf);
  chmodSync(project.shelf, 0o777);
  await project.trial(":");
  expect(readdirSync(project.shelf)).toEqual([]);
});

test("other checkouts' copies go when they are a week old, or beyond 4 GB", async () => {
  const project = installed();
  const days = { [`fresh-${3 * 2 ** 30}`]: 1, [`crowded-${2 * 2 ** 30}`]: 2, "small-1": 3, "stale-1": 8 };
  for (const [name, age] of Object.entries(days)) {
    mkdirSync(join(project.shelf, name), { recursive: true, mode: 0o700 });
    utimesSync(join(project.shelf, name), 0, Date.now() / 1000 - age * 86_400);
  }
  await project.trial(":");
  expect(readdirSync(project.shelf).filter((name) => name in days)).toEqual([`fresh-${3 * 2 ** 30}`, "small-1"]);
});

test("a cache that goes by content lasts to the next run, and one that goes by times does not", async () => {
  const project = sandboxed("copy", { "src/a.js": "" });
  const count =
    'for at in "$GOCACHE" "$CARGO_TARGET_DIR"; do mkdir -p "$at"; printf x >> "$at/n"; cat "$at/n"; printf .; done';
  expect([await project.trial(count), await project.trial(count)]).toEqual(["x.x.", "xx.x."]);
});
