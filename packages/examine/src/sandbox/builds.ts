import { lstatSync } from "node:fs";
import { basename, join } from "node:path";
import { statusOf } from "@grimoire/base";
import { languageOf } from "../languages/all.ts";
import { type Checkout, listIgnored } from "./ignored.ts";
import { isCache, isDependencies, TOOLCHAINS } from "./toolchains.ts";

const BUILDS = [/^(?:dist|build|out|lib)$/, ...TOOLCHAINS.flatMap(({ builds }) => builds ?? [])];

/**
 * What git ignores and may hold the new code, by path from the top: in a tree with old code it would stand for what was
 * taken out. Given `ranAt`, when the user's own run began, that includes the source files which that run wrote.
 */
export async function ignoredBuilds({ ranAt, ...checkout }: Checkout & { ranAt?: number }): Promise<string[]> {
  return (await listIgnored(checkout)).filter((path) => {
    const whole = join(checkout.top, path);
    if (isDependencies(whole) || isCache(whole)) return false;
    if (BUILDS.some((names) => names.test(basename(path)))) return true;
    const status = statusOf(whole, lstatSync);
    return ranAt !== undefined && languageOf(path) !== undefined && status?.isFile() && status.mtimeMs >= ranAt;
  });
}
