import { expect, test } from "vitest";
import { CART } from "#testing/cart.ts";
import { sandbox } from "#testing/sandbox.ts";
import { install } from "./run.ts";

const CI = "grimoire ci github --action your-org/grimoire@main";
const WORKFLOW = ".github/workflows/grimoire.yml";

test("the hooks and the pipeline are two files, and need no enrolment", () => {
  const project = sandbox(CART, { git: true });
  const { sh } = install(project);
  const printed = sh(`${CI} --dry-run`).stdout;
  expect(sh(`grimoire hooks install && ${CI}`)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`Wrote ${WORKFLOW}. It runs: npm test`),
  });
  expect(project.git("status", "--porcelain", "--untracked-files=all")).toBe(
    `?? .claude/settings.json\n?? ${WORKFLOW}`,
  );
  expect(project.read(WORKFLOW)).toBe(printed);
});

test("init names the command, which refuses to replace a workflow", () => {
  const project = sandbox({ ...CART, [WORKFLOW]: "name: Mine\n" }, { git: true });
  const { sh } = install(project);
  expect(sh("grimoire init").stdout).toContain("grimoire ci github --action");
  expect(sh(CI)).toMatchObject({ status: 1, stderr: expect.stringContaining("--dry-run") });
});

test("the action must be named, and the manual's example is called one", () => {
  const { sh } = install(sandbox(CART, { git: true }));
  expect(sh("grimoire ci github")).toMatchObject({ status: 3, stderr: expect.stringContaining("Name your copy of") });
  expect(sh(CI).stdout).toContain("your-org/grimoire is only the manual's example");
});
