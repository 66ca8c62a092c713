import { mkdirSync } from "node:fs";
import { join, sep } from "node:path";
import { failure, isWithin } from "@grimoire/base";
import type { Place } from "../../runners/place.ts";
import { runCapped } from "../command.ts";
import { remove, withFolder } from "../folder.ts";
import { layOut } from "../layout.ts";
import type { Sandbox } from "../sandbox.ts";
import { serverOf } from "../servers.ts";
import type { Site } from "../site.ts";
import { TOOLCHAINS, userOf } from "../toolchains.ts";
import { furnish, variablesFor } from "./home.ts";
import { keep, takeKept, withLasting } from "./kept.ts";
import { planOf, restore } from "./mirror.ts";
import { type Paths, pathsOf } from "./paths.ts";
import { survey } from "./survey.ts";

/** Lends `work` a real copy of the checkout, which is put right again before each trial. */
export const withCopy = <T>(site: Site, work: (sandbox: Sandbox) => Promise<T>): Promise<T> =>
  withLasting(site, (lasting) => lendCopy(site, lasting, work));

async function lendCopy<T>(site: Site, lasting: string, work: (sandbox: Sandbox) => Promise<T>): Promise<T> {
  const { top, signal, pace } = site;
  const { roots, entries } = await survey(site);
  const folder = join(site.folder, "tree");
  const mirror = { folder, pace, paths: pathsOf(roots, folder), ledger: takeKept(site, folder) };
  const plan = planOf(entries, mirror);
  const result = await work({
    kind: "copy",
    // Trials share the machine's ports.
    capacity: 1,
    leak: async () =>
      TOOLCHAINS.map((each) => each.leak?.(top, userOf(site.env, site.home))).find(Boolean) ?? serverOf(site),
    withTree: (layout, trial) =>
      withFolder(site.folder + sep, signal, async (stage) => {
        signal?.throwIfAborted();
        await restore(mirror, plan);
        const place = placeOf(site, stage, lasting, mirror.paths);
        await layOut(layout.files, top, place, pace);
        return trial(place);
      }),
  });
  const dependencies = [...entries].filter(([, { role }]) => role === "dependency");
  await keep(site, mirror, planOf(dependencies, mirror));
  return result;
}

function placeOf(site: Site, stage: string, lasting: string, { inward, outward }: Paths): Place {
  const scratch = join(stage, "scratch");
  const own = {
    ownHome: join(stage, "home"),
    temporary: join(site.folder, "t"),
    warm: join(site.folder, "warm"),
    lasting,
  };
  remove(own.temporary);
  for (const folder of [scratch, own.temporary, own.warm]) mkdirSync(folder, { recursive: true });
  furnish(own.ownHome, site);
  return {
    scratch,
    async run({ root, command, args, env, ...rest }) {
      const moved = Object.fromEntries(Object.entries(env).map(([name, value]) => [name, value && inward(value)]));
      const inside = { root: inward(root), command: inward(command), args: args?.map(inward) };
      if (!isWithin(inside.root, site.folder)) {
        throw failure("no_sandbox", `A test command starts in ${root}, outside the repository.`, "Start it inside.");
      }
      const variables = { ...moved, ...variablesFor(userOf(moved, site.home), own), PWD: inside.root };
      return runCapped({ ...rest, ...inside, env: variables }, site);
    },
    view: inward,
    inward,
    outward,
  };
}
