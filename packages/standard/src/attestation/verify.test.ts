import { createPublicKey, generateKeyPairSync } from "node:crypto";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sandbox } from "#testing/sandbox.ts";
import { signEnvelope } from "../runs/seal/dsse.ts";
import { formatPublicKey } from "../runs/seal/keys.ts";
import { signAttestation } from "./sign.ts";
import { verifyAttestation } from "./verify.ts";

const [COMMIT, OTHER] = ["a".repeat(40), "b".repeat(40)];
const [ours, theirs] = [1, 2].map(() => generateKeyPairSync("ed25519").privateKey);
const KEY = formatPublicKey(ours);
const pemOf = (key) => createPublicKey(key).export({ type: "spki", format: "pem" });
const secretOf = (key) => key.export({ type: "pkcs8", format: "pem" });
const subjectOf = (gitCommit) => ({ name: "shop", digest: { gitCommit, gitTree: "c".repeat(40) } });

const STATEMENT = {
  _type: "https://in-toto.io/Statement/v1",
  subject: [subjectOf(COMMIT)],
  predicateType: "urn:grimoire:attestation:gate:v1",
  predicate: {
    ...{ result: "PASSED", project: ".", base: OTHER, profile: "starter", attested_at: "2030-01-01T00:00:00Z" },
    ...{ require_proof: true, policy_change_allowed: false, error_count: 0, warning_count: 0, test_run: null },
    ...{ tasks: [], checks: [], check_runs: [], reasons: [] },
  },
};

const signed = (changes = {}, key = ours, type = "application/vnd.in-toto+json") =>
  signEnvelope(type, Buffer.from(JSON.stringify({ ...STATEMENT, ...changes })), key, formatPublicKey(key));
const REFUSAL = signed({ predicate: { ...STATEMENT.predicate, result: "FAILED" } });
const FORGED = JSON.stringify({ ...JSON.parse(REFUSAL), payload: JSON.parse(signed()).payload });

function saved(envelope, keyFile = "") {
  const { root, read } = sandbox({ "gate.json": envelope, "key.pub": keyFile });
  return { read, file: join(root, "gate.json"), key: keyFile ? join(root, "key.pub") : KEY, commit: COMMIT };
}

const AS_SAVED = {
  plain: (text) => text,
  "with a BOM and CRLF": (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`,
  "as UTF-16": (text) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le"),
};

test.each(Object.entries(AS_SAVED))("a statement and its key are read %s", async (_, save) => {
  const forms = [`${KEY}\n`, pemOf(ours), JSON.stringify({ public_key: KEY }), `${formatPublicKey(theirs)}\n${KEY}`];
  for (const form of forms) {
    expect(await verifyAttestation(saved(save(signed()), save(form)))).toMatchObject({ ok: true, key: KEY });
  }
});

test.each([
  ["passed", "with a key in PEM", signed(), { key: pemOf(ours), commit: `${COMMIT.toUpperCase()}\n` }],
  ["passed", "among several keys", signed(), { key: [formatPublicKey(theirs), KEY] }],
  ["passed", "with a field of a later release", signed({ predicate: { ...STATEMENT.predicate, more: 1 } }), {}],
  ["refused", "as the gate said", REFUSAL, {}],
  ["untrusted", "from another key", signed({}, theirs), {}],
  ["untrusted", "with no key", signed(), { key: [] }],
  ["untrusted", "with its payload replaced", FORGED, {}],
  ["other_commit", "for its base", signed(), { commit: OTHER }],
  ["not_a_verdict", "of another predicate", signed({ predicateType: "urn:other" }), {}],
  ["not_a_verdict", "of another payload type", signed({}, ours, "text/plain"), {}],
  ["not_a_verdict", "with a bare result", signed({ predicate: { result: "PASSED" } }), {}],
])("a statement is %s %s", async (outcome, _, envelope, more) => {
  const verdict = await verifyAttestation({ ...saved(envelope), ...more });
  expect(verdict).toMatchObject({ outcome, ok: outcome === "passed" });
  expect("statement" in verdict).toBe(!["untrusted", "not_a_verdict"].includes(outcome));
});

test.each([
  ["private key", secretOf(ours)],
  ["type ec", pemOf(generateKeyPairSync("ec", { namedCurve: "P-256" }).privateKey)],
  ["OpenSSH", "ssh-ed25519 AAAAC3Nz"],
  ["not a whole", KEY.slice(0, -8)],
  ["neither", "no-such-file.pub"],
  ["neither", ""],
])("a key is refused with the words %s, and is not repeated", async (words, key) => {
  const error = await verifyAttestation({ ...saved(signed()), key }).catch((thrown) => thrown);
  expect(error).toMatchObject({ code: "invalid_public_key", message: expect.stringContaining(words) });
  expect(error.message).not.toContain(key.slice(-40) || "\0");
});

test("a key that is commented out is not trusted", async () => {
  const keys = `# retired: ${KEY}\n${formatPublicKey(theirs)}\n`;
  expect((await verifyAttestation(saved(signed(), keys))).outcome).toBe("untrusted");
});

