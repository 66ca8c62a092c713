import { defineCheck, explainCheck, formatReport, listCustomChecks, verifyProfile } from "@grimoire/standard";
import { describe, expect, test } from "vitest";
import { acmeProfile } from "#testing/acme.ts";
import { idsOf, testCommand } from "#testing/cart.ts";
import { SHOP, shop } from "#testing/shop.ts";
import { auditProfile } from "../score/audit.ts";
import { scoreProfile } from "../score/score.ts";
import { moveTask } from "../tasks/move.ts";
import { projectStatus } from "../tasks/status.ts";

const MAP = "_grimoire/standard/profile-map.yaml";
const WAIVERS = "_grimoire/standard/waivers.yaml";
const LOUD = { "src/loud.js": '\nconsole.log("here");\n' };
const DESCRIBED = { id: "acme.mine", severity: "error", explanation: "It matters.", remedy: "Mend it." };

const check = (run, more) => defineCheck({ ...DESCRIBED, run, ...more });
const finds = check(() => [{ path: SHOP, line: 2, message: "Here." }]);
const waiver = (id) => ({
  [WAIVERS]: `waivers: [{ check_id: ${id}, reason: Known., approved_by: platform-team, expires_at: 2999-01-01 }]`,
});
const own = ({ checks }) => checks.filter(({ id }) => /^(?:acme|custom|waivers)\./.test(id));

describe("a check that is passed in", () => {
  test("is a finding of verify and of the gate, in the score, in explain and in every format", async () => {
    const { options, gate } = await shop({}, { task: false });
    const checks = [finds];
    const report = await gate({ checks });
    for (const one of [report, await verifyProfile({ ...options, checks })]) {
      expect([one.ok, own(one)]).toEqual([false, [{ ...DESCRIBED, path: SHOP, line: 2, message: "Here." }]]);
    }
    expect((await scoreProfile({ ...options, checks })).score).toBeLessThan((await scoreProfile(options)).score);
    expect(explainCheck("acme.mine", { checks })).toMatchObject(DESCRIBED);
    for (const format of ["sarif", "junit", "github", "markdown", "html"]) {
      expect(formatReport(report, { format })).toMatch(/acme\.(?:<wbr>)?mine/);
    }
    for (const format of ["sarif", "html"]) expect(formatReport(report, { format })).toContain("It matters.");
  });

  test("can be waived, but not by the change that it judges", async () => {
    const project = await shop({}, { task: false });
    project.write(waiver("acme.mine"));
    const checks = [finds];
    expect(own(await verifyProfile({ ...project.options, checks }))).toMatchObject([{ severity: "info" }]);
    expect(own(await project.ci({ checks }))).toMatchObject([{ severity: "error" }]);
  });

  test("is told the task and the change", async () => {
    const project = await shop({ "old.md": "" });
    project.write({ "a.md": "" });
    project.remove("old.md");
    project.commit();
    project.write({ "b.md": "" });
    const told = [];
    const checks = [check(async (context) => told.push(context) && [])];
    await project.gate({ checks, targetState: "review" });
    await verifyProfile({ ...project.options, checks });
    expect(told).toMatchObject([
      {
        root: project.root,
        task: { id: "T-1", state: "review", criteria: ["the discount is taken off"] },
        changedFiles: ["a.md", "b.md"],
        deletedFiles: ["old.md"],
        base: project.git("rev-parse", "main"),
      },
      { changedFiles: ["b.md"], base: project.git("rev-parse", "HEAD") },
    ]);
  });

  test("refuses a move", async () => {
    const project = await shop();
    const { refusals } = await moveTask({ ...project.task, to: "review", checks: [finds] });
    expect(JSON.stringify(refusals)).toContain("Here.");
  });

  test.each([
    ["throws", () => JSON.parse("{"), /JSON/],
    ["throws what is no error", () => Promise.reject("no token"), /no token/],
    ["gives nothing", () => {}, /iterable|undefined/],
    ["yields a text", () => ["bad"], /path, line, message/],
    ["never ends", () => new Promise(() => {}), /time limit of 2 s/],
  ])("refuses when it %s, whatever its severity or a waiver says", async (_, run, cause) => {
    const settings = `${testCommand("true")["project-context.yaml"]}\ntests: { timeout_s: 2 }\n`;
    const project = await shop({ ...waiver("custom.check_failed"), "project-context.yaml": settings }, { task: false });
    const report = await project.gate({ checks: [check(run, { id: "acme.broken", severity: "info" }), finds] });
    expect(own(report)).toMatchObject([
      { id: "custom.check_failed", severity: "error", message: expect.stringMatching(cause) },
      { id: "acme.mine" },
    ]);
  });

  test("is ended by the caller's signal", async () => {
    const { options } = await shop({}, { task: false });
    const stop = new AbortController();
    const checks = [check(() => new Promise(() => stop.abort(new Error("enough"))))];
    await expect(verifyProfile({ ...options, checks, signal: stop.signal })).rejects.toThrow("enough");
  });

  test.each([{ id: "gate.policy_weakened" }, { id: "two words" }, { severity: "fatal" }, { remedy: " " }, { run: 1 }])(
    "cannot be defined with %j",
    (faulty) => expect(() => check(() => [], faulty)).toThrow(/^This is not a check/),
  );
});

