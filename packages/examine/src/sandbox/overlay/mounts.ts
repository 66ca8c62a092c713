import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { isWithin, shellWord, statusOf } from "@grimoire/base";
import type { Layout } from "../sandbox.ts";
import type { Site } from "../site.ts";

/** Many programs write here whatever TMPDIR says. */
const SHARED_TEMPORARY = ["/tmp", "/var/tmp"];

/** What the kernel tells of this machine. */
export interface Machine {
  mounts: { path: string; options: string[] }[];
  /** The files at which services listen. A read-only mount does not keep a client from them, and an overlay does. */
  sockets: string[];
}

export function readMachine(): Machine {
  const unescaped = (path: string) =>
    path.replace(/\\(\d{3})/g, (_, octal) => String.fromCharCode(Number(`0o${octal}`)));
  const lines = readFileSync("/proc/self/mountinfo", "utf8").matchAll(/^(?:\S+ ){4}(\S+) (\S+)/gm);
  // Of several mounts at one path, the last is seen.
  const seen = new Map([...lines].map(([, path = "", options = ""]) => [unescaped(path), options.split(",")]));
  const bound = readFileSync("/proc/net/unix", "utf8").match(/(?<= )\/.*/g) ?? [];
  const mountedFiles = [...seen.keys()].filter((path) => path.endsWith(".sock"));
  return {
    mounts: [...seen].map(([path, options]) => ({ path, options })),
    sockets: [...new Set([...bound, ...mountedFiles])].filter((path) => statusOf(path)?.isSocket()),
  };
}

/** The folders that a trial can write to, each after those that hold it. */
function overlaid({ top, home, folder }: Site, gitFolder: string, { mounts }: Machine): string[] {
  // The kernel refuses an overlay that would uncover what a mount hides.
  const isPlain = (path: string) => !mounts.some((mount) => mount.path !== path && isWithin(mount.path, path));
  const wanted = [...[...SHARED_TEMPORARY, dirname(folder)].filter(isPlain), home, gitFolder, top];
  return [...new Set(wanted)]
    .filter((path) => path !== "/" && statusOf(path)?.isDirectory())
    .sort((one, other) => one.length - other.length);
}

/** The one folder that all trees of a sandbox can write to, for caches that go by content. */
export const warmOf = ({ folder }: Site): string => join(folder, "warm");

/**
 * The shell commands that turn a new mount namespace into a tree. `stage` is an empty folder, with `shared` in it: the one
 * that stays what it is. As the working folder, the stage stays in reach once an overlay covers its path.
 */
export function mountCommands(site: Site, stage: string, gitFolder: string, network: Layout["network"]): string[] {
  const machine = readMachine();
  const folders = overlaid(site, gitFolder, machine);
  const isOverlaid = (path: string) => folders.some((folder) => isWithin(path, folder));
  const sockets = network === "own" ? [] : machine.sockets.filter(isOverlaid);
  const writable = machine.mounts.filter(({ path, options }) => options.includes("rw") && !isWithin(path, "/proc"));
  const bind = (from: string, to: string) => `mount -c --bind ${shellWord(from)} ${shellWord(to)}`;
  const move = (from: string, to: string) => `mount -cn --move ${from} ${shellWord(to)}`;
  return [
    `mkdir warm ${folders.flatMap((_, at) => [`upper${at}`, `work${at}`, `merged${at}`]).join(" ")}`,
    // All are made aside first: an overlay on an overlay is slower, and the kernel stacks only two.
    // Unless it is volatile, the end of each waits until the whole disk is flushed.
    ...folders.flatMap((path, at) => [
      `chmod --reference=${shellWord(path)} upper${at}`,
      `ln -s ${shellWord(path)} lower${at}`,
      `mount -c -t overlay -o userxattr,volatile,lowerdir=lower${at},upperdir=upper${at},workdir=work${at} overlay merged${at}`,
    ]),
    bind("shared", "shared"),
    bind(warmOf(site), "warm"),
    ...sockets.map((path, at) => `: >socket${at} && { ${bind(path, `socket${at}`)} || :; }`),
    ...writable.map(({ path, options }) => {
      const flags = ["remount", "bind", "ro", ...options.filter((option) => option !== "rw")].join(",");
      return `mount -c -o ${flags} ${shellWord(path)} || [ ! -w ${shellWord(path)} ]`;
    }),
    ...folders.map((path, at) => move(`merged${at}`, path)),
    move("shared", join(stage, "shared")),
    move("warm", warmOf(site)),
    ...sockets.map((path, at) => `${move(`socket${at}`, path)} || :`),
    "[ ! -d /dev/shm ] || mount -t tmpfs tmpfs /dev/shm",
    ...(network === "own"
      ? [
          "ip link set lo up",
          ...machine.sockets
            .filter((path) => !isOverlaid(path))
            .map((path) => `${bind("/dev/null", path)} || [ ! -S ${shellWord(path)} ]`),
        ]
      : []),
  ];
}
