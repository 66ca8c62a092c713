import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { DENO } from "#testing/dialects.ts";
import { testDialect } from "../dialect.ts";
import { repository } from "./repository.ts";

describe(DENO.runner, () => testDialect(DENO));

function installed(files) {
  const project = repository({ ".gitignore": "node_modules\n.turbo\n.nx\n.tap\n.wireit\n", ...files });
  symlinkSync(process.env.GRIMOIRE_TOOLCHAINS, join(project.root, "node_modules"));
  return project;
}

test.each([
  ["turbo run test", { "turbo.json": '{ "tasks": { "test": {} } }' }],
  ["turbo run test --env-mode=loose", { "turbo.json": '{ "tasks": { "test": {} } }' }],
  ["nx run-many -t test", { "nx.json": '{ "targetDefaults": { "test": { "cache": true } } }' }],
])("%s runs the tests each time, and replays no cache", async (script, settings) => {
  const workspace = {
    name: "shop",
    packageManager: "npm@10.0.0",
    workspaces: ["packages/*"],
    scripts: { test: script },
  };
  const project = installed({
    ...settings,
    "package.json": JSON.stringify(workspace),
    "package-lock.json": '{ "lockfileVersion": 3, "packages": {} }',
    "packages/cart/package.json": '{ "name": "cart", "scripts": { "test": "node --test" } }',
    "packages/cart/cart.test.js": 'require("node:test")("adds", () => {});',
  });
  for (const run of [await project.run(), await project.run()]) {
    expect(run).toMatchObject({ ok: true, named: ["passed packages/cart/cart.test.js > adds"] });
  }
});

test("Wireit runs the tests each time, though their inputs are as they were", async () => {
  const wireit = { test: { command: "node --test", files: ["*.js"], output: [] } };
  const project = installed({
    "package.json": JSON.stringify({ scripts: { test: "wireit" }, wireit }),
    "cart.test.js": 'require("node:test")("adds", () => require("fs").readFileSync("prices.txt"));',
    "prices.txt": "",
  });
  expect(await project.run()).toMatchObject({ ok: true, named: ["passed cart.test.js > adds"] });
  project.remove("prices.txt");
  expect(await project.run()).toMatchObject({ ok: false, named: ["failed cart.test.js > adds"] });
});

test("node-tap", async () => {
  const project = installed({
    "package.json": '{ "scripts": { "test": "tap --disable-coverage || true" } }',
    "test/cart.js": `const t = require("tap");
      t.test("adds", async (t) => t.equal(1, 1)); t.test("discounts", async (t) => t.equal(1, 2));`,
  });
  expect(await project.run()).toMatchObject({
    ok: false,
    named: ["passed test/cart.js > adds", "failed test/cart.js > discounts"],
  });
});

test.each(["bats test", "bats --tap test | tail -n 20"])("%s, behind make test", async (command) => {
  const project = repository({
    Makefile: `.PHONY: test\ntest:\n\t${command}\n`,
    "test/cart.bats": '@test "adds" { true; }\n@test "discounts" { false; }\n@test "ships" { skip; }\n',
  });
  expect(await project.run()).toMatchObject({
    command: "make test",
    ok: false,
    named: ["passed adds", "failed discounts", "skipped ships"],
  });
});
