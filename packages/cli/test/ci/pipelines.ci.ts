import { randomBytes } from "node:crypto";
import { chmodSync, cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { LABEL, startGitHub, TOKEN } from "./github.ts";
import { ACTION, GITLAB_JOB, runAction, runGitlabJob, runSigningJob } from "./runner.ts";
import { CART, shop } from "./shop.ts";

const PUSH = { event: {} };

/** An enrolled main branch, and a pull request's branch checked out. */
const pullRequest = (folder = ".") => branched(shop("controlled", folder));

function branched(project) {
  project.commit("set up");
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
  test("passes a sound change, with a summary and every report", async () => {
    const project = pullRequest();
    project.write({ "cart.js": `${CART}// Reviewed.\n` });
    project.commit();
    const { status, log, verdict, summary, reports } = await runAction(project);

    expect({ status, verdict }, log).toEqual({ status: 0, verdict: "pass" });
    expect(summary).toMatch(/^## [^\n]*PASS[\s\S]*## Grimoire verify: PASS/);
    expect(readdirSync(reports)).toEqual(expect.arrayContaining(["gate-1.html", "gate-1.xml", "verify.html"]));
    expect(JSON.parse(readFileSync(join(reports, "audit-1.json"), "utf8"))).toMatchObject({
      ok: true,
      project: "shop",
    });
    expect(readdirSync(join(reports, "sarif"))).toEqual(["gate-1.sarif", "verify.sarif"]);
  });

  test("fails red tests in a subfolder, annotates from the top, and heeds no command in their output", async () => {
    const project = pullRequest("apps/my shop");
    project.write({ "apps/my shop/cart.js": `export const total = () => "##[warning]from a test";\n` });
    project.commit();
    const { status, verdict, log, commands, summary, reports } = await runAction(project, {
      inputs: { roots: "apps/my shop\n" },
    });

    expect({ status, verdict }).toEqual({ status: 1, verdict: "fail" });
    expect(commands).toContainEqual(
      expect.stringMatching(/^::error file=apps\/my shop\/_grimoire\/.*title=acceptance.test_run_failed::/),
    );
    expect(commands.filter((line) => !/^::(error|warning|notice) file=/.test(line))).toEqual([]);
    expect(log).toContain("##[warning]from a test");
    expect(summary).toMatch(/^## [^\n]*FAIL[\s\S]*## Grimoire verify/);
    expect(readFileSync(join(reports, "sarif/gate-1.sarif"), "utf8")).toContain('"uri": "apps/my%20shop/');
  });

  test("refuses a change of policy, also when reviewed, and passes its re-run once the label is applied", async () => {
    const [project, github] = [weakened(), await startGitHub()];
    const { event } = github;
    github.review("admin");
    const refused = await runAction(project, { github });
    expect(refused.verdict).toBe("fail");
    expect(refused.commands).toContainEqual(expect.stringMatching(/^::error .*title=gate.policy_weakened/));

    github.label("maintainer");
    const again = await runAction(project, { github, event });
    expect(again.verdict).toBe("pass");
    expect(again.commands).toContainEqual(expect.stringMatching(/^::warning .*title=gate.policy_weakened/));
    expect(again.summary).toContain("Approved by the label of `maintainer`.");
  });

  test("under require_proof, passes a review only while GitHub says that it is approved", async () => {
    const strict = shop("starter");
    strict.run("grimoire standard init --strict");
    const [project, github] = [branched(strict), await startGitHub()];
    project.write({ "cart.js": `// @ts-nocheck\n${CART}` });
    project.commit();
    github.review("maintainer");
    expect((await runAction(project, { github })).status).toBe(0);

    github.fail("", [403, {}, { "retry-after": "3600" }]);
    const { status, summary, commands } = await runAction(project, { github });
    expect(status).toBe(1);
    expect(commands).toContainEqual(expect.stringContaining("title=gate.approval_required"));
    expect(commands).toContainEqual(expect.stringContaining("The comment is not up to date"));
    expect(summary).toContain("No label or review counts, as they could not be read");
  });

  test("judges a repository that is not enrolled, in one comment that it keeps up to date", async () => {
    const [project, github] = [branched(shop(undefined)), await startGitHub()];
    project.edit("cart.js", "Math.round", "Math.ceil");
    project.edit("cart.test.js", "669", "670");
    project.commit();
    for (let count = 0; count < 100; count++) github.comment("author", "Any news?");
    const refused = await runAction(project, { github });
    const own = github.comments[100];
    expect(refused.verdict, refused.log).toBe("fail");
    expect(own.body).toMatch(/^<!-- grimoire \w+ -->\n\n## .*FAIL[\s\S]*rounds to whole cents[\s\S]*For commit-1/);
    expect(readdirSync(refused.reports).filter((name) => !name.startsWith("gate-1."))).toEqual(["sarif"]);

    const forged = own.body;
    github.comments[0].body = forged;
    const { event } = github;
    project.git("revert", "--no-edit", "HEAD");
    github.push("commit-2");
    expect((await runAction(project, { github })).status).toBe(0);
    await runAction(project, { github, event });
    expect(own.body).toMatch(/## .*PASS[\s\S]*For commit-2/);
    expect([github.comments.length, github.comments[0].body]).toEqual([101, forged]);
  });

  test("on a fork, reads the label and goes on without a comment", async () => {
    const github = await startGitHub({ grants: { "pull-requests": "read", actions: "read" } });
    github.label("maintainer");
    const { status, log, commands } = await runAction(weakened(), { github });
    expect({ status, comments: github.comments }).toEqual({ status: 0, comments: [] });
    expect(log).toContain("No comment is kept");
    expect(commands.filter((line) => line.includes("title=Grimoire"))).toEqual([]);
  });

  test("refuses a pull request that takes the project's enrolment away", async () => {
    const project = pullRequest();
    project.remove("_grimoire");
    project.commit();
    const github = await startGitHub();
    const { verdict, commands } = await runAction(project, { github, inputs: { comment: "false" } });
    expect({ verdict, comments: github.comments }).toEqual({ verdict: "fail", comments: [] });
    expect(commands).toContainEqual(expect.stringMatching(/^::error .*title=gate.policy_weakened/));
  });

  test("gives the tests neither the token nor the runner's files", async () => {
    const project = branched(shop(undefined));
    const seen = join(project.home, "seen.json");
    const looking = `import { writeFileSync } from "node:fs";\nwriteFileSync("${seen}", JSON.stringify(process.env));\n`;
    project.write({ "env.test.js": looking });
    project.commit();
    await runAction(project);
    expect(readFileSync(seen, "utf8")).toContain("GITHUB_REPOSITORY");
    expect(readFileSync(seen, "utf8")).not.toMatch(new RegExp(`${TOKEN}|GITHUB_OUTPUT|GITHUB_STEP_SUMMARY`));
  });

  test.each([
    ["GitHub's runner", { RUNNER_ENVIRONMENT: "github-hosted" }, 0, ["=0", "=1"]],
    ["a runner without sudo", { RUNNER_ENVIRONMENT: "github-hosted" }, 1, ["=0"]],
    ["a runner that is told to copy", { RUNNER_ENVIRONMENT: "github-hosted", GRIMOIRE_SANDBOX: "copy" }, 0, []],
    ["the user's own runner", { RUNNER_ENVIRONMENT: "self-hosted" }, 0, []],
  ])(
    "lifts Ubuntu's limit on namespaces only where it may, and puts it back: %s",
    async (_, env, sudoStatus, calls) => {
      const project = branched(shop(undefined));
      // The sandbox's bin is first on the PATH, so neither real program is reached.
      project.write({
        "../home/bin/sysctl": "#!/bin/sh\necho 1\n",
        "../home/bin/sudo": `#!/bin/sh\necho "$*" >> "${project.home}/calls"\nexit ${sudoStatus}\n`,
        "../home/calls": "",
      });
      for (const name of ["sysctl", "sudo"]) chmodSync(join(project.home, "bin", name), 0o755);
      Object.assign(project.env, env);
      expect((await runAction(project)).status).toBe(0);
      expect(project.read("../home/calls")).toBe(
        calls.map((value) => `-n sysctl -w kernel.apparmor_restrict_unprivileged_userns${value}\n`).join(""),
      );
    },
  );

  test("pins each action that it uses by commit", () => {
    const used = ACTION.runs.steps.flatMap(({ uses }) => uses ?? []);
    expect(used).toEqual([expect.stringMatching(/^github\/codeql-action\/upload-sarif@[0-9a-f]{40}$/)]);
  });

  test.each([
    ["a branch's first push", "0".repeat(40), "a branch's first push"],
    ["a force push", "1".repeat(40), "as after a force push"],
  ])("names the cause when it is to attest %s", async (_, base, cause) => {
    const { verdict, log } = await runAction(branched(shop(undefined)), { ...PUSH, inputs: { attest: "true", base } });
    expect(verdict).toBe("error");
    expect(log).toContain(cause);
    expect(log).not.toContain("fetch-depth");
  });

  test("gates a merge group against its base, and lets in the policy that its pull requests were allowed", async () => {
    const project = weakened();
    const queue = { event: { merge_group: { base_sha: project.git("rev-parse", "main") } } };
    const { verdict, commands, uploads } = await runAction(project, { ...queue, inputs: { "upload-sarif": "true" } });
    expect({ verdict, uploads }).toEqual({ verdict: "pass", uploads: [] });
    expect(commands).toContainEqual(expect.stringMatching(/^::warning .*title=gate.policy_weakened/));
    expect((await runAction(project, { ...queue, inputs: { "policy-label": "" } })).verdict).toBe("fail");
  });

  test("keeps its verdict when the upload fails, and says so", async () => {
    const project = weakened();
    const run = (more) => runAction(project, { inputs: { "upload-sarif": "true" }, ...more });
    const warning = expect.stringContaining("did not reach code scanning");
    const passed = await run({ uploadStatus: 1, ...PUSH });
    expect(passed).toMatchObject({ status: 0, uploads: [join(passed.reports, "sarif")] });
    expect(passed.commands).toContainEqual(warning);
    const refused = await run({ uploadStatus: 0 });
    expect(refused).toMatchObject({ status: 1, uploads: [join(refused.reports, "sarif")] });
    expect(refused.commands).not.toContainEqual(warning);
  });

  test("uploads the findings of twenty roots as two runs", async () => {
    const project = shop("controlled", "apps/0");
    project.write({ "apps/0/cart.js": "export const total = () => 1;\n" });
    const roots = Array.from({ length: 20 }, (_, index) => `apps/${index}`);
    for (const root of roots.slice(1))
      cpSync(join(project.root, "apps/0"), join(project.root, root), { recursive: true });
    project.commit();
    const { uploads, reports } = await runAction(project, {
      ...PUSH,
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

  test("attests with no secret, and only the signing job makes that a trusted pass", async () => {
    const project = pullRequest();
    project.write({ "cart.js": `${CART}// Reviewed.\n` });
    project.commit();
    const [commit, base] = project.git("rev-parse", "HEAD", "main").split("\n");
    const { reports, verdict, log } = await runAction(project, { ...PUSH, inputs: { attest: "true", base } });
    expect(verdict, log).toBe("pass");

    const secret = randomBytes(32).toString("base64");
    project.run(`GRIMOIRE_SIGNING_KEY=${secret} grimoire standard gate key > ../home/ci.pub`);
    const verify = (file) =>
      project.sh(`grimoire attest verify '${file}' --key ci.pub --commit ${commit} --base ${base}`, { cwd: "../home" });
    const unsigned = join(reports, "gate-1.intoto.json");
    expect(verify(unsigned)).toMatchObject({ status: 1, stdout: "FAIL  No trusted key signed the statement.\n" });
    const { file } = await runSigningJob(project, unsigned, { GRIMOIRE_SIGNING_KEY: secret, GITHUB_SHA: commit });
    expect(verify(file)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(`PASS  The gate passed ${commit}`),
    });
  });

  test("runs the tests on a push, where there is no base", async () => {
    const github = await startGitHub();
    const { verdict, log } = await runAction(weakened(), { github, ...PUSH });
    expect({ verdict, requests: github.requests }).toEqual({ verdict: "pass", requests: [] });
    expect(log).toContain("3 tests");
  });

  test("fails on what it cannot judge, still judges the rest, and takes inputs as data", async () => {
    const project = pullRequest();
    const inputs = { roots: "--help\n$(touch made)\n.", base: "`touch made`" };
    const { status, verdict, summary, log } = await runAction(project, { inputs });

    expect({ status, verdict }).toEqual({ status: 1, verdict: "error" });
    expect(log).toContain("fetch-depth: 0");
    expect(summary).toMatch(/gate-3: not judged[\s\S]*\| `\.` \| controlled \| pass \|/);
    expect(project.exists("made")).toBe(false);
    expect(ACTION.runs.steps.filter(({ run }) => run?.includes("${{"))).toEqual([]);
  });
});

test("the GitLab job refuses a change of policy without this commit's label, and leaves its reports", async () => {
  const project = weakened();
  const [commit, base] = project.git("rev-parse", "HEAD", "main").split("\n");
  const request = { CI_MERGE_REQUEST_DIFF_BASE_SHA: base, CI_COMMIT_SHA: commit };
  const refused = await runGitlabJob(project, {
    ...request,
    CI_MERGE_REQUEST_LABELS: `${LABEL},grimoire-approved-${base}`,
  });
  expect(refused.status).toBe(2);
  expect(project.read(GITLAB_JOB.artifacts.reports.junit.replace("*", "gate"))).toContain(
    '<failure type="gate.policy_weakened"',
  );

  const [label] = /grimoire-approved-\w+/.exec(refused.stdout);
  const allowed = await runGitlabJob(project, { ...request, CI_MERGE_REQUEST_LABELS: `docs,${label}` });
  expect(allowed.status, allowed.stdout).toBe(0);
  expect(project.exists(GITLAB_JOB.artifacts.reports.junit.replace("*", "verify"))).toBe(true);
});

test("the GitLab job gates a push to a repository that is not enrolled", async () => {
  const project = shop(undefined);
  const { status, stdout, stderr } = await runGitlabJob(project);
  expect(status, stdout + stderr).toBe(0);
  expect(project.git("status", "--porcelain")).toBe("");
});
