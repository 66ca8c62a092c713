import type { Limits } from "./command.ts";
import type { Checkout } from "./ignored.ts";
import type { Pace } from "./pace.ts";

/** What either kind of sandbox is built from. Its paths hold no link. */
export interface Site extends Checkout, Limits {
  home: string;
  /** Private, empty at first, and removed at the end. */
  folder: string;
  pace: Pace;
}
