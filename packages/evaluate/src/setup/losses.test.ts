// No command removes or overwrites what someone wrote and git does not hold.
import { describe, expect, test } from "vitest";
import { cart } from "#testing/cart.ts";
import { sandbox } from "#testing/sandbox.ts";
import { enrolProject, installHooks, renameTask, uninstallHooks, uninstallProject, updateProject } from "../index.ts";

const POLICY = "_grimoire/standard/tool-registry.yaml";
const MANIFEST = "_grimoire/standard/standard-profile.yaml";
const SETTINGS = ".claude/settings.json";
const MINE = "# Mine.\n";

async function enrolled({ git = true } = {}) {
  const project = sandbox({}, { git });
  const archetypes = ["minimal", "agentic-standard"];
  await enrolProject({ ...project.options, profile: "governed", archetypes, hosts: ["claude", "opencode"], mcp: true });
  const add = (path) => project.write({ [path]: (project.exists(path) ? project.read(path) : "") + MINE });
  return { ...project, add };
}

describe("uninstall", () => {
  const WRITTEN = [
    POLICY,
    MANIFEST,
    "project-context.yaml",
    ".claude/activation-context.md",
    "_grimoire/standard/quarantine/slow.yaml",
    "_grimoire/standard/task-board.yaml",
    "_grimoire-output/context/bootstrap/notes.txt",
    "_grimoire-output/evidence/bootstrap/evidence-pack.md",
    "_grimoire-output/evidence/T-1/acceptance-record.md",
  ];

  test.each([true, false])("keeps and names each file that was written to; with git: %s", async (git) => {
    const project = await enrolled({ git });
    if (git) project.commit();
    for (const path of WRITTEN) project.add(path);
    const { unsaved, kept } = await uninstallProject({ ...project.options, evidence: true });
    for (const named of [unsaved, kept]) expect(named.toSorted()).toEqual(WRITTEN.toSorted());
    for (const path of WRITTEN) expect(project.read(path)).toContain(MINE);
    expect(project.exists("_grimoire-output/context/bootstrap/context-bundle.yaml")).toBe(false);
  });

  test("removes a committed edit, and all of an enrolment that nobody edited", async () => {
    const [edited, fresh] = [await enrolled(), await enrolled()];
    edited.add(POLICY);
    edited.commit();
    for (const { options, exists } of [edited, fresh]) {
      expect((await uninstallProject(options)).unsaved).toEqual([]);
      expect(exists("_grimoire")).toBe(false);
    }
    expect(fresh.git("status", "--porcelain", "--ignored")).toBe("");
  });

  test("keeps the user's own ignore rules, and a server entry that they added to", async () => {
    const project = await enrolled();
    project.edit(".gitignore", /$/, "_grimoire/private.yaml\n@(a)\n");
    project.write({ "package.json": "{}" });
    project.edit(".mcp.json", '"command"', '"env": {"A": "b"}, "command"');
    await uninstallProject(project.options);
    expect(project.read(".gitignore")).toContain("_grimoire/private.yaml\n@(a)\n");
    expect(project.read(".mcp.json")).toContain('"A"');
  });
});

test("init --force replaces an edited policy only once git holds the edit", async () => {
  const project = await enrolled();
  const force = () => enrolProject({ ...project.options, force: true });
  project.add(POLICY);
  expect((await force()).notices).toContainEqual(expect.stringContaining(`${POLICY} was kept`));
  expect(project.read(POLICY)).toContain(MINE);
  project.commit();
  await force();
  expect(project.read(POLICY)).not.toContain(MINE);

  project.edit(MANIFEST, /$/, "mine: [\n");
  await expect(force()).rejects.toMatchObject({ code: "invalid_file" });
  expect(project.read(MANIFEST)).toContain("mine: [");
});

test("init leaves a reworded line of the declaration while the profile stays", async () => {
  const project = await enrolled();
  const path = "_grimoire/standard/compliance-declaration.md";
  project.edit(path, /(level reached: ).*/i, "$1N3 until the audit");
  await enrolProject(project.options);
  expect(project.read(path)).toContain("N3 until the audit");
});

describe.each([updateProject, installHooks, uninstallHooks, uninstallProject])("%o", (command) => {
  test.each([
    [SETTINGS, "--event Stop;", "--event Stop && mine;"],
    [SETTINGS, '"timeout": 60', '"timeout": 61, "statusMessage": "mine"'],
    [".opencode/plugins/grimoire.js", /$/, "// mine\n"],
  ])("leaves an edited hook in %s until git holds the edit", async (path, from, to) => {
    const project = await enrolled();
    project.edit(path, from, to);
    const edited = project.read(path);
    expect(await command({ ...project.options, dryRun: command === uninstallProject })).toMatchObject({
      ok: false,
      notices: expect.arrayContaining([expect.stringContaining(`${path} has a hook of ours`)]),
    });
    expect(project.read(path)).toBe(edited);
    project.commit();
    expect((await command(project.options)).ok).toBe(true);
    expect(project.exists(path) && project.read(path).includes("mine")).toBe(false);
  });
});

test("task rename moves a note with the task, and overwrites none", async () => {
  const project = await cart();
  project.write({ "_grimoire-output/context/T-1/notes.md": MINE, "_grimoire-output/decisions/T-2/notes.md": MINE });
  await expect(renameTask({ ...project.task, to: "T-2" })).rejects.toMatchObject({ code: "task_exists" });
  await renameTask({ ...project.task, to: "T-3" });
  for (const folder of ["context/T-3", "decisions/T-2"])
    expect(project.read(`_grimoire-output/${folder}/notes.md`)).toBe(MINE);
});
