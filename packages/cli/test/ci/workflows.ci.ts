import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { writePipeline } from "@grimoire/evaluate";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { PROJECTS } from "#testing/projects.ts";
import { sandbox } from "#testing/sandbox.ts";
import { ACTION } from "./runner.ts";
import { shop } from "./shop.ts";

const action = "your-org/grimoire@main";
const textOf = (path: string) => readFileSync(new URL(`../../../../${path}`, import.meta.url), "utf8");

/** The pipeline of each kind of project, and of a strict one in a subfolder. */
async function written(service: string): Promise<string[]> {
  const strict = shop("starter", "apps/my shop");
  strict.run("grimoire standard init --strict");
  const texts = [strict.sh(`grimoire ci ${service} --action ${action} --dry-run`, { cwd: "apps/my shop" }).stdout];
  for (const files of Object.values(PROJECTS)) {
    texts.push((await writePipeline({ ...sandbox(files, { git: true }).options, service, action })).text);
  }
  return texts;
}

function lint(program: string, args: string[], options: object) {
  const { status, stdout, stderr } = spawnSync(program, args, { encoding: "utf8", ...options });
  return { status, said: stdout + stderr };
}

test("actionlint passes the attest example and every workflow that `ci github` writes", async () => {
  const workflows = [textOf("docs/examples/ci/github-attest.yml"), ...(await written("github"))];
  const repository = sandbox({ "action.yml": textOf("action.yml") }, { git: true });
  for (const [index, workflow] of workflows.entries()) {
    expect(workflow).toContain(`uses: ${action}`);
    // It knows an action's inputs and outputs only when that is local.
    repository.write({ [`.github/workflows/${index}.yml`]: workflow.replace(`uses: ${action}`, "uses: ./") });
  }
  expect(lint("actionlint", [], { cwd: repository.root })).toEqual({ status: 0, said: "" });
});

test("shellcheck passes the action's steps and every job that `ci gitlab` writes", async () => {
  const jobs = (await written("gitlab")).map((text) => parse(text).grimoire);
  const scripts = [
    ACTION.runs.steps.map(({ run }) => run),
    ...jobs.map((job) => [...job.before_script, ...job.script]),
  ];
  for (const lines of scripts) {
    const input = ["set -e", ...lines].join("\n");
    expect(lint("shellcheck", ["--shell", "bash", "-"], { input })).toEqual({ status: 0, said: "" });
  }
});
