import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import type { Sandbox } from "#testing/sandbox.ts";
import { DIST } from "../run.ts";

const load = (path: string) => parse(readFileSync(new URL(`../../../../${path}`, import.meta.url), "utf8"));
export const ACTION = load("action.yml");
export const GITLAB_JOB = load("docs/examples/ci/gitlab.yml").grimoire;

const textOf = (path: string) => (existsSync(path) ? readFileSync(path, "utf8") : "");

/** A job's own folder, which is its home too, with a checkout of Grimoire that is built already. */
function newJob(project: Sandbox) {
  const folder = mkdtempSync(join(project.home, "job "));
  const checkout = join(folder, "grimoire");
  mkdirSync(join(checkout, "packages/cli"), { recursive: true });
  symlinkSync(DIST, join(checkout, "packages/cli/dist"));
  const bash = (script: string, env: object) =>
    spawnSync("bash", ["--noprofile", "--norc", "-eo", "pipefail", "-c", script], {
      cwd: project.root,
      env: { ...project.env, HOME: folder, CI: "true", ...env },
      encoding: "utf8",
    });
  return { folder, checkout, bash };
}

/** Runs the action's shell steps as a runner would. It knows plain `${{ a.b }}` only, and fails on anything more. */
export function runAction(project: Sandbox, { inputs = {}, event = {}, baseRef = "main" } = {}) {
  const { folder, checkout, bash } = newJob(project);
  const defaults = Object.entries(ACTION.inputs).map(([name, input]) => [name, input.default]);
  const context = { inputs: { ...Object.fromEntries(defaults), ...inputs }, github: { event }, steps: {} };
  const evaluate = (value: string) => {
    const path = /^\$\{\{ ([\w.-]+) \}\}$/.exec(value)?.[1];
    if (!path) throw new Error(`Cannot evaluate ${value}`);
    return path.split(".").reduce((parent, key) => parent?.[key], context) ?? "";
  };

  const summary = join(folder, "summary");
  let [status, log] = [0, ""];
  for (const [index, step] of ACTION.runs.steps.entries()) {
    if (!step.run || status !== 0) continue;
    const output = join(folder, `output-${index}`);
    const result = bash(step.run, {
      GITHUB_ACTION_PATH: checkout,
      GITHUB_BASE_REF: baseRef,
      GITHUB_OUTPUT: output,
      GITHUB_STEP_SUMMARY: summary,
      RUNNER_TEMP: folder,
      ...Object.fromEntries(Object.entries(step.env ?? {}).map(([name, value]) => [name, evaluate(value)])),
    });
    [status, log] = [result.status, log + result.stdout + result.stderr];
    const outputs = [...textOf(output).matchAll(/^(\w+)=(.*)$/gm)].map(([, name, value]) => [name, value]);
    context.steps[step.id] = { outputs: Object.fromEntries(outputs) };
  }

  const outputs = Object.entries(ACTION.outputs).map(([name, { value }]) => [name, evaluate(value)]);
  const heeded = log.replace(/^::stop-commands::(.+)$[\s\S]*?^::\1::$/gm, "");
  const commands = heeded.split("\n").filter((line) => /^\s*::|##\[/.test(line));
  return { status, log, commands, summary: textOf(summary), ...Object.fromEntries(outputs) };
}

export function runGitlabJob(project: Sandbox, variables = {}) {
  const { checkout, bash } = newJob(project);
  return bash(GITLAB_JOB.script.join("\n"), { GRIMOIRE_CHECKOUT: checkout, ...variables });
}
