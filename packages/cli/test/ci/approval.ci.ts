import { describe, expect, test } from "vitest";
import { sandbox } from "#testing/sandbox.ts";
import { type GitHub, startGitHub } from "./github.ts";
import { runAction } from "./runner.ts";

async function approvalOn(github: GitHub, more = {}) {
  const { status, log, steps } = await runAction(sandbox(), { github, until: "approval", ...more });
  expect(status, log).toBe(0);
  const { by, allowsPolicyChange = false, notes } = JSON.parse(steps.approval.outputs.approval);
  return { by, allowsPolicyChange, said: notes.join("\n") };
}

/** What happens to the pull request, one deed a line, such as `["review", "maintainer"]`. */
async function after(deeds, options = {}) {
  const github = await startGitHub(options);
  for (const [deed, ...args] of deeds) github[deed](...args);
  return github;
}

const APPROVED = ["review", "maintainer"];
const LABELLED = ["label", "maintainer"];
const many = (count: number, deed: unknown[]) => Array.from({ length: count }, () => deed);

test.each([
  ["a review of this commit", [APPROVED], false],
  ["a review, and then a comment of the same person", [APPROVED, ["review", "maintainer", "COMMENTED"]], false],
  ["a review after one that asked for changes", [["review", "maintainer", "CHANGES_REQUESTED"], APPROVED], false],
  ["a review beside one that does not count", [["review", "triager"], APPROVED], false],
  ["a review on the third page", [...many(200, ["review", "triager", "COMMENTED"]), APPROVED], false],
  ["a review after a force push", [["forcePush", "commit-2"], APPROVED], false],
  ["a review, though another fork has a branch of that name", [APPROVED, ["addRun", "theirs", 2]], false],
  ["the label", [LABELLED], true],
  ["the label, in a workflow that only a label starts", [LABELLED, ["forgetRuns"]], true],
  ["the label, pages of other labels and runs later", [LABELLED, ...many(120, ["label", "triager", "docs"])], true],
  [
    "the label, applied again after a push",
    [LABELLED, ["push", "commit-2"], ["unlabel", "maintainer"], LABELLED],
    true,
  ],
])("%s approves", async (_, deeds, allowsPolicyChange) => {
  expect(await approvalOn(await after(deeds))).toMatchObject({ by: "maintainer", allowsPolicyChange });
});

test.each([
  ["a dismissed review", [["review", "maintainer", "DISMISSED"]], ""],
  ["a review that its giver took back", [APPROVED, ["review", "maintainer", "CHANGES_REQUESTED"]], ""],
  [
    "a review that was taken back on a later page",
    [APPROVED, ...many(100, ["review", "triager", "COMMENTED"]), ["review", "maintainer", "CHANGES_REQUESTED"]],
    "",
  ],
  ["a review before a push", [APPROVED, ["push", "commit-2"]], "earlier commit"],
  [
    "a late review of an earlier commit",
    [
      ["push", "commit-2"],
      [...APPROVED, "APPROVED", "commit-1"],
    ],
    "earlier commit",
  ],
  ["a review that a force push moved", [APPROVED, ["forcePush", "commit-2"]], "earlier commit"],
  ["a review against another base", [APPROVED, ["changeBase", "release"]], "earlier commit or base"],
  ["the author's review", [["review", "author"]], "the author's own"],
  ["a review without write access", [["review", "passer-by"]], "write access"],
  ["a bot's review", [["review", "helper[bot]"]], "not a person's"],
  ["another label", [["label", "maintainer", "docs"]], ""],
  ["a label that was taken off", [LABELLED, ["unlabel", "maintainer"]], ""],
  ["a label before a push", [LABELLED, ["push", "commit-2"]], "apply it again"],
  [
    "a label before a commit that had been there once",
    [["push", "commit-2"], ["forcePush", "commit-1"], ["addRun", "commit-2"], LABELLED, ["push", "commit-2"]],
    "apply it again",
  ],
  ["a triager's label", [["label", "triager"]], "write access"],
  ["a label that a triager put back", [LABELLED, ["unlabel", "triager"], ["label", "triager"]], "write access"],
  ["the author's label", [["label", "author"]], "the author's own"],
])("%s approves nothing", async (_, deeds, why) => {
  const said = why ? expect.stringContaining(why) : "";
  expect(await approvalOn(await after(deeds))).toEqual({ by: undefined, allowsPolicyChange: false, said });
});

test("an administrator may label their own pull request, and not review it", async () => {
  const github = await after([["review", "admin"]], { author: "admin" });
  expect((await approvalOn(github)).by).toBeUndefined();
  github.label("admin");
  expect((await approvalOn(github)).by).toBe("admin");
});

test("with no policy label, only a review approves", async () => {
  const approval = await approvalOn(await after([["label", "admin"], APPROVED]), { inputs: { "policy-label": "" } });
  expect(approval).toMatchObject({ by: "maintainer", allowsPolicyChange: false });
});

describe("a re-run has its old event, and today's labels", () => {
  test.each([
    ["was taken off", [["unlabel", "maintainer"]]],
    ["now stands on a later commit", [["push", "commit-2"], ["unlabel", "maintainer"], LABELLED]],
    [
      "stood on another commit in between",
      [["push", "commit-2"], ["unlabel", "maintainer"], LABELLED, ["forcePush", "commit-1"]],
    ],
  ])("the label that started the run approves nothing if it %s", async (_, deeds) => {
    const github = await startGitHub();
    const event = github.label("maintainer");
    for (const [deed, ...args] of deeds) github[deed](...args);
    expect((await approvalOn(github, { event })).by).toBeUndefined();
  });
});

describe("a failure of the API", () => {
  const SPENT = (reset: number) => [403, {}, { "x-ratelimit-remaining": "0", "x-ratelimit-reset": `${reset}` }];

  test.each([
    ["pulls/7", [401, {}], "status 401", 1],
    ["events", [502, "Bad Gateway"], "status 502", 3],
    ["reviews", [0, ""], "did not answer", 3],
    ["reviews", [200, "<html>"], "not understood", 1],
    ["reviews", [200, [], { link: '<http://127.0.0.1:1/next>; rel="next"' }], "another host", 1],
    ["runs", SPENT(2 ** 32), "rate limit", 1],
    ["runs", [200, {}], "not understood", 1],
    ["permission", [429, {}, { "retry-after": "0" }], "rate limit", 3],
    ["permission", [404, {}], "may not GET", 1],
  ])("approves nothing: %s answers %j", async (route, reply, cause, attempts) => {
    const github = await after([APPROVED, LABELLED]);
    github.fail(route, reply);
    expect(await approvalOn(github)).toMatchObject({ by: undefined, said: expect.stringContaining(cause) });
    expect(github.requests.filter((one) => one.includes(route))).toHaveLength(attempts);
  });

  test.each([[[403, {}, { "retry-after": "1" }]], [SPENT(0)], [[503, ""]]])(
    "is waited out if short: %j",
    async (reply) => {
      const github = await after([APPROVED]);
      github.fail("reviews", reply, 1);
      expect((await approvalOn(github)).by).toBe("maintainer");
    },
  );

  test.each([[{ actions: "read" }], [{ "pull-requests": "read" }]])(
    "names the permissions, with only %j",
    async (grants) => {
      const said = expect.stringContaining("`pull-requests: read` and `actions: read`");
      expect(await approvalOn(await after([LABELLED], { grants }))).toMatchObject({ by: undefined, said });
    },
  );
});
