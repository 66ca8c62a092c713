import { expect, onTestFinished, test, vi } from "vitest";
import { keepComment } from "../../src/action/comment.ts";
import { REPOSITORY, startGitHub, TOKEN } from "./github.ts";

async function job() {
  const github = await startGitHub();
  vi.stubEnv("GITHUB_API_URL", github.url).stubEnv("GITHUB_REPOSITORY", REPOSITORY).stubEnv("JOB_TOKEN", TOKEN);
  onTestFinished(() => void vi.unstubAllEnvs());
  return { ...github, say: (...sections: string[]) => keepComment(github.event.pull_request, sections) };
}

test("a comment that would be too long loses whole sections, and says so", async () => {
  const { say, comments } = await job();
  await say("a".repeat(40_000), "b".repeat(40_000));
  expect(comments[0].body).toMatch(/-->\n\na{40000}\n\nThe rest does not fit/);
});

test("jobs that judge different projects keep a comment each", async () => {
  const { say, comments } = await job();
  for (const [root, report] of [
    ["apps/api", "first"],
    ["apps/web", "second"],
    ["apps/api", "third"],
  ]) {
    vi.stubEnv("INPUT_ROOTS", root);
    await say(report);
  }
  expect(comments.map(({ body }) => body.split("\n\n")[1])).toEqual(["third", "second"]);
});

test("a new comment that met a server's error is not sent again, since it may have been made", async () => {
  const { say, fail, requests } = await job();
  fail("POST", [502, ""], 1);
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  await say("report");
  expect(log).toHaveBeenCalledWith(expect.stringMatching(/^::warning .*status 502/));
  expect(requests.filter((one) => one.startsWith("POST"))).toHaveLength(1);
});
