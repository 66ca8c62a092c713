import { mkdirSync, realpathSync, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, resolve, sep } from "node:path";
import { GrimoireError, gitText, isWithin } from "@grimoire/base";
import type { Place } from "../../runners/place.ts";
import { runCapped } from "../command.ts";
import { withFolder } from "../folder.ts";
import { layOut } from "../layout.ts";
import type { Layout, Sandbox } from "../sandbox.ts";
import { serverOf } from "../servers.ts";
import type { Site } from "../site.ts";
import { TOOLCHAINS, userOf } from "../toolchains.ts";
import { turnsOf } from "../turns.ts";
import { mountCommands, readMachine, warmOf } from "./mounts.ts";
import { openNamespaces } from "./namespaces.ts";

const TRY_MS = 30_000;

interface Obstacle {
  cause: string;
  remedy: string;
}

/** Trees at the checkout's own path, whose writes go to a temporary folder. */
export function overlayOf(site: Site): Sandbox {
  // Two trials on the machine's network would meet at its ports.
  const alone = turnsOf(1);
  return {
    kind: "overlay",
    capacity: availableParallelism(),
    leak: async (network) => (network === "own" ? undefined : serverOf(site)),
    withTree: (layout, work) =>
      layout.network === "own" ? withTree(site, layout, work) : alone(() => withTree(site, layout, work)),
  };
}

async function withTree<T>(site: Site, layout: Layout, work: (place: Place) => Promise<T>): Promise<T> {
  const { top, env, signal } = site;
  signal?.throwIfAborted();
  return withFolder(site.folder + sep, signal, async (stage) => {
    const [scratch, temporary] = [join(stage, "shared/scratch"), join(stage, "shared/tmp")];
    for (const folder of [scratch, temporary, warmOf(site)]) mkdirSync(folder, { recursive: true });
    const gitFolder = realpathSync(
      resolve(top, (await gitText({ root: top, env }, "rev-parse", "--git-common-dir")) ?? ""),
    );
    const setup = mountCommands(site, stage, gitFolder, layout.network);
    const namespaces = await openNamespaces(stage, setup, layout.network, env);
    const places = { ...userOf(env, site.home), warm: warmOf(site) };
    const own = Object.assign({ TMPDIR: temporary }, ...TOOLCHAINS.map((each) => each.variablesOfOverlay?.(places)));
    const place: Place = {
      scratch,
      run: (options) => runCapped(namespaces.entering({ ...options, env: { ...options.env, ...own } }), site),
      view: (path) => join(namespaces.root, path),
      inward: (text) => text,
      outward: (text) => text,
    };
    try {
      await layOut(layout.files, top, place, site.pace);
      return await work(place);
    } finally {
      await namespaces.close();
    }
  });
}

/** Why this checkout can have no overlay on this machine. Undefined when a command has just run in one. */
export async function obstacleToOverlay(site: Site): Promise<Obstacle | undefined> {
  if (process.platform !== "linux")
    return { cause: "overlays need Linux", remedy: "Run the gate on Linux too, as in CI." };
  const { uid, gid } = statSync(site.top);
  if (uid !== process.getuid?.() || gid !== process.getgid?.()) {
    return { cause: "the checkout belongs to another user or group", remedy: "Run Grimoire as the checkout's owner." };
  }
  const complaint = await withTree(site, { files: new Map(), network: "own" }, async ({ run }) => {
    const { exitCode, outputTail } = await run({ root: site.top, command: ":", env: {}, timeoutMs: TRY_MS });
    return exitCode === 0 ? undefined : outputTail.trim();
  }).catch((error: unknown) => {
    if (error instanceof GrimoireError) return error.message;
    throw error;
  });
  return complaint === undefined ? undefined : explain(complaint, site);
}

function explain(complaint: string, { top, home }: Site): Obstacle {
  const below = readMachine().mounts.find(({ path }) => [top, home].some((it) => path !== it && isWithin(path, it)));
  if (below && complaint.startsWith("mount: merged")) {
    return { cause: `${below.path} is a mount inside the checkout or the home folder`, remedy: "Mount it elsewhere." };
  }
  return {
    cause: `the system refused an overlay (${complaint})`,
    remedy: "Allow user namespaces, and install util-linux and iproute2. docs/troubleshooting.md says how.",
  };
}
