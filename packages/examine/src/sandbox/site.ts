import type { Limits } from "./command.ts";
import type { Checkout } from "./ignored.ts";
import type { Pace } from "./pace.ts";

/** What either kind of sandbox is built from. Its paths hold no link. */
export interface Site extends Checkout, Limits {
  home: string;
  pace: Pace;
}
