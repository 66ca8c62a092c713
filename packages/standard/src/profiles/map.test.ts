import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { enrolled } from "#testing/enrolled.ts";
import { sandbox } from "#testing/sandbox.ts";
import { fixProfile } from "../enrol/fix.ts";
import { PATHS } from "../files/layout.ts";
import { DATA } from "../generated/data.ts";
import { loadProfileMap } from "../project/profile-map/load.ts";
import { traceProfile } from "../traceability/traceability.ts";
import { verifyProfile } from "../verify/verify.ts";
import { BUNDLED_MAP } from "./bundled.ts";
import { profileNamed } from "./map.ts";

const { profileMap: PROFILE_MAP } = PATHS;

const THREATS = "docs/threat-model.yaml";
const NOTE = "_grimoire-output/evidence/bootstrap/rollout.md";
const MAP = `profiles:
  - id: payments
    extends: controlled
    level: N4
    required_artifacts: [threat_model, rollout_note]
artifact_types:
  threat_model:
    template: templates/threats.yaml
    schema: templates/threats.json
  rollout_note:
    template: templates/rollout.md
generation_targets:
  project_root:
    - source_artifact: threat_model
      path: ${THREATS}
  task_runtime:
    - source_artifact: rollout_note
      path: _grimoire-output/evidence/{task-id}/rollout.md
`;
const SCHEMA = {
  type: "object",
  required: ["owner"],
  additionalProperties: false,
  properties: { owner: { type: "string" }, threats: { type: "array", items: { enum: ["fraud", "replay"] } } },
};
const filesIn = (folder: string) => ({
  [`${folder}/profile-map.yaml`]: MAP,
  [`${folder}/templates/threats.yaml`]: "owner: {{owner}}\nthreats:\n  - fraud\n",
  [`${folder}/templates/threats.json`]: JSON.stringify(SCHEMA),
  [`${folder}/templates/rollout.md`]: "# Rollout of {{task_id}}\n",
});
const FILES = filesIn("_grimoire/standard");

const profileOf = (entries: string, id: string) =>
  profileNamed(loadProfileMap(sandbox({ [PROFILE_MAP]: `profiles: [${entries}]` }).root), id);

describe("a custom profile", () => {
  test("generates its own artifacts, is verified, repaired and traced", async () => {
    const project = await enrolled("payments", FILES);
    expect([project.read(THREATS), project.read(NOTE)]).toEqual([
      "owner: test-user\nthreats:\n  - fraud\n",
      "# Rollout of bootstrap\n",
    ]);
    expect(project.read("_grimoire/standard/standard-profile.yaml")).toContain("profile: payments");
    const { checks } = await verifyProfile(project.options);
    expect(checks.filter(({ severity }) => severity === "error")).toEqual([]);
    expect(await traceProfile(project.options)).toMatchObject({ level: "N4", verdicts: { threat_model: "ok" } });

    for (const path of [THREATS, NOTE]) project.remove(path);
    expect((await verifyProfile(project.options)).missing).toEqual([THREATS, NOTE]);
    expect((await fixProfile({ ...project.options, apply: true })).written).toEqual(
      expect.arrayContaining([THREATS, NOTE]),
    );
  });

  test("comes from a map outside the project, which the manifest then remembers", async () => {
    const shared = sandbox(filesIn("policy"));
    const project = await enrolled("payments", {}, { profileMap: join(shared.root, "policy/profile-map.yaml") });
    expect(await verifyProfile(project.options)).toMatchObject({ profile: "payments", missing: [] });
  });

  test.each([
    ["{ id: a, extends: governed }", 4, true, 28],
    ["{ id: a, extends: b, required_artifacts: [waivers] }, { id: b, extends: Starter }", 1, false, 7],
    ["{ id: a, level: N5, required_artifacts: [mission_brief] }", 5, true, 1],
    [`{ id: a, required_artifacts: [${BUNDLED_MAP.profiles[3]?.requiredArtifacts}] }`, 4, true, 28],
  ])("takes its strictness from its level: %s", (entries, level, strict, count) => {
    const profile = profileOf(entries, "a");
    expect([profile.level, profile.strict, profile.requiredArtifacts.length]).toEqual([level, strict, count]);
  });

  test("can add to one of ours, and never take from it", () => {
    const profile = profileOf("{ id: governed, extends: starter, required_artifacts: [merge_lane] }", "governed");
    expect([profile.level, profile.requiredArtifacts.length]).toEqual([4, 29]);
  });

  test("can replace one of our templates", async () => {
    const map = "artifact_types: { mission_brief: { template: brief.md } }";
    const project = await enrolled("starter", { [PROFILE_MAP]: map, "brief.md": "- Team: {{owner}}\n" });
    expect(project.read("_grimoire/standard/mission-brief.md")).toContain("- Team: test-user");
  });

  test("can be added to a copy of the whole bundled map", () => {
    const profiles = [...DATA.profileMap.profiles, { id: "team", extends: "starter" }];
    const map = loadProfileMap(sandbox({ [PROFILE_MAP]: JSON.stringify({ ...DATA.profileMap, profiles }) }).root);
    expect(map.profiles.slice(0, 5)).toEqual(BUNDLED_MAP.profiles);
    expect(map.artifactTypes).toEqual(BUNDLED_MAP.artifactTypes);
    expect(profileNamed(map, "team").level).toBe(1);
  });
});

