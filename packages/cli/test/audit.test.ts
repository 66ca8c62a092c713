import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { enrolled } from "#testing/enrolled.ts";
import { sandbox } from "#testing/sandbox.ts";
import { DIST, install } from "./run.ts";

const TOOLS = "_grimoire/standard/tool-registry.yaml";

test("score says what to mend, and fix mends it only when asked", async () => {
  const project = await enrolled("controlled");
  const { sh, json } = install(project);
  project.remove(TOOLS);

  const score = sh("grimoire standard score");
  expect(score.status).toBe(1);
  expect(score.stdout).toMatch(/raise it most:[\s\S]*artifact\.missing[\s\S]*FAIL {2}score, controlled: \d+ of 100/);
  expect(sh("grimoire standard fix").stdout).toContain(`would write  ${TOOLS}`);
  expect(json("standard fix --apply --dry-run")).toMatchObject({ status: 3, result: { error: { code: "usage" } } });
  expect(project.exists(TOOLS)).toBe(false);

  expect(json("standard fix --apply")).toMatchObject({ status: 0, result: { written: [TOOLS] } });
  expect(json("standard score")).toMatchObject({ status: 0, result: { ok: true, status: "pass" } });
});

test("traceability adds verdicts only when given a project", async () => {
  const { sh } = install(await enrolled("starter"));
  expect(sh("grimoire standard traceability").stdout).toMatch(
    /governed \(N4\), .*covered, 5 not in the profile, 0 gaps/,
  );
  expect(sh("grimoire standard traceability .").stdout).toMatch(/mission_ledger +ok +ORC-001[\s\S]*\d+ verified/);
});

test("patterns can be browsed before enrolling", () => {
  const { sh, json } = install(sandbox());
  expect(sh("grimoire standard pattern list -c security").stdout).toMatch(
    /tool-mediation-gate +security +governed +enforced/,
  );
  expect(sh("grimoire standard pattern show workspace-isolation").stdout).toContain("--pattern workspace-isolation");
  expect(json("standard pattern show nope")).toMatchObject({
    status: 3,
    result: { error: { code: "unknown_pattern" } },
  });
});

test("upstream has an exit code for each state", async () => {
  const norm = sandbox({}, { git: true });
  const advertisement = norm.git("upload-pack", "--stateless-rpc", "--advertise-refs", ".");
  const server = createServer(({ url }, response) => {
    if (url?.startsWith("/silent")) return;
    response.setHeader("content-type", "application/x-git-upload-pack-advertisement");
    response.end(`001e# service=git-upload-pack\n0000${advertisement}`);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  async function exitWith(commit: string, path: string, seconds = "60") {
    norm.write({ "map.yaml": JSON.stringify({ metadata: { upstream_standard: { commit } } }) });
    const flags = ["--profile-map", "map.yaml", "--remote", origin + path, "--timeout", seconds];
    const child = execFile(process.execPath, [`${DIST}/grimoire.cjs`, "standard", "upstream", ...flags], {
      cwd: norm.root,
      env: norm.env,
    });
    return (await once(child, "exit"))[0];
  }
  const head = norm.git("rev-parse", "HEAD");
  expect(await exitWith(head, "/norm.git")).toBe(0);
  expect(await exitWith("", "/norm.git")).toBe(1);
  expect(await exitWith("0".repeat(40), "/norm.git")).toBe(2);
  expect(await exitWith(head, "/silent.git", "0.3")).toBe(3);
});
