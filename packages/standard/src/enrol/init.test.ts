import { readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { enrolled } from "#testing/enrolled.ts";
import { sandbox } from "#testing/sandbox.ts";
import { PATHS, taskPaths } from "../files/layout.ts";
import { verifyProfile } from "../verify/verify.ts";
import { initProfile } from "./init.ts";

const { standard: STANDARD_DIR, manifest: MANIFEST } = PATHS;

const BRIEF = `${STANDARD_DIR}/mission-brief.md`;
const PROVIDERS = `${STANDARD_DIR}/llm-provider-registry.yaml`;

test("a second init writes nothing", async () => {
  const options = { providers: ["claude"], archetypes: ["minimal", "agentic-standard"] };
  const project = await enrolled("production", { ".gitignore": "dist" }, options);
  expect(project.read(".gitignore")).toBe("dist\n\n# --- Grimoire Kit ---\n_grimoire-output/.runs/\n");
  expect((await initProfile({ ...project.options, ...options })).written).toEqual([]);
});

test("the archetype minimal describes the project and does not enrol it", async () => {
  const project = sandbox();
  expect(await initProfile({ ...project.options, archetypes: ["minimal"] })).toMatchObject({ enrolled: false });
  expect([project.exists("project-context.yaml"), project.exists(MANIFEST)]).toEqual([true, false]);
});

test("a dry run lists what a real one writes, and leaves no trace", async () => {
  const project = sandbox();
  const options = { ...project.options, profile: "governed" };
  const planned = await initProfile({ ...options, dryRun: true });
  expect(readdirSync(project.root)).toEqual([]);
  expect((await initProfile(options)).written).toEqual(planned.written);
});

test.each([
  [{ profile: "gold" }, "unknown_profile"],
  [{ providers: ["skynet"] }, "unknown_provider"],
  [{ providerPolicy: "anything" }, "unknown_provider_policy"],
  [{ archetypes: ["web-app"] }, "unknown_archetype"],
  [{ patterns: ["none"] }, "unknown_pattern"],
])("%j is refused before anything is written", async (options, code) => {
  const project = sandbox();
  await expect(initProfile({ ...project.options, ...options })).rejects.toMatchObject({ code });
  expect(readdirSync(project.root)).toEqual([]);
});

test("a higher profile and another provider keep every edit", async () => {
  const project = await enrolled("controlled", {}, { providers: ["anthropic"] });
  for (const path of [MANIFEST, PROVIDERS]) project.edit(path, /$/, "# my comment\nmy_key: 1\n");
  project.edit(BRIEF, "- In scope:", "- In scope: the cart");
  await initProfile({ ...project.options, profile: "governed", providers: ["openai"] });

  for (const path of [MANIFEST, PROVIDERS]) expect(project.read(path)).toContain("# my comment\nmy_key: 1\n");
  expect(project.read(MANIFEST)).toContain("profile: governed");
  expect(project.read(BRIEF)).toMatch(/Selected profile: `governed`[\s\S]*In scope: the cart/);
  expect(project.read(PROVIDERS).match(/enabled: true/g)).toHaveLength(2);
  expect(await verifyProfile(project.options)).toMatchObject({ ok: true, profile: "governed" });
});

test("force replaces policies, and never evidence or the choice of enforce", async () => {
  const project = await enrolled("governed", {}, { enforce: false });
  const record = taskPaths("bootstrap").acceptance_record;
  project.write({ [BRIEF]: "mine", [record]: "mine" });
  project.commit();
  await initProfile({ ...project.options, force: true });
  expect(project.read(BRIEF)).toContain("- Owner: test-user");
  expect(project.read(record)).toBe("mine");
  expect(project.read(MANIFEST)).toContain("enforce: false");
});

test("a broken manifest is left alone without force", async () => {
  const project = await enrolled("governed");
  project.write({ [MANIFEST]: "profile: [" });
  await expect(initProfile(project.options)).rejects.toMatchObject({ code: "invalid_file" });
  expect(project.read(MANIFEST)).toBe("profile: [");
  project.commit();
  expect((await initProfile({ ...project.options, force: true })).profile).toBe("governed");
});

test("nothing is written through a link that leaves the project", async () => {
  const project = sandbox();
  symlinkSync(project.systemRoot, join(project.root, "_grimoire"));
  await expect(initProfile(project.options)).rejects.toMatchObject({ code: "path_outside_root" });
  expect(readdirSync(project.systemRoot)).toEqual([]);
});
