import { generateKeyPairSync, randomBytes, verify } from "node:crypto";
import { join } from "node:path";
import { publicKey, signAttestation, verifyAttestation } from "@grimoire/standard";
import { describe, expect, test } from "vitest";
import { idsOf, SEAL, testCommand } from "#testing/cart.ts";
import { sandbox } from "#testing/sandbox.ts";
import { RIGHT, SHOP, SHOP_TEST, SUMS, shop, shopTests, TAKES_OFF, WRONG } from "#testing/shop.ts";
import { checkGate, enrolProject, excuseChange, quarantineTest } from "../index.ts";

const FILE = "../home/gate.intoto.json";
const payloadOf = (text) => Buffer.from(JSON.parse(text).payload, "base64").toString();

function attesting(project) {
  const file = join(project.root, FILE);
  const head = () => project.git("rev-parse", "HEAD");
  return {
    ...project,
    file,
    head,
    attest: (more = {}) => checkGate({ ...project.options, attest: file, ...more }),
    verify: (more = {}) => verifyAttestation({ file, key: publicKey(project.options), commit: head(), ...more }),
  };
}

/** A committed fix of the shop, with its proof. */
async function fixed(files = {}) {
  const project = await shop({ [SHOP]: WRONG, [SHOP_TEST]: shopTests(SUMS), ...files });
  project.write({ [SHOP]: RIGHT, [SHOP_TEST]: shopTests(SUMS, TAKES_OFF) });
  await project.prove("takes the discount off");
  project.commit();
  return attesting(project);
}

test("a pass is signed whole, holds for its commit alone, and verifies with plain Ed25519", async () => {
  const project = await fixed(testCommand("node --test", `checks:\n  syntax: node --check ${SHOP}\n`));
  const { privateKey, publicKey: key } = generateKeyPairSync("ed25519");
  project.env.GRIMOIRE_SIGNING_KEY = privateKey.export({ type: "pkcs8", format: "pem" });
  const [commit, tree, base] = project.git("rev-parse", "HEAD", "HEAD^{tree}", "main").split("\n");
  const report = await project.attest({ base: "main" });
  expect(report.attestation).toMatchObject({ path: project.file, commit, tree, result: "PASSED" });

  const { ok, statement } = await project.verify({ base, profile: report.profile, project: "./" });
  expect(ok).toBe(true);
  expect(statement.subject).toEqual([{ name: "project", digest: { gitCommit: commit, gitTree: tree } }]);
  expect(statement.predicate).toMatchObject({
    base,
    require_proof: true,
    policy_change_allowed: false,
    test_run: { ok: true, collected: 2 },
    check_runs: [{ name: "syntax", ok: true }],
    examination: { proofs: [{ criterion: "AC-001", grade: "failed_before" }] },
  });

  const payload = payloadOf(project.read(FILE));
  expect(payload).not.toContain(project.root);
  const signed = `DSSEv1 28 application/vnd.in-toto+json ${Buffer.byteLength(payload)} ${payload}`;
  const signature = Buffer.from(JSON.parse(project.read(FILE)).signatures[0].sig, "base64");
  expect(verify(null, Buffer.from(signed), key, signature)).toBe(true);

  for (const terms of [{ base: commit }, { profile: "production" }, { project: "apps/api" }]) {
    expect(await project.verify(terms)).toMatchObject({ ok: false, outcome: "other_terms" });
  }
  project.commit("the same tree");
  expect(await project.verify()).toMatchObject({ ok: false, outcome: "other_commit" });
});

test("green tests under a refusal give no signed pass of the commit, whoever signs", async () => {
  const project = attesting(await shop());
  project.write({ [SHOP]: WRONG, [SHOP_TEST]: shopTests(SUMS) });
  project.commit();
  expect(await project.attest()).toMatchObject({ ok: false, test_run: { ok: true } });
  expect(await project.verify()).toMatchObject({
    ok: false,
    outcome: "refused",
    message: expect.stringContaining("acceptance.tests_dropped"),
  });

  expect(payloadOf(project.read(SEAL))).not.toContain(project.head());
  expect(await project.verify({ file: join(project.root, SEAL) })).toMatchObject({ outcome: "not_a_verdict" });

  const env = { GRIMOIRE_SIGNING_KEY: randomBytes(32).toString("base64") };
  const { public_key } = await signAttestation({ file: project.file, commit: project.head(), env });
  expect((await project.verify({ key: public_key })).outcome).toBe("refused");
});

test("on the default branch no base is guessed, so a later commit cannot hide a refused one", async () => {
  const project = attesting(await shop({}, { task: false }));
  const before = project.head();
  project.git("checkout", "--quiet", "main");
  project.write({ [SHOP]: WRONG, [SHOP_TEST]: shopTests(SUMS) });
  project.commit();
  project.write({ "README.md": "A shop.\n" });
  project.commit();
  for (const base of [undefined, "main"]) {
    const remedy = expect.stringContaining("--base");
    await expect(project.attest({ base })).rejects.toMatchObject({ code: "unknown_base", remedy });
  }
  expect(project.exists(FILE)).toBe(false);
  expect(await project.attest({ base: before })).toMatchObject({ ok: false, base: before });

  const shallow = attesting(sandbox());
  shallow.git("clone", "--quiet", "--depth=1", `file://${project.root}`, ".");
  await expect(shallow.attest()).rejects.toMatchObject({ code: "unknown_base" });
});

