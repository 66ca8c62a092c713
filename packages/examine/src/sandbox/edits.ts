import { lstatSync } from "node:fs";
import { encodePaths, failure, isCounted, someOf, statusOf } from "@grimoire/base";
import { type Checkout, listFiles } from "./ignored.ts";
import type { Pace } from "./pace.ts";

/** Gives the function that throws if the working tree has been edited since, even if the edit was undone. */
export async function watchForEdits(checkout: Checkout, pace: Pace): Promise<() => Promise<void>> {
  const before = await changeTimes(checkout, pace);
  return async () => {
    const after = await changeTimes(checkout, pace);
    const edited = [
      ...[...after.keys()].filter((path) => after.get(path) !== before.get(path)),
      ...[...before.keys()].filter((path) => !after.has(path)),
    ].filter((path) => isCounted(path, checkout.top));
    if (edited.length === 0) return;
    throw failure(
      "checkout_changed",
      `The examination is void, since files changed while it ran: ${someOf(edited)}.`,
      "Run it again, and edit nothing until it ends.",
    );
  };
}

async function changeTimes(checkout: Checkout, pace: Pace): Promise<Map<string, number>> {
  const times = new Map<string, number>();
  for (const path of await listFiles(checkout, "--cached", "--others")) {
    const status = statusOf(encodePaths(`${checkout.top}/${path}`), lstatSync);
    if (status && !status.isDirectory()) times.set(path, status.ctimeMs);
    await pace();
  }
  return times;
}
