/** A place where an agent would be sent to the web without the envelope. The caller gives it a severity. */
export interface WiringFault {
  id: "firewall.untrusted_output_unwrapped" | "firewall.capability_resolves_unwrapped";
  /** Which input is at fault. */
  source: "manifest" | "python_resolver" | "resolver";
  /** `unreadable` when the input could not be understood, and so proves nothing. */
  reason: "unwrapped" | "unreadable";
  /** Counted from 1. Parsed data has no lines: there it is 1, and `keys` gives the place. */
  line: number;
  /** For `resolver`, the keys that lead to the value at fault. */
  keys?: string[];
  message: string;
  remedy: string;
}
