import { spawn } from "node:child_process";
import { once } from "node:events";
import { describe, expect, onTestFinished, test } from "vitest";
import { KINDS } from "#testing/kinds.ts";
import { sandboxed } from "#testing/trees.ts";
import { portsByLsof } from "./servers.ts";

async function serveIn(cwd) {
  const script = 'const it = net.createServer().listen(0, "127.0.0.1", () => console.log(String(it.address().port)))';
  const server = spawn("node", ["-e", script], { cwd });
  onTestFinished(() => void server.kill());
  return `${await once(server.stdout, "data")}`.trim();
}

describe.each(KINDS)("under the %s", (kind) => {
  test.each([
    { startedIn: "root", isMentioned: true, leaks: true },
    { startedIn: "root", isMentioned: false, leaks: false },
    { startedIn: "home", isMentioned: true, leaks: false },
  ])(
    "a server started in $startedIn, mentioned: $isMentioned, is a leak: $leaks",
    async ({ startedIn, isMentioned, leaks }) => {
      const project = sandboxed(kind);
      const port = await serveIn(project[startedIn]);
      if (isMentioned) project.write({ "settings.js": `url: "http://localhost:${port}"` });
      const [own, machine] = await project.open((box) => Promise.all([box.leak("own"), box.leak("machine")]));
      expect(machine).toEqual(leaks ? expect.stringContaining(`port ${port}`) : undefined);
      expect(own).toEqual(kind === "copy" ? machine : undefined);
    },
  );
});

// `.ci/sandbox` installs lsof.
test.runIf(process.env.GRIMOIRE_KINDS)(
  "lsof finds the servers of a folder, where there is no /proc to ask",
  async () => {
    const { root, home } = sandboxed("copy");
    const [port] = await Promise.all([serveIn(root), serveIn(home)]);
    expect(portsByLsof(root)).toEqual([port]);
  },
);
