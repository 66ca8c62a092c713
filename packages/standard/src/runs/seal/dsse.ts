// DSSE 1.0.2: https://github.com/secure-systems-lab/dsse
import { type KeyObject, sign, verify } from "node:crypto";
import { fieldsOf, parseJson } from "@grimoire/base";

/** An envelope with its base64 decoded, so that the bytes that are verified are the bytes that are read. */
export interface Envelope {
  payloadType: string;
  payload: Buffer;
  signatures: { keyid: string; sig: Buffer }[];
}

/** The pre-authentication encoding, which is what a signature covers. Lengths count bytes. */
export function pae(payloadType: string, payload: Buffer): Buffer {
  const header = `DSSEv1 ${Buffer.byteLength(payloadType)} ${payloadType} ${payload.length} `;
  return Buffer.concat([Buffer.from(header), payload]);
}

/** The JSON text of an envelope signed with one key. */
export function signEnvelope(payloadType: string, payload: Buffer, key: KeyObject, keyid: string): string {
  const sig = sign(null, pae(payloadType, payload), { key, dsaEncoding: "ieee-p1363" }).toString("base64");
  return `${JSON.stringify({ payloadType, payload: payload.toString("base64"), signatures: [{ keyid, sig }] }, null, 2)}\n`;
}

export function isSignedBy({ payloadType, payload, signatures }: Envelope, key: KeyObject): boolean {
  const signed = pae(payloadType, payload);
  return signatures.some(({ sig }) => verify(null, signed, { key, dsaEncoding: "ieee-p1363" }, sig));
}

/** Undefined for anything but a well-formed envelope with at least one signature. */
export function parseEnvelope(text: string): Envelope | undefined {
  const { payloadType, payload: encoded, signatures: listed } = fieldsOf(parseJson(text));
  const payload = decodeBase64(encoded);
  if (typeof payloadType !== "string" || !payload || !Array.isArray(listed) || listed.length === 0) return undefined;

  const signatures: Envelope["signatures"] = [];
  for (const { keyid = "", sig: signature } of listed.map(fieldsOf)) {
    const sig = decodeBase64(signature);
    if (!sig || typeof keyid !== "string") return undefined;
    signatures.push({ keyid, sig });
  }
  return { payloadType, payload, signatures };
}

/** Standard or URL-safe. Node's own decoder skips what it does not know, hence the check. */
export function decodeBase64(text: unknown): Buffer | undefined {
  return typeof text === "string" && /^[\w+/-]*={0,2}$/.test(text) ? Buffer.from(text, "base64") : undefined;
}
