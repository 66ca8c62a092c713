import { createPublicKey, type KeyObject } from "node:crypto";
import { failure, readText } from "@grimoire/base";
import { parsePublicKey } from "../runs/seal/keys.ts";

const TEXT_FORM = /ed25519:[\w+/=-]*/g;
const PEM = /-----BEGIN PUBLIC KEY-----[^-]*-----END PUBLIC KEY-----/g;
const IS_KEY = /^ed25519:|-----BEGIN |^ssh-\S+ /;

const refusal = (cause: string) =>
  failure(
    "invalid_public_key",
    cause,
    "Give what grimoire standard gate key prints where the statement is signed, an Ed25519 public key in PEM, or a file of them.",
  );

/** The keys in a text, or in the file that it names. No message repeats the text, which may be a secret given by mistake. */
export function trustedKeysIn(given: string): KeyObject[] {
  const isInline = IS_KEY.test(given.trim());
  const saved = isInline ? given : readText(".", given);
  if (saved === undefined) throw refusal("The key is neither a public key nor the path of a file.");
  const source = isInline ? "The key" : given;
  const text = saved.replaceAll("\\n", "\n").replace(/^\s*#.*/gm, "");
  if (text.includes("PRIVATE KEY-----")) throw refusal(`${source} is a private key, which a verifier must not have.`);

  const found = [...(text.match(TEXT_FORM) ?? []).map(parsePublicKey), ...(text.match(PEM) ?? []).map(keyInPem)];
  const keys = found.flatMap((key) => (key?.asymmetricKeyType === "ed25519" ? key : []));
  if (keys.length > 0 && keys.length === found.length) return keys;
  if (/^ssh-/m.test(text)) throw refusal(`${source} is in OpenSSH's format, which is not read.`);
  const other = found.find((key) => key && !keys.includes(key))?.asymmetricKeyType;
  throw refusal(other ? `${source} is of type ${other}, not Ed25519.` : `${source} is not a whole Ed25519 public key.`);
}

function keyInPem(pem: string): KeyObject | undefined {
  try {
    return createPublicKey(pem.replace(/^[ \t]+/gm, ""));
  } catch {
    return undefined;
  }
}
