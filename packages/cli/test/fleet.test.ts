import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { RIGHT, SHOP, SHOP_TEST, SUMS, shop, shopTests, TAKES_OFF, WRONG } from "#testing/shop.ts";
import { install } from "./run.ts";

test("the audit of a fresh clone and one of release 0.1.0 make one report, in each format", async () => {
  const waiver = { check_id: "gate.retry_added", owner: "lead", reason: "Slow disks", expires_at: "2031-01-01" };
  const project = await shop({
    [SHOP]: WRONG,
    [SHOP_TEST]: shopTests(SUMS),
    "_grimoire/standard/waivers.yaml": JSON.stringify({ waivers: [waiver, { ...waiver, status: "revoked" }] }),
  });
  project.write({ [SHOP]: RIGHT, [SHOP_TEST]: shopTests(SUMS, TAKES_OFF) });
  await project.prove("takes the discount off");
  const accepted = install(project).sh("grimoire task move T-1 --to review && grimoire task accept T-1 --by lead");
  expect(accepted.status, accepted.stdout).toBe(0);

  const clone = project.clone();
  const { sh, json } = install(clone);
  clone.write({ "../home/audits/old.json": readFileSync(new URL("./fixtures/audit-0.1.0.json", import.meta.url)) });
  sh("grimoire standard audit --file ../home/audits/new.json");
  const outside = { cwd: "../home" };
  const { status, result } = json(
    "fleet audits --max-age-days 36500 --expiring-days 36500 --file out/fleet.html --file out/fleet.md",
    outside,
  );

  expect(status).toBe(0);
  expect(result.grades).toMatchObject({ failed_before: 1, ungraded: 1, open: 1 });
  expect(result.waivers).toMatchObject([
    { project: "cart", waiver_id: "WVR-001", expires_at: "2030-01-15" },
    { project: "project", check_id: "gate.retry_added", approved_by: "lead" },
  ]);
  expect(result.mcp_servers).toEqual([{ name: "db", projects: 1, undeclared: 1 }]);
  for (const file of ["fleet.html", "fleet.md"]) expect(clone.read(`../home/out/${file}`)).toContain("2 of 2 projects");

  clone.remove("_grimoire-output/evidence/T-1/acceptance-record.md");
  sh("grimoire standard audit --json > ../home/audits/new.json");
  expect(sh("grimoire fleet audits/*.json --max-age-days 36500", outside)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("FAIL  fleet: 1 of 2"),
  });
  sh("grimoire standard audit --json > audits/none.json", outside);
  const { status: unread, stdout } = sh("grimoire fleet audits", outside);
  expect([unread, stdout]).toEqual([3, expect.stringContaining("audits/none.json: The audit could not be made")]);
  expect(json("fleet audits --file fleet.sarif", outside).result.error.message).toContain("no sarif format");
});

test("the report shows a gate that refused, and misses a repository that it expects", async () => {
  const project = await shop({}, { task: false });
  const { sh, json } = install(project);
  project.git("remote", "add", "origin", "https://ci:walrus@example.test/shop/api.git");
  project.write({ [SHOP]: WRONG, "../home/expected.txt": "# Ours\r\nshop/api\r\nshop/web\r\n" });
  expect(sh("grimoire gate").status).toBe(2);
  project.git("checkout", "--", SHOP);
  sh("grimoire standard audit --file ../home/audit.json");
  expect(project.read("../home/audit.json")).not.toContain("walrus");
  expect(json("fleet audit.json --expect expected.txt", { cwd: "../home" })).toMatchObject({
    status: 1,
    result: { missing: ["shop/web"], projects: [{ repository: "example.test/shop/api", gate: "fail", ok: false }] },
  });
});
