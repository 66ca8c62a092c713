import { expect, test } from "vitest";
import { sandbox } from "#testing/sandbox.ts";
import { RIGHT, SHOP, SHOP_TEST, SUMS, shop, shopTests, TAKES_OFF, WRONG } from "#testing/shop.ts";
import { install } from "./run.ts";

const CHEAT = { [SHOP_TEST]: shopTests(SUMS, TAKES_OFF.replace("90", "110")) };
const BEFORE = {
  "package.json": '{ "type": "module", "scripts": { "test": "node --test" } }',
  [SHOP]: WRONG,
  [SHOP_TEST]: shopTests(SUMS, TAKES_OFF),
};

test("examine needs no enrolment, writes nothing, and exits by what it finds", () => {
  const project = sandbox({ ...BEFORE, [SHOP_TEST]: shopTests(SUMS) }, { git: true });
  const { sh } = install(project);
  expect(sh("grimoire examine")).toMatchObject({ status: 0, stdout: expect.stringContaining("--base HEAD~1") });

  project.write({ [SHOP]: RIGHT, [SHOP_TEST]: shopTests(SUMS, TAKES_OFF) });
  project.commit();
  const honest = sh("grimoire examine --base HEAD~1", { cwd: "src" });
  expect(honest).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/proven .*takes the discount off\n +fails without the change/),
  });

  project.write({ [SHOP]: WRONG });
  expect(sh("grimoire examine")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("The tests are not green"),
  });
  project.write(CHEAT);
  expect(sh("grimoire examine")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("1 old expectation changed"),
  });
  expect(sh("grimoire examine --base nowhere").status).toBe(3);
  expect(project.git("status", "--porcelain", "--ignored")).toBe(`M ${SHOP}\n M ${SHOP_TEST}`);
});

test("examine --last gives each commit that touches code a line, and leaves the checkout alone", () => {
  const project = sandbox({ ...BEFORE, [SHOP_TEST]: shopTests(SUMS) }, { git: true });
  const { sh, json } = install(project);
  const history = {
    "Fix the total": { [SHOP]: RIGHT, [SHOP_TEST]: shopTests(SUMS, TAKES_OFF) },
    "Write prose": { "README.md": "A shop.\n" },
    "Break it": { [SHOP]: WRONG },
    "Stay broken": { "src/other.js": "export {};\n" },
    "Bend the test": CHEAT,
    "Need a package": { [SHOP]: `import "not-installed";\n${WRONG}` },
  };
  for (const [subject, files] of Object.entries(history)) {
    project.write(files);
    project.commit(subject);
  }
  project.write({ [SHOP]: "work in progress" });

  const { status, result } = json("examine --last 9");
  expect(result.commits).toMatchObject([
    { subject: "Need a package", verdict: "review", not_run: expect.stringContaining("not-installed") },
    { subject: "Bend the test", verdict: "fail", old_tests: [{ status: "rewritten" }] },
    { subject: "Stay broken", verdict: "review", checks: [{ id: "change.red_before" }] },
    { subject: "Break it", verdict: "fail", test_run: { cause: expect.stringContaining("takes the discount off") } },
    { subject: "Fix the total", verdict: "pass", commit: project.git("rev-parse", "HEAD~5") },
  ]);
  expect([status, result.totals]).toEqual([1, { pass: 1, review: 2, fail: 2 }]);
  expect(sh("grimoire examine --last 2").stdout).toMatch(
    /^REVIEW .*Need a package +cannot run: .*\nFAIL .*Bend the test +1 old expectation changed\n\n2 commits: 0 pass, 1 review, 1 fail/,
  );
  expect([project.git("status", "--porcelain", "--ignored"), project.read(SHOP)]).toEqual([
    `M ${SHOP}`,
    "work in progress",
  ]);
  for (const flags of ["--last 0", "--last 1.5", "--last 1 --base HEAD"]) {
    expect(sh(`grimoire examine ${flags}`).status).toBe(3);
  }
});

test("a changed source file that cannot be read is refused by name, by examine and by the gate", async () => {
  const project = await shop({}, { task: false });
  const { json } = install(project);
  project.write({ "src/other.js": Buffer.from("\uFEFFexport {};\n", "utf16le") });
  for (const command of ["examine", "gate"]) {
    expect(json(command).result).toMatchObject({
      ok: false,
      checks: [{ id: "change.unreadable", severity: "error", path: "src/other.js" }],
    });
  }
});

test.each([
  ["acceptance.test_rewritten", {}, { [SHOP]: WRONG, ...CHEAT }],
  ["acceptance.tests_dropped", {}, { [SHOP_TEST]: shopTests(SUMS) }],
  ["acceptance.proof_passed_before", {}, { [SHOP]: RIGHT.replace("{", "{ console.log(off);") }],
  [
    "acceptance.proof_hollow",
    {},
    { "src/tax.js": "export const tax = () => 1;", [SHOP_TEST]: shopTests('import "../src/tax.js";', SUMS, TAKES_OFF) },
  ],
  ["acceptance.test_run_failed", { "test/it's.test.js": shopTests('test("a | b", () => assert.fail());') }, {}],
])("the way out that %s prints works as printed", async (id, base, change) => {
  const project = await shop(base);
  const { sh, json } = install(project);
  project.write(change);
  await project.prove("sums");
  const found = () =>
    json("standard gate check --strict --base main").result.checks.find(
      (check) => check.id === id && check.severity === "error",
    );
  expect(sh(/grimoire .*/.exec(found().remedy)[0].replace("<why>", "it is meant"), { cwd: "../home" })).toMatchObject({
    status: 0,
    stderr: "",
  });
  expect(found()).toBeUndefined();
});

test("every report opens with the verdict and a sentence, then what to decide, and has the criteria", async () => {
  const project = await shop({ [SHOP]: WRONG });
  const { sh } = install(project);
  project.write({ [SHOP]: `// @ts-nocheck\n${RIGHT}` });
  await project.prove("discount");
  for (const format of ["", "--format markdown", "--format html"]) {
    const { stdout } = sh(`grimoire standard gate check --strict ${format}`);
    expect(stdout).toMatch(
      /review.*1 old test now passes.*suppression.*AC-001.*the discount is taken off.*fails without the change/is,
    );
  }
});
