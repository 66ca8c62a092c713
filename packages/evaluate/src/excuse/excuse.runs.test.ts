import { describe, expect, test } from "vitest";
import { idsOf, RECORD } from "#testing/cart.ts";
import { DEFAULTS, SHOP, SHOP_TEST, SUMS, shop, shopTests, TAKES_OFF, WRONG } from "#testing/shop.ts";
import { examineChange, excuseChange, replayCommits } from "../index.ts";

const NAME = `${SHOP_TEST} > takes the discount off`;
const BENT = { [SHOP]: WRONG, [SHOP_TEST]: shopTests(SUMS, TAKES_OFF.replace("90", "110")) };
const reason = "Discounts are surcharges now";

async function bent(how = { enrol: false }) {
  const project = await shop({}, how);
  project.write(BENT);
  return { ...project, excuse: (more = {}) => excuseChange({ ...project.options, reason, ...more }) };
}

test.each(DEFAULTS)("%s, a change of behaviour takes two commands and adds one file", async (_, how) => {
  const project = await bent(how);
  expect((await project.gate()).verdict).toBe("fail");
  const { verdict, path, subjects } = await project.excuse();
  expect([verdict, subjects]).toEqual(["review", [NAME]]);
  expect(project.git("ls-files", "--others", "--exclude-standard")).toBe(path);

  const excused = { id: "acceptance.test_rewritten", severity: "warning", excused: { reason, by: "test-user" } };
  for (const report of [await project.ci(), await examineChange(project.options)]) {
    expect(report).toMatchObject({ verdict: "review", checks: [excused] });
  }
});

test("a reason holds for its own change alone, and a replay sees it", async () => {
  const project = await bent();
  await project.excuse();
  project.merge();
  expect((await replayCommits({ ...project.options, last: 1 })).totals).toEqual({ pass: 0, review: 1, fail: 0 });
  project.write({
    [SHOP]: WRONG.replace("+ off", "+ 2 * off"),
    [SHOP_TEST]: shopTests(SUMS, TAKES_OFF.replace("90", "120")),
  });
  expect(idsOf(await project.gate())).toEqual(["acceptance.test_rewritten"]);
});

test("one reason covers a test, whether it counts as rewritten or as dropped, and no other test", async () => {
  const project = await bent();
  await project.excuse();
  project.write({ [SHOP_TEST]: shopTests(SUMS) });
  expect((await project.gate()).verdict).toBe("review");
  project.write({ [SHOP_TEST]: shopTests('test("is there", () => assert.ok(total));') });
  expect((await project.gate()).checks.filter(({ severity }) => severity === "error")).toMatchObject([
    { subjects: [`${SHOP_TEST} > sums the prices`] },
  ]);
});

test("--test, --file and --finding narrow it", async () => {
  const project = await bent();
  project.write({ [SHOP]: `// @ts-nocheck\n${WRONG}`, [SHOP_TEST]: shopTests(TAKES_OFF.replace("90", "110")) });
  await expect(project.excuse({ test: "taxes" })).rejects.toMatchObject({ remedy: expect.stringContaining(NAME) });
  expect(await project.excuse({ test: "DISCOUNT" })).toMatchObject({ verdict: "fail", subjects: [NAME] });
  expect(await project.excuse({ file: "./src" })).toMatchObject({ verdict: "fail", subjects: [SHOP] });
  expect(await project.excuse({ finding: "acceptance.tests_dropped" })).toMatchObject({ verdict: "review" });
  await expect(project.excuse()).rejects.toMatchObject({ code: "nothing_to_excuse" });
});

test("a reason that is given in an agent's session says so, and reads the same as people save it", async () => {
  const project = await bent();
  const { path } = await project.excuse({ env: { ...project.env, CLAUDECODE: "1" } });
  expect(project.read(path)).not.toContain("test-user");
  project.write({ [path]: `\ufeff${project.read(path).replace("are ", "are\n  ").replaceAll("\n", "\r\n")}` });
  expect((await project.gate()).checks).toMatchObject([{ excused: { reason, by: "an agent (Claude Code)" } }]);
});

test.each([
  ["red tests", { [SHOP_TEST]: shopTests(SUMS, TAKES_OFF) }, {}, "nothing_to_excuse"],
  ["the remedy's own placeholder", {}, { reason: "<why>" }, "usage"],
  ["a folder that git ignores", { ".gitignore": "_grimoire-output" }, {}, "usage"],
])("it writes nothing for %s", async (_, files, options, code) => {
  const project = await bent();
  project.write(files);
  await expect(project.excuse(options)).rejects.toMatchObject({ code });
  expect(project.exists("_grimoire-output/reasons")).toBe(false);
});

describe("the reasons that release 0.2.0 stored still count", () => {
  const table = (heading) => `\n## ${heading}\n\n| Test | Reason |\n|---|---|\n| ${NAME} | ${reason} |\n`;

  test.each(["Changed tests", "Dropped tests"])("under %s, in a task's record or in a file", async (heading) => {
    const project = await bent({ strict: false });
    const record = project.read(RECORD);
    project.write({ [RECORD]: record + table(heading) });
    expect((await project.gate()).examination.old_tests).toMatchObject([{ reason }]);
    const file = `# A reason\n\n- Given by: test-user\n${table(heading)}`;
    project.write({ [RECORD]: record, "_grimoire-output/reasons/2026-01-01-why.md": file });
    expect(await project.gate()).toMatchObject({ ok: true, examination: { old_tests: [{ reason }] } });
  });

  test("one for having no tests goes on holding", async () => {
    const stored = { "_grimoire-output/reasons/2026-01-01-why.md": "# A reason\n\n- No tests: only prose\n" };
    const project = await shop(
      { [SHOP_TEST]: shopTests('test.skip("later");'), ...stored },
      { strict: false, task: false },
    );
    project.write({ "notes.txt": "" });
    expect((await project.gate()).verdict).toBe("pass");
  });
});
