import { isRecord } from "../record.ts";
import { CAPABILITY, runsWrappedFetch, WRAPPED_FETCH } from "./entrypoint.ts";
import type { WiringFault } from "./fault.ts";

const RESOLVER = { id: "firewall.capability_resolves_unwrapped", source: "resolver", line: 1 } as const;

/** The resolver as data: where it has the capability, its entrypoint must be the wrapped fetch. */
export function* checkResolver(data: unknown): Iterable<WiringFault> {
  if (!isRecord(data) || !isRecord(data.capabilities)) {
    return yield {
      ...RESOLVER,
      reason: "unreadable",
      keys: ["capabilities"],
      message: "The tool resolver cannot be checked: it has no capabilities mapping.",
      remedy: `Write capabilities: { ${CAPABILITY}: { entrypoint: ${WRAPPED_FETCH} } }.`,
    };
  }
  if (!Object.hasOwn(data.capabilities, CAPABILITY)) return;
  const capability = data.capabilities[CAPABILITY];
  const entrypoint = isRecord(capability) ? capability.entrypoint : undefined;
  if (typeof entrypoint === "string" && runsWrappedFetch(entrypoint)) return;
  yield {
    ...RESOLVER,
    reason: "unwrapped",
    keys: ["capabilities", CAPABILITY, ...(entrypoint === undefined ? [] : ["entrypoint"])],
    message: `The ${CAPABILITY} capability does not resolve to ${WRAPPED_FETCH}.`,
    remedy: `Set the entrypoint of ${CAPABILITY} to ${WRAPPED_FETCH}.`,
  };
}
