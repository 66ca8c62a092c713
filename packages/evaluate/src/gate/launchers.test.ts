import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { findProgram } from "@grimoire/base";
import { expect, test } from "vitest";
import { cart } from "#testing/cart.ts";
import { checkGate, runTests } from "../index.ts";

/** A project with a yarn.lock and no declared command, on a machine that has npm and no Yarn. */
async function withoutYarn(files = {}) {
  const project = await cart({
    files: {
      "project-context.yaml": "project: {name: cart}\n",
      "package.json": JSON.stringify({ type: "module", scripts: { test: "node --test" } }),
      "yarn.lock": "",
      ...files,
    },
  });
  for (const name of ["node", "npm", "git", "sh"]) symlinkSync(findProgram(name, project), join(project.home, name));
  project.env.PATH = project.home;
  return project;
}

test("without Yarn, npm runs the script, and that run is still fresh where Yarn is on the PATH", async () => {
  const project = await withoutYarn();
  expect((await project.strict()).test_run).toMatchObject({ command: "npm test", ran: true, ok: true });

  symlinkSync(process.execPath, join(project.home, "yarn"));
  const { test_run } = await checkGate({ ...project.options, strict: true });
  expect(test_run).toMatchObject({ reason: "fresh_run", ok: true });
});

test("without Yarn, a Plug'n'Play project cannot be evaluated, and the error says why", async () => {
  const project = await withoutYarn({ ".pnp.cjs": "" });
  await expect(runTests(project.options)).rejects.toMatchObject({
    code: "launcher_missing",
    message: "The tests start with yarn, which is not on the PATH.",
  });
});