describe("a custom artifact", () => {
  test.each([
    [
      THREATS,
      "owner: a\nthreats:\n  - fraud\n  - luck\n",
      "artifact.schema",
      4,
      "threats[1] must be one of: fraud, replay.",
    ],
    [THREATS, "owner: a\nthraets: []\n", "artifact.schema", 2, "thraets is not a key of the schema."],
    [THREATS, "threats: []\n", "artifact.schema", 1, "lacks the key owner"],
    [THREATS, "TODO\n", "artifact.schema", 1, "must hold a map"],
    [THREATS, "owner: a\nowner: b\n", "yaml.invalid", 2, "twice"],
    [THREATS, "# later\n", "yaml.empty", 1, "empty"],
    [NOTE, "# TODO\n\n", "artifact.empty", 1, "empty"],
    [NOTE, "a\n<<<<<<< HEAD\n", "artifact.unreadable", 2, "merge conflict"],
  ])("%s holding %j is an error", async (path, text, id, line, message) => {
    const project = await enrolled("payments", FILES);
    project.write({ [path]: text });
    expect((await verifyProfile(project.options)).checks.filter((check) => check.path === path)).toMatchObject([
      { id, line, severity: "error", message: expect.stringContaining(message) },
    ]);
  });

  test("may have a 2020-12 schema, but not one with a mistyped keyword", async () => {
    const project = await enrolled("payments", FILES);
    const withSchema = (schema: object) => {
      project.write({ "_grimoire/standard/templates/threats.json": JSON.stringify(schema) });
      return verifyProfile(project.options);
    };
    const modern = { $schema: "https://json-schema.org/draft/2020-12/schema", dependentRequired: { owner: ["team"] } };
    expect((await withSchema(modern)).checks).toContainEqual(expect.objectContaining({ id: "artifact.schema" }));
    await expect(withSchema({ requierd: ["owner"] })).rejects.toThrow(/schema of threat_model.*requierd/);
  });
});

describe("a faulty map names its line", () => {
  test.each([
    ["extends: controlled", "extends: nope", 3, "no other profile named nope"],
    ["extends: controlled", "extends: b\n  - id: b\n    extends: payments", 5, "makes a circle"],
    ["extends: controlled", "extends: production", 4, "cannot be below N5"],
    ["level: N4", "level: N9", 4, "must match"],
    ["artifact_types:", "  - { id: Payments, extends: starter }\nartifact_types:", 6, "defined twice"],
    ["artifact_types:", "  - id: hollow\nartifact_types:", 6, "requires no artifact"],
    ["[threat_model,", "[threat_modle,", 5, "threat_modle is required and has no destination"],
    ["templates/threats.yaml", "templates/gone.yaml", 8, "was not found"],
    ["templates/threats.yaml", "../../../home/.gitconfig", 8, "was not found"],
    ["templates/threats.json", "templates/rollout.md", 9, "is not a JSON Schema"],
    ["source_artifact: threat_model", "source_artifact: other", 14, "other is not declared"],
    ["source_artifact: threat_model", "source_artifact: waivers", 14, "waivers already lives at"],
    [THREATS, "../threats.yaml", 15, "not a path inside the project"],
    [THREATS, "/threats.yaml", 15, "not a path inside the project"],
    [THREATS, "away/threats.yaml", 15, "not a path inside the project"],
    [THREATS, ".git/threats.yaml", 15, "belongs to git"],
    [THREATS, "_grimoire/standard/Waivers.yaml", 15, "is taken"],
    [THREATS, "docs/threats.md", 9, "neither YAML nor JSON"],
    ["{task-id}/rollout.md", "rollout.md", 18, "every task would share it"],
    [/^[\s\S]*$/, "", 1, "It is empty"],
  ])("%s becomes %j", (from, to, line, problem) => {
    const project = sandbox(FILES);
    symlinkSync(project.home, join(project.root, "away"));
    project.edit(PROFILE_MAP, from, to);
    const message = expect.stringMatching(new RegExp(`^${PROFILE_MAP}:${line}: .*${problem}`));
    expect(() => loadProfileMap(project.root)).toThrow(
      expect.objectContaining({ code: "invalid_profile_map", message }),
    );
  });

  test("a map that was asked for must exist", () => {
    expect(() => loadProfileMap(sandbox().root, "gone.yaml")).toThrow("The profile map gone.yaml does not exist.");
  });
});
