import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { enrolled } from "#testing/enrolled.ts";
import { PATHS, taskPaths } from "../files/layout.ts";
import { ARTIFACT_SCHEMAS } from "../generated/artifacts.ts";
import { SCHEMA_FAMILIES } from "../generated/families.ts";
import { BUNDLED_MAP } from "../profiles/bundled.ts";
import { openProject } from "../project/project.ts";
import { changeTasks } from "../tasks/board-sync.ts";
import { verifySection } from "./section.ts";
import { verifyProfile } from "./verify.ts";

const { standard: STANDARD_DIR, manifest: MANIFEST } = PATHS;

const RETENTION = `${STANDARD_DIR}/retention-registry.yaml`;
const errorsOf = ({ checks }) => checks.filter(({ severity }) => severity === "error");

test.each(BUNDLED_MAP.profiles.map(({ id }) => id))(
  "a fresh %s project passes, and verify writes nothing",
  async (profile) => {
    const project = await enrolled(profile);
    const listing = () => readdirSync(`${project.root}/..`, { recursive: true }).sort();
    project.commit();
    const before = listing();
    const report = await verifyProfile(project.options);
    expect(errorsOf(report)).toEqual([]);
    expect(report).toMatchObject({ ok: true, profile, missing: [] });
    expect(listing()).toEqual(before);
    expect(project.git("status", "--porcelain")).toBe("");
  },
);

test("no required file may be deleted, emptied, or replaced by TODO or a list", async () => {
  const project = await enrolled("production");
  const { present } = await verifyProfile(project.options);
  expect(present).toHaveLength(30);
  for (const path of present) {
    const saved = project.read(path);
    const yaml = path.endsWith(".yaml");
    const cases = [
      [undefined, "artifact.missing"],
      ["", yaml ? "yaml.empty" : "artifact.empty"],
      ["TODO\n", yaml ? ".schema" : "artifact.empty"],
      ["- a\n- b\n", yaml ? ".schema" : "artifact.empty"],
    ];
    for (const [text, id] of cases) {
      if (text === undefined) project.remove(path);
      else project.write({ [path]: text });
      expect(errorsOf(await verifyProfile(project.options))).toContainEqual(
        expect.objectContaining({ path, id: expect.stringContaining(id) }),
      );
    }
    project.write({ [path]: saved });
  }
});

test("every family's schema finding fires", async () => {
  const project = await enrolled("starter", { "scalar.yaml": "TODO" });
  const fired = Object.keys(ARTIFACT_SCHEMAS).map(
    (type) => openProject(project.options).yaml(type, "scalar.yaml").faults[0].id,
  );
  // `artifact.schema` belongs to the types of custom profiles, and is tested with them.
  expect(new Set([...fired, "artifact.schema"])).toEqual(new Set(SCHEMA_FAMILIES.map((family) => `${family}.schema`)));
});

