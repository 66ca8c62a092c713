import { join } from "node:path";
import { initProfile, verifyProfile } from "@grimoire/standard";
import { describe, expect, test } from "vitest";
import { acmeProfile, INSTALLED } from "#testing/acme.ts";
import { idsOf } from "#testing/cart.ts";
import { shop } from "#testing/shop.ts";
import { checkGate } from "./gate.ts";

const MANIFEST = "_grimoire/standard/standard-profile.yaml";
const RULES = "_grimoire/standard/rule-packs.yaml";
const PACKAGED = { profileMap: "@acme/profile", task: false };
const RULE = `{ id: acme.frozen, family: release, source_normative: AG-AUD-001, severity: error, action: block,
    phase: pre_state_transition, condition: { target_state: in_progress }, event: gate.failed, remediation: Wait. }`;

const pullRequest = (project, more) => project.gate({ base: "main", ...more });
const errorsOf = ({ checks }) =>
  checks.flatMap(({ id, severity, message }) => (severity === "error" ? `${id}: ${message}` : []));

/** Enrolled on the example profile, which lies in `folder`. */
async function onMapIn(folder) {
  const project = await shop(acmeProfile(folder), { task: false });
  project.git("checkout", "--quiet", "main");
  await initProfile({
    ...project.options,
    profile: "acme",
    profileMap: join(project.root, folder, "profile-map.yaml"),
  });
  project.commit();
  project.git("checkout", "--quiet", "-B", "change");
  return project;
}

test.each(["_grimoire/standard", "policy", "../shared-policy"])(
  "a map in %s works in a pull request",
  async (folder) => {
    const project = await onMapIn(folder);
    project.write({ "src/more.js": "" });
    expect(await pullRequest(project)).toMatchObject({ ok: true, profile: "acme", checks: [] });
  },
);

describe.each(["_grimoire/standard", "policy"])("of a map in %s", (folder) => {
  test.each([
    ["templates/ownership.schema.json", "{}"],
    [
      "checks/no-console.ts",
      'export default { id: "a", severity: "info", explanation: "b", remedy: "c", run: () => [] };',
    ],
    ["profile-map.yaml", "profiles: [{ id: acme, extends: starter }]"],
  ])("an edit of %s weakens the policy", async (path, text) => {
    const project = await onMapIn(folder);
    project.write({ [`${folder}/${path}`]: text });
    expect((await pullRequest(project)).checks).toContainEqual(
      expect.objectContaining({ id: "gate.policy_weakened", path: `${folder}/${path}` }),
    );
  });
});

test("a map at the top of a monorepo is read from the base too", async () => {
  const project = await shop({ ...acmeProfile("policy"), "app/package.json": "{}" }, { task: false });
  const app = { ...project.options, root: join(project.root, "app") };
  await initProfile({ ...app, profile: "acme", profileMap: join(project.root, "policy/profile-map.yaml") });
  project.merge();
  const weakened = async () =>
    idsOf(await checkGate({ ...app, base: "main" }), "error").includes("gate.policy_weakened");
  expect(await weakened()).toBe(false);
  project.write({ "policy/templates/ownership.schema.json": "{}" });
  expect(await weakened()).toBe(true);
});

test("a change can mend a map that the base has broken, with a maintainer's consent", async () => {
  const project = await onMapIn("policy");
  const sound = project.read("policy/profile-map.yaml");
  project.write({ "policy/profile-map.yaml": "profiles: [" });
  project.merge();
  project.write({ "policy/profile-map.yaml": sound });
  expect(idsOf(await pullRequest(project), "error")).toEqual(["gate.policy_weakened"]);
  expect((await pullRequest(project, { allowPolicyChange: true, approvedBy: "lead" })).ok).toBe(true);
});

