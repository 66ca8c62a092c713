import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Environment, failure, oneLine, type ShellOptions } from "@grimoire/base";
import type { Layout } from "../sandbox.ts";

const SYSTEM_PATH = "/usr/sbin:/usr/bin:/sbin:/bin";

/** Namespaces that last until they are closed, or this process ends. Every process in them then ends too. */
export interface Namespaces {
  /** Where this process sees their `/`. */
  root: string;
  /** The same command, run inside. */
  entering(options: ShellOptions): ShellOptions;
  close(): Promise<void>;
}

/** Opens namespaces, and sets them up by shell commands, which run as their root in the folder `stage`. */
export async function openNamespaces(
  stage: string,
  setup: string[],
  network: Layout["network"],
  env: Environment,
): Promise<Namespaces> {
  const kinds = ["--user", "--mount", "--ipc", ...(network === "own" ? ["--net"] : [])];
  // As the first process, the shell reaps the orphans while it waits for the end of its input.
  const script = [...setup, "command -v nsenter", "command -v unshare", "echo ready", "cat", "exit"];
  writeFileSync(join(stage, "setup"), script.join("\n"));
  const keeper = spawn(
    "unshare",
    [...kinds, "--map-root-user", "--pid", "--fork", "--mount-proc", "sh", "-e", "setup"],
    {
      cwd: stage,
      env: { PATH: `${SYSTEM_PATH}:${env.PATH}`, LC_ALL: "C" },
      detached: true,
    },
  );
  let [printed, complaint] = ["", ""];
  keeper.stderr.on("data", (chunk) => (complaint += chunk));
  keeper.on("error", ({ message }) => (complaint += message));
  const ended = new Promise<void>((resolve) => keeper.on("close", () => resolve()));
  const ready = new Promise<void>((resolve) =>
    keeper.stdout.on("data", (chunk) => {
      printed += chunk;
      if (printed.endsWith("ready\n")) resolve();
    }),
  );
  await Promise.race([ready, ended]);
  const [nsenter, unshare, last] = printed.split("\n");
  if (!nsenter || !unshare || last !== "ready") {
    const cause = oneLine(complaint).replace(/\.$/, "") || "nsenter was not found";
    throw failure("no_sandbox", cause, "Set GRIMOIRE_SANDBOX=copy to do without an overlay.");
  }

  const { pid } = keeper;
  return {
    root: `/proc/${pid}/root`,
    entering: ({ root, command, args, ...rest }) => ({
      ...rest,
      root: "/",
      command: nsenter,
      args: [
        ...[`--target=${pid}`, ...kinds, `--pid=/proc/${pid}/ns/pid_for_children`, "--preserve-credentials"],
        // A second user namespace gives the user's own id back, and takes away the right to undo a mount.
        ...[unshare, `--map-user=${process.getuid?.()}`, `--map-group=${process.getgid?.()}`, `--wd=${root}`, "--"],
        ...(args ? [command, ...args] : ["/bin/sh", "-c", command]),
      ],
    }),
    close() {
      keeper.stdin.destroy();
      // It would wait until the machine's first process has reaped a stopped trial, and some never do.
      keeper.kill("SIGKILL");
      return ended;
    },
  };
}
