import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { PROJECTS } from "#testing/projects.ts";
import { sandbox } from "#testing/sandbox.ts";
import { enrolProject } from "../enrol.ts";
import { writePipeline } from "./pipeline.ts";

const WORKFLOW = ".github/workflows/grimoire.yml";
const action = `acme/grimoire@${"a".repeat(40)}`;
const repository = (files) => sandbox(files, { git: true });
const write = (project, service, more = {}) => writePipeline({ ...project.options, service, action, ...more });
const stepsIn = (text) => parse(text).jobs.grimoire.steps;

const COREPACK = "npm install --global --force corepack && corepack enable";
const VENV = "python -m venv --upgrade-deps .venv && echo '*' > .venv/.gitignore";
const ON_PATH = 'echo "$PWD/.venv/bin" >> "$GITHUB_PATH"';

test.each([
  ["npm", [], ["npm ci"], "node:22-trixie"],
  ["npm with an ignored lockfile", [], ["npm install --no-package-lock"], "node:22-trixie"],
  ["pnpm", [], ["npm install --global pnpm@8", "pnpm install --frozen-lockfile"], "node:24-trixie"],
  ["a declared pnpm", [], [COREPACK, "pnpm install --frozen-lockfile"], "node:22-trixie"],
  ["Yarn 1", [], [COREPACK, "yarn install --frozen-lockfile"], "node:22-trixie"],
  ["Yarn 4", [], [COREPACK, "yarn install --immutable"], "node:22-trixie"],
  ["Bun", ["oven-sh/setup-bun"], ["bun install --frozen-lockfile"], "node:22-trixie"],
  ["Deno", ["denoland/setup-deno"], ["deno install"], "node:22-trixie"],
  [
    "pip",
    ["actions/setup-python"],
    [VENV, ".venv/bin/pip install --editable '.[tests]' --group dev --requirement requirements.txt pytest", ON_PATH],
    "python:3.12-trixie",
  ],
  ["unittest", ["actions/setup-python"], [VENV, ON_PATH], "python:3-trixie"],
  ["uv", ["actions/setup-python"], ["python -m pip install uv", "uv sync --locked --group test"], "python:3-trixie"],
  ["Poetry", ["actions/setup-python"], ["python -m pip install poetry", "poetry install"], "python:3-trixie"],
  ["tox", ["actions/setup-python"], ["python -m pip install tox"], "python:3-trixie"],
  ["Go", ["actions/setup-go"], ["go mod download"], "golang:1-trixie"],
  ["Go behind make", ["actions/setup-go"], ["go mod download"], "golang:1-trixie"],
  ["Rust", [], ["cargo fetch --locked"], "rust:1-trixie"],
  ["Ruby", ["ruby/setup-ruby"], ["bundle install"], "ruby:3.3-trixie"],
  ["Maven", ["actions/setup-java"], [], "node:22-trixie"],
  ["CMake", [], [], "node:22-trixie"],
])("a project of %s gets its toolchain and its install step", async (name, actions, commands, image) => {
  const project = repository(PROJECTS[name]);
  const github = await write(project, "github");
  const steps = stepsIn(project.read(WORKFLOW));
  expect(github.notices).toEqual([]);
  expect(steps.flatMap(({ run }) => run ?? [])).toEqual(commands);
  expect(steps.flatMap(({ uses }) => uses?.replace(/@[0-9a-f]{40}$/, "") ?? [])).toEqual([
    ...["actions/checkout", "actions/setup-node", ...actions, "acme/grimoire", "actions/upload-artifact"],
  ]);

  const job = parse((await write(project, "gitlab")).text).grimoire;
  expect(job.image).toBe(image);
  expect(job.before_script).toEqual(expect.arrayContaining(commands.filter((command) => command !== ON_PATH)));
  expect(job.before_script[0].endsWith("nodejs npm")).toBe(!image.startsWith("node:"));
});

