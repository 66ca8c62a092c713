import { utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { agentIn } from "../../../test/agent.ts";
import { diagnoseProject } from "./doctor.ts";

const CLAUDE = ".claude/settings.json";
const ONLY_STOP = JSON.stringify({
  hooks: { Stop: [{ hooks: [{ command: "touch ran; grimoire-hook --event Stop" }] }] },
});

test.each([
  ["hooks", "error", "hooks install", { [CLAUDE]: "{}" }],
  ["claude", "error", "Correct", { [CLAUDE]: '{"grimoire-hook"' }],
  ["claude", "error", "hooks install --host claude", { [CLAUDE]: ONLY_STOP }],
  ["claude Stop", "warning", "hooks install", { [CLAUDE]: ONLY_STOP }],
  ["claude", "error", "settings.local.json", { ".claude/settings.local.json": '{"disableAllHooks": true}' }],
  ["claude", "error", "home/.claude/settings.json", { [`../home/${CLAUDE}`]: '{"disableAllHooks": true}' }],
  ["directive", "warning", "{task_id}", { ".claude/activation-context.md": "Always bootstrap." }],
  ["profile", "error", "verify", { "_grimoire/standard/standard-profile.yaml": "[" }],
  ["tests", "warning", "test-runner", { "project-context.yaml": "project: {name: x}" }],
  [
    "tests",
    "error",
    "Install no-such-runner",
    { "project-context.yaml": "needs: {commands: {test-runner: A=1 no-such-runner -q}}" },
  ],
  [
    "ignore rules",
    "warning",
    "standard init",
    { ".gitignore": "", "_grimoire-output/.gitignore": "", "_grimoire-output/.runs/.gitignore": "" },
  ],
  ["ignore rules", "warning", "acceptance-record.md", { ".gitignore": "_grimoire-output/" }],
  ["storage", "warning", "grimoire up", { "_grimoire-output/.gitattributes": "" }],
])("%s: %s, mended by %s", async (name, status, remedy, files) => {
  const { options, write, exists } = await agentIn();
  write(files);
  const { checks } = await diagnoseProject(options);
  expect(checks).toContainEqual({ name, status, detail: expect.any(String), remedy: expect.stringContaining(remedy) });
  expect(exists("ran")).toBe(false);
});

test("it says whether the host has really called, and that there is no repository", async () => {
  const { options, hook } = await agentIn({}, { git: false });
  const detailOf = async (wanted) => (await diagnoseProject(options)).checks.find(({ name }) => name === wanted).detail;
  expect(await detailOf("claude")).toContain("has not used it here yet");
  await hook("SessionStart");
  expect(await detailOf("claude")).toContain("last used it on");
  expect(await detailOf("git")).toContain("no git repository");
});

test("hooks that a host may be skipping are a warning, until it has run them as they now are", async () => {
  const { root, options, hook } = await agentIn({ hosts: ["codex"] });
  const codex = async () => (await diagnoseProject(options)).checks.find(({ name }) => name === "codex");
  const untrusted = { status: "warning", remedy: expect.stringContaining("open /hooks in Codex") };
  expect(await codex()).toMatchObject(untrusted);
  await hook("SessionStart", {}, "codex");
  expect(await codex()).toMatchObject({ status: "ok" });
  utimesSync(join(root, ".codex/hooks.json"), new Date(), new Date(Date.now() + 60_000));
  expect(await codex()).toMatchObject(untrusted);
});

test.each([
  [
    { GRIMOIRE_SANDBOX: "copy" },
    { status: "ok", detail: expect.stringMatching(/in a copy, .* Unset GRIMOIRE_SANDBOX/) },
  ],
  [{ GRIMOIRE_SANDBOX: "none" }, { status: "error", remedy: "Set it to copy, or unset it." }],
  [{ TMPDIR: "/no/such/folder" }, { status: "error", remedy: expect.stringContaining("TMPDIR") }],
])("the sandbox, with %j", async (variables, check) => {
  const { options } = await agentIn();
  const { checks } = await diagnoseProject({ ...options, env: { ...options.env, ...variables } });
  expect(checks.find(({ name }) => name === "sandbox")).toMatchObject(check);
});