describe("a package", () => {
  test("is recorded by name and digest, and gives its only profile", async () => {
    const project = await shop(acmeProfile(), PACKAGED);
    expect(project.read(MANIFEST)).toMatch(
      /^profile: acme$.*^profile_map: "@acme\/profile"\nprofile_map_digest: sha256:\w{64}$/ms,
    );
    expect(await pullRequest(project)).toMatchObject({ ok: true, checks: [] });
  });

  test("is the same with CRLF", async () => {
    const project = await shop(acmeProfile(), PACKAGED);
    project.edit(`${INSTALLED}/profile-map.yaml`, /\n/g, "\r\n");
    expect(errorsOf(await verifyProfile(project.options))).toEqual([]);
  });

  test("that changes is refused until it is adopted, which is a change of policy", async () => {
    const project = await shop(acmeProfile(), PACKAGED);
    project.edit(`${INSTALLED}/checks/no-console.ts`, '"error"', '"info"');
    for (const report of [await verifyProfile(project.options), await project.gate(), await pullRequest(project)]) {
      expect(idsOf(report, "error")).toEqual(["manifest.profile_map_changed"]);
    }
    await initProfile(project.options);
    expect((await project.gate()).ok).toBe(true);
    expect(errorsOf(await pullRequest(project))).toEqual([
      expect.stringContaining("takes another version of @acme/profile"),
    ]);
  });

  test("cannot be shadowed by a file of its name", async () => {
    const project = await shop(acmeProfile(), PACKAGED);
    project.write({ "@acme/profile": "profiles: [{ id: acme, extends: starter }]" });
    expect(idsOf(await project.gate(), "error")).toEqual(["manifest.profile_map_changed"]);
  });

  test("cannot be dropped unseen", async () => {
    const project = await shop(acmeProfile(), PACKAGED);
    project.remove("node_modules");
    await expect(project.gate()).rejects.toMatchObject({
      message: "The profile package @acme/profile is not installed.",
    });
    project.write({ [MANIFEST]: "profile: starter\nproject: shop\nenforce: true\nrequire_proof: true\n" });
    expect(idsOf(await pullRequest(project), "error")).toEqual(["gate.policy_weakened"]);
  });

  test.each([
    ["acme-policy", { main: "map.yml" }, "map.yml"],
    ["@acme/all/maps/web.yaml", {}, "maps/web.yaml"],
  ])("may be named %s", async (profileMap, manifest, path) => {
    const folder = `node_modules/${profileMap.replace(`/${path}`, "")}`;
    const files = {
      [`${folder}/package.json`]: JSON.stringify(manifest),
      [`${folder}/${path}`]: "profiles: [{ id: web, extends: starter }]",
    };
    expect((await (await shop(files, { profileMap, task: false })).gate()).profile).toBe("web");
  });
});

describe("a map's rules are inherited", () => {
  const packaged = (map, more = {}) => ({
    [`${INSTALLED}/package.json`]: "{}",
    [`${INSTALLED}/profile-map.yaml`]: `profiles: [{ id: acme, extends: orchestrated }]\n${map}`,
    ...more,
  });
  const TEMPLATE = "artifact_types: { rule_packs: { template: rules.yaml } }";
  const template = `metadata: {project: {{project}}}\nrules:\n  - ${RULE}\n`;
  const blocks = async (project) => idsOf(await project.gate(), "error").filter((id) => id === "rules.blocked").length;

  test.each([
    ["under rules", packaged(`rules:\n  - ${RULE}`)],
    ["in its template of rule-packs.yaml", packaged(TEMPLATE, { [`${INSTALLED}/rules.yaml`]: template })],
  ])("%s, whatever the project's own file says", async (_, files) => {
    const project = await shop(files, PACKAGED);
    expect(await blocks(project)).toBe(1);
    project.write({ [RULES]: `rules:\n  - ${RULE.replace("action: block", "action: allow")}` });
    expect(await blocks(project)).toBe(1);
    project.write({ [RULES]: `rules:\n  - ${RULE.replace("acme.frozen", "own")}` });
    expect((await project.gate()).checks.filter(({ id }) => id === "rules.blocked")).toHaveLength(2);
  });

  test("from the template of a map that is no package", async () => {
    const files = { "_grimoire/standard/profile-map.yaml": TEMPLATE, "rules.yaml": template };
    expect(await blocks(await shop(files, { task: false, strict: false }))).toBe(1);
  });

  test("and a faulty one stops every command", async () => {
    await expect(shop(packaged("rules: [{ id: half }]"), PACKAGED)).rejects.toMatchObject({
      code: "invalid_profile_map",
    });
  });
});

test("its artifact can be required as evidence", async () => {
  const project = await shop(acmeProfile(), PACKAGED);
  const transitions = [
    ["proposed", "ready", "acceptance_criteria"],
    ["ready", "in_progress", "ownership"],
    ["in_progress", "review", "evidence_pack"],
    ["review", "accepted", "review_gate"],
    ["accepted", "released", "release_authorization"],
  ].map(([from, to, name]) => ({ id: to, from, to, required_evidence: [name] }));
  project.write({ "_grimoire/standard/evidence-gates.yaml": JSON.stringify({ transitions }) });
  expect(errorsOf(await project.gate())).toEqual([]);
  expect(idsOf(await verifyProfile(project.options))).not.toContain("gates.evidence_unknown");
  project.edit("docs/ownership.yaml", "tier: 3", "tier: 9");
  expect(idsOf(await project.gate(), "error")).toEqual(["artifact.schema"]);
  project.remove("docs/ownership.yaml");
  expect(await project.gate()).toMatchObject({ ok: false, missing: ["ownership"] });
});

test("an unknown key is reported with its line, and a describing one is not", async () => {
  const map =
    "$schema: v1\nx-note: a\nprofiles:\n  - id: acme\n    extends: starter\n    maturity: 2\n    requried_artifacts: [a]\ncheck: []\n";
  const project = await shop({ "_grimoire/standard/profile-map.yaml": map }, { task: false, strict: false });
  const { checks } = await verifyProfile(project.options);
  expect(checks.filter(({ id }) => id === "manifest.profile_map_key_unknown")).toMatchObject([
    { severity: "warning", line: 7, message: "profiles.0.requried_artifacts is not a key of a profile map." },
    { line: 8 },
  ]);
});