test.each([
  ["github", "github.yml"],
  ["gitlab", "gitlab.yml"],
])("the manual's example for %s is what a project of npm gets", async (service, file) => {
  const { text } = await write(repository(PROJECTS.npm), service, { action: "your-org/grimoire@main" });
  await expect(text).toMatchFileSnapshot(`../../../../../docs/examples/ci/${file}`);
});

test("a package of a workspace is installed at the top and gated in its folder, on the repository's own branch", async () => {
  const project = repository({
    "package.json": '{ "workspaces": ["apps/*"] }',
    "package-lock.json": "{}",
    "apps/my #shop/package.json": PROJECTS.npm["package.json"],
  });
  project.git("branch", "--move", "trunk");
  const { text } = await write(project, "github", { root: join(project.root, "apps/my #shop") });
  expect(project.read(WORKFLOW)).toBe(text);
  expect(parse(text).on.push.branches).toEqual(["trunk"]);
  expect(stepsIn(text).slice(2, 4)).toEqual([
    { run: "npm ci" },
    { uses: action, id: "grimoire", with: { roots: "apps/my #shop" } },
  ]);
});

test("a review starts the workflow only where it can change the verdict", async () => {
  const project = repository(PROJECTS.npm);
  const events = async () => Object.keys(parse((await write(project, "github", { dryRun: true })).text).on);
  expect(await events()).toEqual(["push", "pull_request", "merge_group"]);
  await enrolProject({ ...project.options, profile: "starter", strict: true });
  expect(await events()).toContain("pull_request_review");
  expect(project.exists(WORKFLOW)).toBe(false);
});

test.each([
  [{ "mix.exs": "" }, action, "No toolchain is known for `mix test`"],
  [{ ...PROJECTS.npm, ".nvmrc": "v20.11.0\n" }, action, "so the job uses Node 22"],
  [PROJECTS.npm, "acme/grimoire@main", "main can move"],
])("what the user must know is said: %#", async (files, action, notice) => {
  expect((await write(repository(files), "github", { action })).notices).toEqual([expect.stringContaining(notice)]);
});

describe("no file is replaced", () => {
  test("the same pipeline is no error, and another file is", async () => {
    const project = repository(PROJECTS.npm);
    expect((await write(project, "github")).written).toBe(true);
    expect((await write(project, "github")).written).toBe(false);
    project.write({ [WORKFLOW]: "name: Mine\n" });
    await expect(write(project, "github")).rejects.toMatchObject({ code: "pipeline_exists" });
    expect(project.read(WORKFLOW)).toBe("name: Mine\n");
  });

  test("a link that leads nowhere is not written through", async () => {
    const project = repository(PROJECTS.npm);
    symlinkSync("elsewhere.yml", join(project.root, ".gitlab-ci.yml"));
    await expect(write(project, "gitlab")).rejects.toMatchObject({ code: "pipeline_exists" });
    expect(project.exists("elsewhere.yml")).toBe(false);
  });

  test("GitLab's job goes beside a pipeline that is there, with the line that includes it", async () => {
    const project = repository({ ...PROJECTS.npm, ".gitlab-ci.yml": "lint:\n  script: [make lint]\n" });
    const { notices } = await write(project, "gitlab");
    expect(project.git("status", "--porcelain", "--untracked-files=all")).toBe("?? .gitlab/grimoire.yml");
    expect(notices).toEqual([expect.stringContaining("- local: .gitlab/grimoire.yml")]);
  });
});

test.each([
  [PROJECTS.npm, { service: "constructor" }, "usage"],
  [PROJECTS.npm, { action: "acme/grimoire" }, "usage"],
  [PROJECTS.npm, { action: "acme/grimoire@main\n      - run: evil" }, "usage"],
  [PROJECTS.npm, { action: "https://example.test/grimoire@main" }, "usage"],
  [PROJECTS.npm, { service: "gitlab", action: "a/b@--upload-pack=x" }, "usage"],
  [{ "README.md": "" }, {}, "no_test_command"],
])("bad input writes nothing: %#", async (files, options, code) => {
  const project = repository(files);
  await expect(write(project, "github", options)).rejects.toMatchObject({ code });
  expect(project.git("status", "--porcelain")).toBe("");
});
