import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Sandbox } from "#testing/sandbox.ts";

/** The built executables. Tests here run them as a user does. */
export const DIST = process.env.VITEST_GRIMOIRE_DIST ?? fileURLToPath(new URL("../dist", import.meta.url));

/** Puts `grimoire` and `grimoire-hook` on the sandbox's PATH, and returns ways to call them there. */
export function install(project: Sandbox) {
  const bin = join(project.home, "bin");
  for (const name of ["grimoire", "grimoire-hook"]) {
    project.write({ [`../home/bin/${name}`]: `#!/bin/sh\nexec "${process.execPath}" "${DIST}/${name}.cjs" "$@"\n` });
    spawnSync("chmod", ["+x", join(bin, name)]);
  }
  project.env.PATH = `${bin}:${project.env.PATH}`;

  /** Runs a line in the shell, as it would be typed. */
  function sh(line: string, { cwd = ".", input = "" } = {}) {
    const options = { cwd: join(project.root, cwd), env: project.env, input, maxBuffer: 256 * 1024 * 1024 };
    const { status, stdout, stderr } = spawnSync("sh", ["-c", line], { ...options, encoding: "utf8" });
    return { status, stdout, stderr };
  }

  /** Runs `grimoire <line> --json`. */
  function json(line: string, options = {}) {
    const { status, stdout } = sh(`grimoire ${line} --json`, options);
    return { status, result: JSON.parse(stdout) };
  }
  return { sh, json };
}
