import { createPrivateKey, createPublicKey, generateKeyPairSync, type KeyObject, randomUUID } from "node:crypto";
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { errorCode, failure, statusOf } from "@grimoire/base";
import { PATHS } from "../../files/layout.ts";
import { writeInside } from "../../files/write.ts";
import { decodeBase64 } from "./dsse.ts";

const KEY_BYTES = 32;
const TEXT_PREFIX = "ed25519:";
/** What precedes the raw key in its DER forms (RFC 8410). */
const PKCS8_HEADER = Buffer.from("302e020100300506032b657004220420", "hex");
const SPKI_HEADER = Buffer.from("302a300506032b6570032100", "hex");

interface User {
  home: string;
  env: Readonly<Record<string, string | undefined>>;
}

type Clone = User & { root: string };

/** The user's Ed25519 key: `GRIMOIRE_SIGNING_KEY`, else the one in the state folder, made on first use. */
export function userKey(user: User): KeyObject {
  return existingKey(user) ?? createKey(keyFile(user));
}

/** The key that seals runs: the user's, or the clone's where none can be stored, as in an agent's sandbox. */
export function signingKey(clone: Clone): KeyObject {
  try {
    return userKey(clone);
  } catch (error) {
    if (errorCode(error) !== "signing_key_unwritable") throw error;
    return cloneKey(clone.root) ?? writeInside(clone.root, cloneKeyPath(clone.root), createKey);
  }
}

/** The text forms of the user's public key and the clone's, where they exist. Creates nothing. */
export function ownPublicKeys(clone: Clone): string[] {
  return [existingKey(clone), cloneKey(clone.root)].flatMap((key) => (key ? formatPublicKey(key) : []));
}

/** `ed25519:<base64>`, for a public key or for the public half of a private one. */
export function formatPublicKey(key: KeyObject): string {
  const der = (key.type === "public" ? key : createPublicKey(key)).export({ type: "spki", format: "der" });
  return TEXT_PREFIX + der.subarray(SPKI_HEADER.length).toString("base64");
}

/** Undefined for text that is not `ed25519:` and 32 bytes in base64. */
export function parsePublicKey(text: string): KeyObject | undefined {
  const raw = text.startsWith(TEXT_PREFIX) ? decodeBase64(text.slice(TEXT_PREFIX.length).trim()) : undefined;
  if (raw?.length !== KEY_BYTES) return undefined;
  return createPublicKey({ key: Buffer.concat([SPKI_HEADER, raw]), type: "spki", format: "der" });
}

function keyFile({ home, env }: User): string {
  const chosen = env.XDG_STATE_HOME ?? (process.platform === "win32" ? env.LOCALAPPDATA : undefined);
  return join(chosen && isAbsolute(chosen) ? chosen : join(home, ".local", "state"), "grimoire", "signing-key.pem");
}

/** Named after the folder's inode, so that a key which came with a copy, or with a commit, vouches for nothing. */
const cloneKeyPath = (root: string): string => `${PATHS.runs}/signing-key-${statusOf(root)?.ino}.pem`;

/** A file that git checked out can be read by others, and ours cannot. */
function cloneKey(root: string): KeyObject | undefined {
  const file = join(root, cloneKeyPath(root));
  const status = statusOf(file);
  return status && (process.platform === "win32" || (status.mode & 0o077) === 0) ? keyFromFile(file) : undefined;
}

/** The key in `GRIMOIRE_SIGNING_KEY`. CI gives a fork's pull request an empty secret: that is no key, not a bad one. */
export function givenKey({ env }: User): KeyObject | undefined {
  const given = env.GRIMOIRE_SIGNING_KEY?.trim();
  return given ? keyFromEnvironment(given) : undefined;
}

function existingKey(user: User): KeyObject | undefined {
  const file = keyFile(user);
  return givenKey(user) ?? (existsSync(file) ? keyFromFile(file) : undefined);
}

function keyFromEnvironment(text: string): KeyObject {
  try {
    const seed = decodeBase64(text);
    if (seed?.length !== KEY_BYTES) return keyFromPem(text.replaceAll("\\n", "\n"));
    return createPrivateKey({ key: Buffer.concat([PKCS8_HEADER, seed]), type: "pkcs8", format: "der" });
  } catch {
    throw failure(
      "signing_key_invalid",
      "GRIMOIRE_SIGNING_KEY is not an Ed25519 private key, in PEM or as 32 bytes in base64.",
      "Unset it, or set it to the output of: openssl rand -base64 32",
    );
  }
}

function keyFromFile(file: string): KeyObject {
  try {
    return keyFromPem(readFileSync(file, "utf8"));
  } catch {
    throw failure(
      "signing_key_invalid",
      `${file} cannot be read as an Ed25519 private key.`,
      "Restore the file, or move it away: the next test run makes a new key.",
    );
  }
}

function keyFromPem(pem: string): KeyObject {
  const key = createPrivateKey(pem);
  if (key.asymmetricKeyType !== "ed25519") throw new TypeError("Not an Ed25519 key");
  return key;
}

/** A hard link appears whole and never replaces a file, so processes that race all end with the winner's key. */
function createKey(file: string): KeyObject {
  const draft = `${file}.${randomUUID()}`;
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    const pem = generateKeyPairSync("ed25519").privateKey.export({ type: "pkcs8", format: "pem" });
    writeFileSync(draft, pem, { mode: 0o600, flag: "wx", flush: true });
    linkSync(draft, file);
  } catch (error) {
    if (!existsSync(file)) {
      throw failure(
        "signing_key_unwritable",
        `The signing key cannot be written to ${file} (${error instanceof Error ? error.message : error}).`,
        "Set XDG_STATE_HOME to a folder that you can write to, or set GRIMOIRE_SIGNING_KEY.",
      );
    }
  } finally {
    if (existsSync(draft)) rmSync(draft);
  }
  return keyFromFile(file);
}