test("without a base it is still the gate of the pull request, and says what was allowed", async () => {
  const project = attesting(await shop({}, { task: false }));
  project.edit("project-context.yaml", "node --test", `node --test ${SHOP_TEST}`);
  project.commit();
  expect(idsOf(await project.attest())).toContain("gate.policy_weakened");
  await project.attest({ allowPolicyChange: true, approvedBy: "lead" });
  expect(await project.verify()).toMatchObject({
    ok: true,
    statement: { predicate: { policy_change_allowed: true, verdict: "review", approved_by: "lead" } },
  });
  for (const shortcut of [{ run: false }, { targetState: "proposed" }, { attest: project.home }]) {
    await expect(project.attest(shortcut)).rejects.toMatchObject({ code: "usage" });
  }
});

test("each reason is in the statement", async () => {
  const broken = 'test("rounds", () => assert.fail());';
  const waiver = {
    check_id: "gate.suppression_added",
    approved_by: "lead",
    reason: "Agreed",
    expires_at: "2999-01-01",
  };
  const project = attesting(
    await shop({
      [SHOP_TEST]: shopTests(SUMS, TAKES_OFF, broken),
      "_grimoire/standard/waivers.yaml": JSON.stringify({ waivers: [waiver] }),
    }),
  );
  await quarantineTest({ ...project.task, test: "rounds", reason: "Not built yet" });
  project.write({
    [SHOP]: `// @ts-nocheck\n${RIGHT.replace("sum + price", "price + sum")}`,
    [SHOP_TEST]: shopTests(TAKES_OFF, broken, 'test("is exported", () => assert.ok(total));'),
  });
  await excuseChange({ ...project.options, test: "sums", reason: "Covered by the discount" });
  await project.prove("is exported", { preserves: true, reason: "Only the export matters" });
  project.commit();
  await project.attest();
  const { reasons } = (await project.verify()).statement.predicate;
  expect(reasons.map(({ kind, reason }) => `${kind}: ${reason}`)).toEqual([
    "dropped: Covered by the discount",
    "hollow: Only the export matters",
    "quarantine: Not built yet",
    "waiver: Agreed",
  ]);
});

test("so is the reason for having no tests", async () => {
  const project = attesting(await shop());
  project.remove("test");
  await excuseChange({
    ...project.options,
    finding: "acceptance.no_tests_collected",
    reason: "Only prose: nothing runs",
  });
  project.commit();
  await project.attest();
  expect((await project.verify()).statement.predicate.reasons).toEqual([
    { kind: "no_tests", subject: "the tests", reason: "Only prose: nothing runs" },
  ]);
});

describe("a tree that differs from the commit is not attested", () => {
  const RECORD = "_grimoire-output/evidence/T-1/acceptance-record.md";

  test("before the tests", async () => {
    const project = attesting(await shop());
    project.commit();
    const edits = [
      [SHOP, () => project.write({ [SHOP]: WRONG })],
      ["src/new.js", () => project.write({ "src/new.js": "" })],
      [SHOP_TEST, () => project.remove(SHOP_TEST)],
      [RECORD, () => project.edit(RECORD, /$/, "\nA note.\n")],
      ["_grimoire-output/reasons/new.md", () => project.write({ "_grimoire-output/reasons/new.md": "" })],
      [SHOP, () => [project.git("update-index", "--assume-unchanged", SHOP), project.write({ [SHOP]: WRONG })]],
    ];
    for (const [path, edit] of edits) {
      project.git("stash", "--include-untracked");
      edit();
      const message = expect.stringContaining(`in ${path}.`);
      await expect(project.attest()).rejects.toMatchObject({ code: "not_attestable", message });
    }
    expect([project.exists(FILE), project.exists(SEAL)]).toEqual([false, false]);
  });

  test("after them, unless they only left a new file", async () => {
    const project = attesting(
      await shop({ "step.sh": "touch coverage.txt" }, { command: "sh step.sh && node --test" }),
    );
    project.commit();
    const own = { attest: join(project.root, "gate.json") };
    expect((await project.attest(own)).attestation?.commit).toBe(project.head());
    project.remove("coverage.txt");
    expect((await project.attest(own)).attestation?.commit).toBe(project.head());

    project.write({ "step.sh": `echo >> ${SHOP}` });
    project.commit();
    await expect(project.attest()).rejects.toMatchObject({ code: "not_attestable" });
    expect(project.exists(FILE)).toBe(false);
  });

  test("outside the project's folder, or outside git", async () => {
    const project = sandbox({ "lib/shared.js": "", "apps/api/index.js": "" });
    const options = { ...project.options, root: join(project.root, "apps/api") };
    const { attest, verify } = attesting({ ...project, options });
    await enrolProject(options);
    await expect(attest()).rejects.toMatchObject({ code: "not_attestable" });

    project.git("init");
    project.commit();
    await attest();
    expect(await verify()).toMatchObject({
      ok: false,
      outcome: "other_terms",
      message: expect.stringContaining("--project"),
    });
    expect((await verify({ project: "apps/api" })).ok).toBe(true);
    project.write({ "lib/shared.js": "edited" });
    await expect(attest()).rejects.toThrow("lib/shared.js");
  });
});
