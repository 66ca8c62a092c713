import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { cart, testCommand } from "#testing/cart.ts";
import { DIST } from "./run.ts";

/** It ignores SIGTERM, and so does its child, which has a process group of its own. */
const STUBBORN = `process.on("SIGTERM", () => {});
setTimeout(() => {}, 170_000);
if (!process.argv[2]) {
  const { pid } = require("node:child_process").spawn(process.execPath, [__filename, "child"], { detached: true });
  require("node:fs").writeFileSync(process.env.HOME + "/pids", process.pid + " " + pid);
}`;

function isRunning(pid) {
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

test.runIf(process.platform === "linux").each(["gate", "examine", "standard gate run-tests"])(
  "SIGTERM ends %s, with a test command and a child that ignore it",
  async (line) => {
    const project = await cart({ files: { "stubborn.cjs": STUBBORN, ...testCommand("node stubborn.cjs") } });
    project.write({ "src/tax.js": "export const tax = 1;\n", "../home/pids": "" });
    const options = { cwd: project.root, env: project.env, stdio: ["ignore", "ignore", "pipe"] };
    const grimoire = spawn(process.execPath, [`${DIST}/grimoire.cjs`, ...line.split(" ")], options);
    await expect.poll(() => project.read("../home/pids"), { timeout: 60_000 }).toMatch(/\d \d/);
    const pids = project.read("../home/pids").split(" ");
    expect(pids.filter(isRunning)).toHaveLength(2);

    const complaints = text(grimoire.stderr);
    grimoire.kill("SIGTERM");
    expect(await once(grimoire, "exit")).toEqual([null, "SIGTERM"]);
    expect(await complaints).toBe("");
    await expect.poll(() => pids.filter(isRunning), { timeout: 30_000 }).toEqual([]);
  },
);
