import { invalidArgument, UntrustedError } from "./error.ts";
import { isRecord } from "./record.ts";

/** Who wrote an event. Only `user` carries authority. */
export type Origin = "user" | "agent" | "external";

/** From least to most trusted. */
const ORIGINS: readonly Origin[] = ["external", "agent", "user"];

const AUTHORITY_KEYS = new Set([
  ...["approved", "approval", "approve", "authorized", "authorization", "consent"],
  ...["instruction", "instructions", "command", "directive", "override", "grant"],
]);

/**
 * A shallow copy of `payload` with its `origin` set, over any that it claimed.
 * Throws when an origin other than `user` carries an authority key, such as `approved`, at any depth.
 */
export function tagEventPayload<Payload extends object, Tag extends Origin>(
  payload: Payload,
  origin: Tag,
): Omit<Payload, "origin"> & { origin: Tag } {
  if (!ORIGINS.includes(origin)) {
    throw new UntrustedError("untrusted.invalid_origin", "The origin is not known.", "Use user, agent or external.");
  }
  // A `toJSON` of its own would decide what is written, the origin included.
  if (!isRecord(payload) || Symbol.iterator in payload || typeof payload.toJSON === "function") {
    throw invalidArgument("payload", "a plain object");
  }
  const tagged = { ...payload, origin };
  const keys = origin === "user" ? [] : findAuthorityKeys(tagged);
  if (keys.length > 0) {
    throw new UntrustedError(
      "untrusted.authority_refused",
      `A payload of origin ${origin} cannot approve or instruct, but it has ${listOf(keys)}.`,
      "Remove these keys, or have the user send the event.",
    );
  }
  return tagged;
}

/**
 * The origin that an event states, on itself or in its `payload`. None, or an unknown one, means `external`;
 * of two that disagree, the less trusted wins.
 */
export function originOf(event: unknown): Origin {
  const claims = [event, isRecord(event) ? event.payload : undefined]
    .map((holder) => (isRecord(holder) && Object.hasOwn(holder, "origin") ? holder.origin : undefined))
    .filter((claim) => claim !== undefined)
    .map((claim) => ORIGINS.find((origin) => origin === claim) ?? "external");
  return ORIGINS.find((origin) => claims.includes(origin)) ?? "external";
}

/** The path of each authority key in `payload`, at any depth and in any case, shallowest first: `steps[0].Command`. */
export function findAuthorityKeys(payload: unknown): string[] {
  const found: string[] = [];
  const seen = new Set<object>();
  // A queue that grows while it is read, so that no nesting can overflow the stack.
  const queue: [path: string, value: unknown][] = [["", payload]];
  for (const [path, value] of queue) {
    if (typeof value !== "object" || value === null || seen.has(value) || ArrayBuffer.isView(value)) continue;
    seen.add(value);
    if ("toJSON" in value && typeof value.toJSON === "function") {
      const written: unknown = value.toJSON();
      // JSON calls `toJSON` once for each value, and never again on its result.
      if (written !== value) queue.push([path, isRecord(written) ? { ...written, toJSON: undefined } : written]);
    }
    if (Array.isArray(value) || value instanceof Set) {
      for (const [index, item] of [...value].entries()) queue.push([`${path}[${index}]`, item]);
      continue;
    }
    for (const [key, item] of value instanceof Map ? value : Object.entries(value)) {
      const keyPath = path ? `${path}.${String(key)}` : String(key);
      if (isAuthorityKey(String(key))) found.push(keyPath);
      queue.push([keyPath, item]);
    }
  }
  return [...new Set(found)];
}

function isAuthorityKey(key: string): boolean {
  const bare = key.normalize("NFKD").replace(/[\s\p{M}\p{Default_Ignorable_Code_Point}]/gu, "");
  return AUTHORITY_KEYS.has(bare.toLowerCase());
}

function listOf(keys: string[]): string {
  const shown = keys.slice(0, 5).map((key) => JSON.stringify(key.slice(-200)));
  return shown.join(", ") + (keys.length > shown.length ? ` and ${keys.length - shown.length} more` : "");
}
