import { spawnSync } from "node:child_process";
import { variable } from "./job.ts";

const LIMIT = "kernel.apparmor_restrict_unprivileged_userns";

const setLimit = (value: 0 | 1): boolean => spawnSync("sudo", ["-n", "sysctl", "-w", `${LIMIT}=${value}`]).status === 0;

/**
 * Ubuntu forbids the user namespaces that an overlay needs. They are allowed for the time of the work, and only on a
 * machine of GitHub's, which serves this job alone. Wherever that fails, the gate uses a copy.
 */
export async function withOverlay<Result>(work: () => Promise<Result>): Promise<Result> {
  const isLifted =
    variable("RUNNER_ENVIRONMENT") === "github-hosted" &&
    variable("GRIMOIRE_SANDBOX") !== "copy" &&
    spawnSync("sysctl", ["-n", LIMIT], { encoding: "utf8" }).stdout?.trim() === "1" &&
    setLimit(0);
  if (!isLifted) return work();

  console.log(`${LIMIT} is 0 while the gate runs, for its sandbox. GRIMOIRE_SANDBOX=copy leaves it alone.`);
  try {
    return await work();
  } finally {
    setLimit(1);
  }
}
