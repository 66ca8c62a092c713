import { generateKeyPairSync } from "node:crypto";
import { chmodSync, cpSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sandbox } from "#testing/sandbox.ts";
import { formatPublicKey, ownPublicKeys, parsePublicKey, signingKey, userKey } from "./keys.ts";

// RFC 8032, section 7.1, test 1.
const base64 = (hex) => Buffer.from(hex, "hex").toString("base64");
const SEED = base64("9d61b19deffd5a60ba844af492ec2cc44449c5697b326919703bac031cae7f60");
const PUBLIC = `ed25519:${base64("d75a980182b10ab7d54bfed3c964073a0ee172f3daa62325af021a68f707511a")}`;
const pemOf = (key) => key.export({ type: "pkcs8", format: "pem" });

test("the key is made on first use, for its owner alone, and kept", () => {
  const { home, options } = sandbox();
  expect(ownPublicKeys(options)).toEqual([]);
  expect(readdirSync(home)).toEqual([".gitconfig"]);

  const key = signingKey(options);
  const folder = join(home, ".local/state/grimoire");
  expect(readdirSync(folder)).toEqual(["signing-key.pem"]);
  expect(statSync(join(folder, "signing-key.pem")).mode & 0o777).toBe(0o600);
  expect(signingKey(options).equals(key)).toBe(true);
  expect(ownPublicKeys(options)).toEqual([formatPublicKey(key)]);
});

test("XDG_STATE_HOME moves it, and an empty GRIMOIRE_SIGNING_KEY is no key", () => {
  const { root, home, exists } = sandbox();
  signingKey({ home, env: { XDG_STATE_HOME: root, GRIMOIRE_SIGNING_KEY: "" } });
  expect(exists("grimoire/signing-key.pem")).toBe(true);
});

test("GRIMOIRE_SIGNING_KEY takes a seed or PEM, and leaves the home alone", () => {
  const { root, home } = sandbox();
  const pem = pemOf(signingKey({ home, env: { GRIMOIRE_SIGNING_KEY: SEED } }));
  for (const given of [`${SEED}\n`, pem, pem.replaceAll("\n", "\\n")]) {
    expect(ownPublicKeys({ root, home, env: { GRIMOIRE_SIGNING_KEY: given } })).toEqual([PUBLIC]);
  }
  expect(readdirSync(home)).toEqual([".gitconfig"]);
});

test.each([
  ["a short seed", "c2hvcnQ="],
  ["a key of another kind", pemOf(generateKeyPairSync("x25519").privateKey)],
])("refuses %s without repeating it", (_, given) => {
  expect(() => signingKey({ home: sandbox().home, env: { GRIMOIRE_SIGNING_KEY: given } })).toThrow(
    expect.objectContaining({ code: "signing_key_invalid", message: expect.not.stringContaining(given) }),
  );
});

test("a damaged key file is reported, not replaced", () => {
  const path = "../home/.local/state/grimoire/signing-key.pem";
  const { options, read } = sandbox({ [path]: "damaged" });
  expect(() => signingKey(options)).toThrow(expect.objectContaining({ code: "signing_key_invalid" }));
  expect(read(path)).toBe("damaged");
});

test("where the state folder cannot be made, the clone has a key, which stays its own once the user has one", () => {
  const { options, remove } = sandbox({ "../home/.local": "a file" });
  expect(() => userKey(options)).toThrow(expect.objectContaining({ code: "signing_key_unwritable" }));
  const key = signingKey(options);
  expect(signingKey(options).equals(key)).toBe(true);

  remove("../home/.local");
  const later = signingKey(options);
  expect(later.equals(key)).toBe(false);
  expect(ownPublicKeys(options)).toEqual([later, key].map(formatPublicKey));
});

test("a clone's key is not believed in a copy, nor with the mode that git gives a file", () => {
  const { root, options } = sandbox({ "../home/.local": "a file" });
  signingKey(options);
  cpSync(root, `${root}-copy`, { recursive: true });
  expect(ownPublicKeys({ ...options, root: `${root}-copy` })).toEqual([]);

  const folder = join(root, "_grimoire-output/.runs");
  chmodSync(
    join(
      folder,
      readdirSync(folder).find((name) => name.endsWith(".pem")),
    ),
    0o644,
  );
  expect(ownPublicKeys(options)).toEqual([]);
});

test("the text form of a public key reads back, and nothing else does", () => {
  expect(formatPublicKey(parsePublicKey(PUBLIC))).toBe(PUBLIC);
  for (const text of ["", SEED, "ed25519:", "ed25519:c2hvcnQ=", `${PUBLIC}!`])
    expect(parsePublicKey(text)).toBeUndefined();
});