test.each([
  ["invalid_attestation", "", {}],
  ["invalid_attestation", signed().slice(0, 200), {}],
  ["invalid_attestation", JSON.stringify(STATEMENT), {}],
  ["invalid_attestation", signed(), { file: "no-such-file.json" }],
  ["usage", signed(), { commit: COMMIT.slice(0, 12) }],
  ["usage", signed(), { base: "" }],
])("bad input %# is an error, %s", async (code, envelope, more) => {
  await expect(verifyAttestation({ ...saved(envelope), ...more })).rejects.toMatchObject({ code });
});

test("signing again replaces the key, and keeps the statement", async () => {
  const options = saved(signed({}, theirs));
  const result = await signAttestation({ ...options, env: { GRIMOIRE_SIGNING_KEY: secretOf(ours) } });
  expect(result).toMatchObject({ public_key: KEY, result: "PASSED" });
  expect(await verifyAttestation(options)).toMatchObject({ ok: true, statement: STATEMENT });
});

test.each([
  ["another commit", signed({ subject: [subjectOf(OTHER)] }), secretOf(ours)],
  ["a second commit", signed({ subject: [COMMIT, OTHER].map(subjectOf) }), secretOf(ours)],
  ["another kind of statement", signed({ predicateType: "urn:other" }), secretOf(ours)],
  ["an edited statement", FORGED, secretOf(ours)],
  ["anything with an empty secret", signed(), ""],
])("it does not sign %s, and leaves the file", async (_, envelope, GRIMOIRE_SIGNING_KEY) => {
  const options = saved(envelope);
  const code = GRIMOIRE_SIGNING_KEY ? "invalid_attestation" : "signing_key_invalid";
  await expect(signAttestation({ ...options, env: { GRIMOIRE_SIGNING_KEY } })).rejects.toMatchObject({ code });
  expect(options.read("gate.json")).toBe(envelope);
});

test.each([
  [{}, {}, "unapproved"],
  [{}, { allowExcused: true }, "passed"],
  [{ approved_by: "lead" }, {}, "passed"],
  [{ reasons: [{ kind: "waiver", subject: "a.b", reason: "Agreed" }] }, {}, "passed"],
])("an excused error with %j, verified with %j, is %s", async (more, options, outcome) => {
  const reasons = [{ kind: "rewritten", subject: "sums", reason: "It was wrong" }];
  const envelope = signed({ predicate: { ...STATEMENT.predicate, verdict: "review", reasons, ...more } });
  expect((await verifyAttestation({ envelope, key: KEY, commit: COMMIT, ...options })).outcome).toBe(outcome);
});

test("an attestation may be given as text, as bytes or parsed, but not together with a file", async () => {
  const verify = (more) => verifyAttestation({ key: KEY, commit: COMMIT, ...more });
  for (const form of [String, Buffer.from, JSON.parse]) {
    expect((await verify({ envelope: form(signed()) })).outcome).toBe("passed");
    expect((await verify({ envelope: form(FORGED) })).outcome).toBe("untrusted");
  }
  await expect(verify({ envelope: {} })).rejects.toMatchObject({ code: "invalid_attestation" });
  for (const more of [{}, { envelope: signed(), file: "gate.json" }])
    await expect(verify(more)).rejects.toMatchObject({ code: "usage" });
});
