import { utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sandbox } from "#testing/sandbox.ts";
import { ignoredBuilds } from "./builds.ts";

test.each([
  ["dist/a.js", ["dist"]],
  ["packages/shop/build/a.js", ["packages/shop/build"]],
  ["tsconfig.tsbuildinfo", ["tsconfig.tsbuildinfo"]],
  ["target/classes/A.class", ["target"]],
  ["target/CACHEDIR.TAG", []],
  ["node_modules/dep/dist/a.js", []],
  ["out/pyvenv.cfg", []],
  ["uploads/1.png", []],
  ["dev.db", []],
  ["lib/untracked.js", []],
  ["lib/only.db", []],
])("%s gives the builds %j", async (path, builds) => {
  const ignored = "dist\nbuild\ntarget\nout\nnode_modules\nuploads\n*.db\n*.tsbuildinfo";
  const { root, env, write } = sandbox({ ".gitignore": ignored }, { git: true });
  write({ [path]: "" });
  expect(await ignoredBuilds({ top: root, env })).toEqual(builds);
});

test("ignored source that the user's run wrote is a build, and older source or data is not", async () => {
  const { root, env, write } = sandbox({ ".gitignore": "*.js\n*.db" }, { git: true });
  write({ "client.js": "", "version.js": "", "dev.db": "" });
  utimesSync(join(root, "version.js"), 0, 0);
  expect(await ignoredBuilds({ top: root, env, ranAt: 1000 })).toEqual(["client.js"]);
});
