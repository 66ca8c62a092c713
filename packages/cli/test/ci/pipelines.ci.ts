import { randomBytes } from "node:crypto";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ACTION, GITLAB_JOB, runAction, runGitlabJob, runSigningJob } from "./runner.ts";
import { CART, shop } from "./shop.ts";

const LABEL = "grimoire-policy-change";

/** An enrolled main branch, and a pull request's branch checked out. */
function pullRequest(folder = ".") {
  const project = shop("controlled", folder);
  project.commit("enrol");
  project.git("update-ref", "refs/remotes/origin/main", "HEAD");
  project.git("switch", "--quiet", "--create", "change");
  return project;
}

function weakened() {
  const project = pullRequest();
  project.edit("package.json", "node --test", "node --test cart.test.js");
  project.commit();
  return project;
}

describe("the GitHub action", () => {
  test("passes a sound change, with a summary and every report", () => {
    const project = pullRequest();
    project.write({ "cart.js": `${CART}// Reviewed.\n` });
    project.commit();
    const { status, log, verdict, summary, reports } = runAction(project);

    expect({ status, verdict }, log).toEqual({ status: 0, verdict: "pass" });
    expect(summary).toMatch(/## Grimoire gate check: PASS[\s\S]*green, 3 tests[\s\S]*## Grimoire verify: PASS/);
    expect(readdirSync(reports)).toEqual(expect.arrayContaining(["gate-1.html", "gate-1.xml", "verify.html"]));
    expect(JSON.parse(readFileSync(join(reports, "audit-1.json"), "utf8"))).toMatchObject({
      ok: true,
      project: "shop",
    });
    expect(readdirSync(join(reports, "sarif"))).toEqual(["gate-1.sarif", "verify.sarif"]);
  });

  test("fails red tests in a subfolder, annotates from the top, and heeds no command in their output", () => {
    const project = pullRequest("apps/my shop");
    project.write({ "apps/my shop/cart.js": `export const total = () => "##[warning]from a test";\n` });
    project.commit();
    const { status, verdict, log, commands, summary, reports } = runAction(project, {
      inputs: { roots: "apps/my shop\n" },
    });

    expect({ status, verdict }).toEqual({ status: 1, verdict: "fail" });
    expect(commands).toContainEqual(
      expect.stringMatching(/^::error file=apps\/my shop\/_grimoire\/.*title=acceptance.test_run_failed::/),
    );
    expect(commands.filter((line) => !/^::(error|warning|notice) file=/.test(line))).toEqual([]);
    expect(log).toContain("##[warning]from a test");
    expect(summary).toMatch(/gate check: FAIL[\s\S]*## Grimoire verify/);
    expect(readFileSync(join(reports, "sarif/gate-1.sarif"), "utf8")).toContain('"uri": "apps/my%20shop/');
  });

  test.each([
    ["no label", { action: "synchronize" }, "fail"],
    ["another label", { action: "labeled", label: { name: "docs" } }, "fail"],
    ["the label taken off", { action: "unlabeled", label: { name: LABEL } }, "fail"],
    ["the label applied", { action: "labeled", label: { name: LABEL } }, "pass"],
  ])("judges a change of policy with %s", (_, event, expected) => {
    const { verdict, commands } = runAction(weakened(), { event });
    expect(verdict).toBe(expected);
    const level = expected === "pass" ? "warning" : "error";
    expect(commands).toContainEqual(expect.stringMatching(`^::${level} .*title=gate.policy_weakened`));
  });

  test("gates a merge group against its base, and lets in the policy that its pull requests were allowed", () => {
    const project = weakened();
    const queue = { baseRef: "", event: { merge_group: { base_sha: project.git("rev-parse", "main") } } };
    const { verdict, commands, uploads } = runAction(project, { ...queue, inputs: { "upload-sarif": "true" } });
    expect({ verdict, uploads }).toEqual({ verdict: "pass", uploads: [] });
    expect(commands).toContainEqual(expect.stringMatching(/^::warning .*title=gate.policy_weakened/));
    expect(runAction(project, { ...queue, inputs: { "policy-label": "" } }).verdict).toBe("fail");
  });

  test("keeps its verdict when the upload fails, and says so", () => {
    const project = weakened();
    const run = (more) => runAction(project, { inputs: { "upload-sarif": "true" }, ...more });
    const warning = expect.stringContaining("did not reach code scanning");
    const passed = run({ uploadStatus: 1, baseRef: "" });
    expect(passed).toMatchObject({ status: 0, uploads: [join(passed.reports, "sarif")] });
    expect(passed.commands).toContainEqual(warning);
    const refused = run({ uploadStatus: 0 });
    expect(refused).toMatchObject({ status: 1, uploads: [join(refused.reports, "sarif")] });
    expect(refused.commands).not.toContainEqual(warning);
  });

  test("uploads the findings of twenty roots as two runs", () => {
    const project = shop("controlled", "apps/0");
    project.write({ "apps/0/cart.js": "export const total = () => 1;\n" });
    const roots = Array.from({ length: 20 }, (_, index) => `apps/${index}`);
    for (const root of roots.slice(1))
      cpSync(join(project.root, "apps/0"), join(project.root, root), { recursive: true });
    project.commit();
    const { uploads, reports } = runAction(project, {
      baseRef: "",
      inputs: { roots: roots.join("\n"), "upload-sarif": "true" },
    });

    const runsIn = (path) => JSON.parse(readFileSync(path, "utf8")).runs;
    const apart = readdirSync(join(reports, "sarif")).flatMap((name) => runsIn(join(reports, "sarif", name)));
    const runs = uploads.flatMap(runsIn);
    expect(apart).toHaveLength(21);
    expect(runs.map((run) => run.automationDetails.id)).toEqual(["grimoire/gate-check/", "grimoire/verify/"]);
    const resultsOf = (some) => some.flatMap((run) => run.results.map((one) => JSON.stringify(one))).sort();
    expect(resultsOf(runs)).toEqual(resultsOf(apart));
    const rules = runs[0].tool.driver.rules.map(({ id }) => id);
    expect(rules).toContain("acceptance.test_run_failed");
    expect(rules.sort()).toEqual([...new Set(runs[0].results.map(({ ruleId }) => ruleId))].sort());
  }, 240_000);

  test("attests with no secret, and only the signing job makes that a trusted pass", () => {
    const project = pullRequest();
    project.write({ "cart.js": `${CART}// Reviewed.\n` });
    project.commit();
    const [commit, base] = project.git("rev-parse", "HEAD", "main").split("\n");
    const { reports, verdict, log } = runAction(project, { baseRef: "", inputs: { attest: "true", base } });
    expect(verdict, log).toBe("pass");

    const secret = randomBytes(32).toString("base64");
    project.run(`GRIMOIRE_SIGNING_KEY=${secret} grimoire standard gate key > ../home/ci.pub`);
    const verify = (file) =>
      project.sh(`grimoire attest verify '${file}' --key ci.pub --commit ${commit} --base ${base}`, { cwd: "../home" });
    const unsigned = join(reports, "gate-1.intoto.json");
    expect(verify(unsigned)).toMatchObject({ status: 1, stdout: "FAIL  No trusted key signed the statement.\n" });
    const { file } = runSigningJob(project, unsigned, { GRIMOIRE_SIGNING_KEY: secret, GITHUB_SHA: commit });
    expect(verify(file)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(`PASS  The gate passed ${commit}`),
    });
  });

  test("runs the tests on a push, where there is no base", () => {
    const { verdict, summary } = runAction(weakened(), { baseRef: "" });
    expect(verdict).toBe("pass");
    expect(summary).toContain("green, 3 tests");
  });

  test("fails on what it cannot judge, still judges the rest, and takes inputs as data", () => {
    const project = pullRequest();
    const inputs = { roots: "--help\n$(touch made)\n.", base: "`touch made`" };
    const { status, verdict, summary, log } = runAction(project, { inputs });

    expect({ status, verdict }).toEqual({ status: 1, verdict: "error" });
    expect(log).toContain("fetch-depth: 0");
    expect(summary).toMatch(/gate-3: not judged[\s\S]*\| `\.` \| controlled \| pass \|/);
    expect(project.exists("made")).toBe(false);
    expect(ACTION.runs.steps.filter(({ run }) => run?.includes("${{"))).toEqual([]);
  });
});

test("the GitLab job refuses a change of policy without the label, and leaves its reports", () => {
  const project = weakened();
  const request = { CI_MERGE_REQUEST_DIFF_BASE_SHA: project.git("rev-parse", "main") };
  const refused = runGitlabJob(project, { ...request, CI_MERGE_REQUEST_LABELS: `not-${LABEL}` });
  expect(refused.status).toBe(2);
  expect(project.read(GITLAB_JOB.artifacts.reports.junit.replace("*", "gate"))).toContain(
    '<failure type="gate.policy_weakened"',
  );

  const allowed = runGitlabJob(project, { ...request, CI_MERGE_REQUEST_LABELS: `docs,${LABEL}` });
  expect(allowed.status, allowed.stdout).toBe(0);
  expect(runGitlabJob(project).status).toBe(0);
});
