import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { failureOf, outcomes } from "#testing/runs.ts";
import { sandbox } from "#testing/sandbox.ts";
import { runSuite } from "../suite.ts";

const ONE = '<testsuite name="shop"><testcase name="adds"/></testsuite>';

function run(files, command, junit) {
  const { root, env } = sandbox(files);
  return runSuite({ root, env, command, junit, timeoutMs: 150_000 });
}
const reading = (xml) => run({ xml }, "cp xml report.xml", "report.xml");

test("reads pytest's own JUnit report", async () => {
  const result = await reading(readFileSync(join(import.meta.dirname, "fixtures/pytest.xml")));
  expect([result.runners, result.failures, result.tests.length]).toEqual([["junit"], [], 8]);
  expect(outcomes(result).filter((line) => !line.startsWith("passed"))).toEqual([
    "failed tests.test_cart > test_discounts",
    "skipped tests.test_cart > test_known",
    "failed tests.test_cart > test_leaks",
    "skipped tests.test_cart > test_ships",
  ]);
});

test("reads entities, CDATA, colours, a flaky pass and a test that was not run", async () => {
  const { tests } = await reading(`\uFEFF<?xml version="1.0"?><testsuites><testsuite name="s">
    <testcase name="a &amp; b"><failure><![CDATA[\x1b[31m1 < 2]]></failure><system-out>noise</system-out></testcase>
    <testcase name="c"><flakyFailure message="once"/></testcase>
    <testcase name="d" status="notrun"/>
  </testsuite></testsuites>`);
  const id = (title) => ({ runner: "junit", titles: ["s", title] });
  expect(tests).toEqual([
    { id: id("a & b"), name: "s > a & b", outcome: { status: "failed", kind: "assertion", message: "1 < 2" } },
    { id: id("c"), name: "s > c", outcome: { status: "passed" }, retried: true },
    { id: id("d"), name: "s > d", outcome: { status: "skipped" } },
  ]);
});

const declared = (encoding) => `<?xml version="1.0" encoding="${encoding}"?>${ONE.replace("adds", "déjà")}`;

test.each([
  Buffer.from(declared("ISO-8859-1"), "latin1"),
  Buffer.from(`\uFEFF${declared("UTF-16")}`, "utf16le"),
  Buffer.from(declared("UTF-16"), "utf16le").swap16(),
  declared("UTF-8").replace("/>", "><system-out>&#27;[31m &#0;</system-out></testcase>"),
  declared("UTF-8").replace("/>", ` note="${"x".repeat(200_000)}"/>`),
])("reads a report as it was saved (%#)", async (xml) => {
  const result = await reading(xml);
  expect([outcomes(result), result.failures]).toEqual([["passed shop > déjà"], []]);
});

test.each([
  ["cp xml r.xml", ["flaky s > a"]],
  ["cp xml r.xml; exit 1", ["failed s > a", "passed s > a (2)"]],
  ["cp xml r.xml || true", ["failed s > a", "passed s > a (2)"]],
])("a failure and then a pass of one name, after %s", async (command, tests) => {
  const xml =
    '<testsuite name="s" failures="1"><testcase name="a"><failure/></testcase><testcase name="a"/></testsuite>';
  expect(outcomes(await run({ xml }, command, "r.xml"))).toEqual(tests);
});

test.each([
  ["pom.xml", "core/target/surefire-reports"],
  ["settings.gradle.kts", "core/build/test-results/test"],
])("with a %s, the reports in %s need no setting", async (marker, folder) => {
  const result = await run({ xml: ONE, [marker]: "" }, `mkdir -p ${folder} && cp xml ${folder}/TEST-shop.xml`);
  expect(outcomes(result)).toEqual(["passed shop > adds"]);
});

test.each(["out/a/r.xml", "out", "out/**/*.xml"])("finds the report at %s, and passes over other XML", async (path) => {
  const command = "mkdir -p out/a; cp xml out/a/r.xml; echo '<coverage/>' >out/c.xml";
  expect(outcomes(await run({ xml: ONE }, command, path))).toEqual(["passed shop > adds"]);
});

test.each(["true", "touch -t 202001010000 report.xml", "rm report.xml"])(
  "an older report does not count after: %s",
  async (command) => {
    expect((await run({ "report.xml": ONE }, command, "report.xml")).hasReport).toBe(false);
  },
);

test.each([
  [ONE.slice(0, -5), "report.xml is cut short"],
  ["", "report.xml is cut short"],
  ['<testsuite><error message="no database"/></testsuite>', "no database"],
  ['<testsuite errors="1"><testcase name="a"/></testsuite>', "belongs to no test"],
])("%j is a failure", async (xml, cause) => {
  expect(failureOf(await reading(xml))).toContain(cause);
});

test("a namesake with another outcome is not taken for a repeat of the runner's report", async () => {
  const xml = '<testsuite name="java"><testcase name="adds"><failure/></testcase></testsuite>';
  const result = await run(
    { xml, "a.js": 'require("node:test")("adds", () => {});' },
    "node a.js; cp xml r.xml",
    "r.xml",
  );
  expect(outcomes(result)).toEqual(["passed a.js > adds", "failed java > adds"]);
});