describe("files as people save them", () => {
  const utf16 = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");

  test.each([
    ["BOM", (text) => `\uFEFF${text}`],
    ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
    ["CR", (text) => text.replaceAll("\n", "\r")],
    ["UTF-16LE", utf16],
    ["UTF-16BE", (text) => utf16(text).swap16()],
    ["decomposed accents", (text) => text.normalize("NFD")],
    [
      "star bullets and padded tables",
      (text, path) => (path.endsWith(".md") ? text.replace(/^- /gm, "* ").replaceAll(" | ", "   |  ") : text),
    ],
    ["a capital in the profile", (text) => text.replace("profile: governed", "profile: Governed")],
  ])("%s changes no finding", async (way, save) => {
    const project = await enrolled("governed", {}, { lang: "fr", projectName: "Café" });
    await changeTasks(openProject(project.options), "a", () => [
      { note: "task.noted", taskId: "bootstrap", payload: {} },
    ]);
    const clean = await verifyProfile(project.options);
    for (const path of [...clean.present, ...(way.startsWith("UTF-16") ? [] : [taskPaths("bootstrap").events])]) {
      project.write({ [path]: save(project.read(path), path) });
    }
    expect(await verifyProfile(project.options)).toEqual(clean);
  });

  test("a task's events that were saved as UTF-16 are named, with the encoding that they need", async () => {
    const project = await enrolled("governed");
    const path = taskPaths("bootstrap").events;
    await changeTasks(openProject(project.options), "a", () => [
      { note: "task.noted", taskId: "bootstrap", payload: {} },
    ]);
    project.write({ [path]: utf16(project.read(path)) });
    expect((await verifyProfile(project.options)).checks).toContainEqual(
      expect.objectContaining({ id: "ledger.line_invalid", path, remedy: expect.stringContaining("UTF-8") }),
    );
  });

  test("anchors and merge keys are followed, and an id keeps its zeros", async () => {
    const project = await enrolled("starter");
    project.write({
      [RETENTION]: "base: &base {status: Superseded, retention: durable}\nartifacts:\n  - {<<: *base, id: 007}\n",
    });
    expect((await verifyProfile(project.options)).checks).toContainEqual(
      expect.objectContaining({
        id: "retention.superseded_without_replacement",
        line: 3,
        message: expect.stringContaining("007"),
      }),
    );
  });

  const bomb = [
    "a0: &a0 [x]",
    ...Array.from({ length: 12 }, (_, n) => `a${n + 1}: &a${n + 1} [${`*a${n},`.repeat(9)}]`),
  ].join("\n");
  test.each([
    ["Windows-1252", RETENTION, Buffer.from("a: 1\nb: \xe9lev\xe9\n", "latin1"), "yaml.invalid", 2, "UTF-8"],
    ["a duplicate key", RETENTION, "a: 1\nb: 2\na: 3\n", "yaml.invalid", 3, "twice"],
    ["a tab", RETENTION, "a:\n\tb: 1\n", "yaml.invalid", 2, "Tabs"],
    ["a conflict", RETENTION, "a: 1\n<<<<<<< ours\n", "yaml.invalid", 2, "merge conflict"],
    [
      "a conflict in Markdown",
      `${STANDARD_DIR}/mission-brief.md`,
      "- a: 1\n<<<<<<< ours\n",
      "artifact.unreadable",
      2,
      "merge conflict",
    ],
    ["an alias bomb", RETENTION, bomb, "yaml.invalid", 1, "limit of 10000"],
    ["a huge file", RETENTION, "#".repeat(9 * 2 ** 20), "yaml.invalid", 1, "limit of 8 MB"],
    [
      "a mistyped command name",
      "project-context.yaml",
      "needs:\n  commands:\n    test_runner: x\n",
      "project.schema",
      3,
      "test_runner",
    ],
    ["a broken manifest", MANIFEST, "profile: [\n", "yaml.invalid", 2, "Flow sequence"],
  ])("%s is one finding, with its line and cause", async (_, path, content, id, line, cause) => {
    const project = await enrolled("starter");
    project.write({ [path]: content });
    expect(errorsOf(await verifyProfile(project.options))).toMatchObject([
      { id, path, line, message: expect.stringContaining(cause) },
    ]);
  });
});

test("the manifest is held to the profile", async () => {
  const project = await enrolled("controlled");
  const ids = async (options) => (await verifyProfile({ ...project.options, ...options })).checks.map(({ id }) => id);
  expect(await ids({ profile: "starter" })).toContain("manifest.profile_mismatch");
  project.write({ [MANIFEST]: "profile: controlled\nrequired_artifacts: [mission_brief]\n" });
  expect(await ids()).toEqual(
    expect.arrayContaining(["manifest.project_missing", "manifest.required_artifacts_mismatch"]),
  );
});

test("a section's verdict is that of its own file", async () => {
  const project = await enrolled("governed");
  project.edit(`${STANDARD_DIR}/memory-policy.yaml`, "hot_memory: redis", "hot_memory: none");
  project.remove(`${STANDARD_DIR}/rule-packs.yaml`);
  const verdict = (section) => verifySection({ ...project.options, section });
  expect(await verdict("memory")).toMatchObject({
    ok: false,
    missing: [],
    checks: [{ id: "memory.os_hot_memory_target" }],
  });
  expect(await verdict("rules")).toMatchObject({ ok: false, missing: [`${STANDARD_DIR}/rule-packs.yaml`] });
  expect((await verdict("board")).ok).toBe(true);
});
