import { someOf } from "@grimoire/base";
import type { EventsAudit } from "@grimoire/standard";
import { PATHS, readJsonLines } from "@grimoire/standard/internal/files";
import { type Fault, fault } from "@grimoire/standard/internal/findings";
import { findAuthorityKeys, originOf } from "@grimoire/untrusted";
import { isSharedEvent } from "../../generated/records.ts";
import { CappedFaults } from "./capped-faults.ts";

const LONGEST_KEY = 80;

/** Streams the shared log: who wrote what, and whether anyone but the user claimed authority (AG-ORC-005). */
export function auditMessages(root: string): { summary: EventsAudit["shared_log"]; faults: Fault[] } {
  const origins = { user: 0, agent: 0, external: 0 };
  const faults = new CappedFaults();
  for (const { line, value } of readJsonLines(root, PATHS.sharedLog)) {
    const place = { path: PATHS.sharedLog, line };
    const origin = originOf(value);
    // An agent may read a line that we call invalid, so that one is searched too.
    const keys = origin === "user" ? [] : findAuthorityKeys(value).map((key) => key.slice(-LONGEST_KEY));
    if (keys.length > 0) faults.add(fault("events.authority_without_user", place, { origin, keys: someOf(keys) }));

    if (isSharedEvent(value)) {
      origins[origin] += 1;
      if (!value.origin && !value.payload?.origin) faults.add(fault("events.origin_missing", place));
    } else {
      faults.add(fault("events.line_invalid", place, { keys: "type and ts" }));
    }
  }
  const summary = {
    path: PATHS.sharedLog,
    event_count: origins.user + origins.agent + origins.external,
    origins,
    invalid_count: faults.count("events.line_invalid"),
    authority_count: faults.count("events.authority_without_user"),
  };
  return { summary, faults: faults.kept };
}