describe("a module that the map lists", () => {
  test("is loaded by the gate, and by verify only when asked", async () => {
    const project = await shop(acmeProfile(), { profileMap: "@acme/profile", task: false });
    project.write(LOUD);
    expect(await listCustomChecks(project.options)).toEqual([]);
    const found = [{ id: "acme.no_console", path: "src/loud.js", line: 2 }];
    expect(own(await verifyProfile({ ...project.options, loadChecks: true }))).toMatchObject(found);
    expect(own(await project.gate())).toMatchObject(found);
    expect(own(await project.gate({ base: "main" }))).toMatchObject(found);
    project.commit();
    expect(own(await auditProfile({ ...project.options, loadChecks: true }))).toMatchObject([
      {
        id: "custom.checks_not_run",
        severity: "warning",
        message: expect.stringContaining("acme.no_console was not run"),
      },
    ]);
    expect(own(await project.gate({ base: "main", attest: "../gate.intoto.json" }))).toMatchObject(found);
    expect(await listCustomChecks(project.options)).toMatchObject([
      { id: "acme.no_console", remedy: "Use the logger." },
    ]);
  });

  test("is not even loaded by what runs no code, which says so", async () => {
    const source = 'require("node:fs").writeFileSync(__dirname + "/loaded", "");';
    const project = await shop({ [MAP]: "checks: [a.cjs]", "a.cjs": source, ...waiver("acme.mine") }, { task: false });
    expect(own(await verifyProfile(project.options))).toMatchObject([
      { id: "custom.checks_not_run", severity: "warning" },
    ]);
    expect(own(await projectStatus(project.options))).toMatchObject([
      { id: "custom.checks_not_run", severity: "info" },
    ]);
    await listCustomChecks(project.options);
    expect(project.exists("loaded")).toBe(false);
  });

  const literal = `{ ...${JSON.stringify(DESCRIBED)}, *run() { yield { path: "a", message: "Here." }; } }`;
  test.each([
    ["a.mjs", `await null; export default [${literal}];`, "acme.mine"],
    ["a.js", `import { defineCheck } from "@grimoire/evaluate"; export default defineCheck(${literal});`, "acme.mine"],
    ["a.cjs", `module.exports = ${literal};`, "acme.mine"],
    ["a.mts", `enum Unused { A } export default ${literal} as object;`, "acme.mine"],
    ["a.mjs", `export const named = ${literal};`, "custom.check_failed"],
    ["a.mjs", "export default [];", "custom.check_failed"],
    ["a.mjs", 'import "./nowhere.js";', "custom.check_failed"],
    ["a.ts", "export default {", "custom.check_failed"],
  ])("%s with %s gives %s", async (name, source, id) => {
    const project = await shop({ [MAP]: `checks: [${name}]`, [name]: source }, { task: false });
    expect(idsOf(await project.gate(), "error")).toEqual([id]);
  });
});

test("the gate tells of each step before it starts", async () => {
  const settings = `${testCommand("node --test")["project-context.yaml"]}\nchecks: { lint: "true" }\n`;
  const project = await shop({ "project-context.yaml": settings });
  project.edit(SHOP, "- off", "- off - 0");
  await project.prove("takes the discount off");
  const steps = [];
  await project.gate({ onProgress: ({ step, subject }) => steps.push(`${step}: ${subject}`) });
  expect(steps.slice(0, 3)).toEqual(["check: lint", "tests: node --test", "examination: the changed lines"]);
});
