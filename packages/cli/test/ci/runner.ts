import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { parse } from "yaml";
import type { Sandbox } from "#testing/sandbox.ts";
import { DIST } from "../run.ts";
import { REPOSITORY, startGitHub, TOKEN } from "./github.ts";

const load = (path: string) => parse(readFileSync(new URL(`../../../../${path}`, import.meta.url), "utf8"));
export const ACTION = load("action.yml");
const SIGNING_JOB = load("docs/examples/ci/github-attest.yml").jobs.sign;
export const GITLAB_JOB = load("docs/examples/ci/gitlab.yml").grimoire;

const textOf = (path: string) => (existsSync(path) ? readFileSync(path, "utf8") : "");

/** A job's own folder, which is its home too, with a checkout of Grimoire that is built already. */
function newJob(project: Sandbox) {
  const folder = mkdtempSync(join(project.home, "job "));
  const checkout = join(folder, "grimoire");
  mkdirSync(join(checkout, "packages/cli"), { recursive: true });
  symlinkSync(DIST, join(checkout, "packages/cli/dist"));
  async function bash(script: string, env: object, cwd = project.root) {
    const child = spawn("bash", ["--noprofile", "--norc", "-eo", "pipefail", "-c", script], {
      cwd,
      env: { ...project.env, HOME: folder, CI: "true", ...env },
    });
    const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "exit")]);
    return { status, stdout, stderr };
  }
  return { folder, checkout, bash };
}

/**
 * Runs the action's steps as a runner would, as far as the one named `until`, with a stand-in for the upload that exits with `uploadStatus`. It knows plain
 * `${{ a.b }}` and conditions that compare one with a text, and fails on anything more.
 */
export async function runAction(project: Sandbox, options = {}) {
  const { github: server = await startGitHub(), event = server.event, inputs = {}, uploadStatus = 0, until } = options;
  const { folder, checkout, bash } = newJob(project);
  const defaults = Object.entries(ACTION.inputs).map(([name, input]) => [name, input.default]);
  const github = { token: TOKEN, event_name: ["merge_group", "pull_request"].find((name) => name in event) ?? "push" };
  writeFileSync(join(folder, "event.json"), JSON.stringify(event));
  const context = { inputs: { ...Object.fromEntries(defaults), ...inputs }, github, steps: {} };
  const evaluate = (value: string) => {
    const path = /^\$\{\{ ([\w.-]+) \}\}$/.exec(value)?.[1];
    if (!path) throw new Error(`Cannot evaluate ${value}`);
    return path.split(".").reduce((parent, key) => parent?.[key], context) ?? "";
  };

  const compare = (comparison: string) => {
    const [, path, sign, text] = /^(\S+) ([=!])= '(\w*)'$/.exec(comparison) ?? [];
    return (evaluate(`\${{ ${path ?? comparison} }}`) === text) === (sign === "=");
  };
  const holds = (condition: string) => condition.split(" || ").some((part) => part.split(" && ").every(compare));

  const uploads: string[] = [];
  const summary = join(folder, "summary");
  let [status, log] = [0, ""];
  for (const [index, step] of ACTION.runs.steps.entries()) {
    if (status !== 0 || (step.if && !holds(step.if))) continue;
    if (step.uses) uploads.push(evaluate(step.with.sarif_file));
    const output = join(folder, `output-${index}`);
    const result = await bash(step.run ?? `exit ${uploadStatus}`, {
      GITHUB_ACTION_PATH: checkout,
      GITHUB_API_URL: server.url,
      GITHUB_SERVER_URL: server.url,
      GITHUB_REPOSITORY: REPOSITORY,
      GITHUB_RUN_ID: "1",
      GITHUB_EVENT_PATH: join(folder, "event.json"),
      GITHUB_OUTPUT: output,
      GITHUB_STEP_SUMMARY: summary,
      RUNNER_TEMP: folder,
      ...Object.fromEntries(Object.entries(step.env ?? {}).map(([name, value]) => [name, evaluate(value)])),
    });
    [status, log] = [step["continue-on-error"] ? 0 : result.status, log + result.stdout + result.stderr];
    const outputs = [...textOf(output).matchAll(/^(\w+)=(.*)$/gm)].map(([, name, value]) => [name, value]);
    context.steps[step.id] = { outputs: Object.fromEntries(outputs), outcome: result.status ? "failure" : "success" };
    if (until && step.id === until) break;
  }

  const outputs = Object.entries(ACTION.outputs).map(([name, { value }]) => [name, evaluate(value)]);
  const heeded = log.replace(/^::stop-commands::(.+)$[\s\S]*?^::\1::$/gm, "");
  const commands = heeded.split("\n").filter((line) => /^\s*::|##\[/.test(line));
  return {
    status,
    log,
    commands,
    uploads,
    steps: context.steps,
    summary: textOf(summary),
    ...Object.fromEntries(outputs),
  };
}

export function runGitlabJob(project: Sandbox, variables = {}) {
  const { checkout, bash } = newJob(project);
  return bash(GITLAB_JOB.script.join("\n"), { GRIMOIRE: checkout, ...variables });
}

/** Runs the example's signing step on another machine, which has the statement and no project. */
export async function runSigningJob(project: Sandbox, statement: string, variables: object) {
  const { folder, bash } = newJob(project);
  const file = join(folder, "verdict/gate-1.intoto.json");
  cpSync(statement, file);
  return { file, ...(await bash(SIGNING_JOB.steps.find(({ name }) => name === "Sign").run, variables, folder)) };
}
