import { join } from "node:path";
import { expect, test } from "vitest";
import { sandbox } from "#testing/sandbox.ts";
import { formatFleet } from "../reports/fleet/format.ts";
import { combineAudits } from "./fleet.ts";

const NOW = "2030-01-10T12:00:00.000Z";
const finding = (id, severity, message = id) => ({ id, severity, message });
const server = (name, declared, disabled = false) => ({ name, declared, disabled });
const waiver = (expires_at) => ({ waiver_id: "W", check_id: "a.b", approved_by: "lead", reason: "Soon", expires_at });
const withCriteria = (...criteria) => ({ tasks: [{ criteria }] });

const audit = (project, more = {}) =>
  JSON.stringify({
    ...{ schema: "grimoire.standard-audit/v1", ok: true, project, profile: "starter", generated_at: NOW },
    ...{ error_count: 0, warning_count: 0, score: { score: 100, status: "pass" } },
    ...{ checks: [], tasks: [], mcp: { servers: [], unreadable: [] }, ...more },
  });

function combine(files, more = {}) {
  const { root } = sandbox(files);
  return combineAudits({ audits: [root], now: () => new Date(NOW), ...more });
}

test("it counts projects, profiles, findings and servers, and puts what fails first", async () => {
  const report = await combine({
    "a.json": audit("api", {
      checks: [finding("acme.owner", "warning"), finding("acme.owner", "warning"), finding("note.only", "info")],
      score: { score: 61, status: "warn" },
      mcp: { servers: [server("db", true), server("db", false), server("old", false, true)], unreadable: [] },
    }),
    "b.json": audit("web", {
      ...{ ok: false, profile: "acme", score: { score: 70, status: "fail" } },
      checks: [finding("rare.one", "warning"), finding("acme.owner", "error", "No owner.")],
      mcp: { servers: [server("db", true)], unreadable: [{}] },
    }),
    "c.json": audit("sdk", { mcp: null }),
    "d.json": audit("cli"),
  });
  expect(report).toMatchObject({ ok: false, passed: 3, failed: 1, median_score: 85, unreadable: [] });
  expect(report.projects.map(({ project, mcp_complete }) => `${project} ${mcp_complete}`)).toEqual([
    "web false",
    "api true",
    "cli true",
    "sdk false",
  ]);
  expect(report.profiles).toEqual([
    { profile: "starter", projects: 3, passed: 3 },
    { profile: "acme", projects: 1, passed: 0 },
  ]);
  expect(report.findings).toEqual([
    { id: "acme.owner", severity: "error", projects: 2, count: 3, example: "No owner." },
    { id: "rare.one", severity: "warning", projects: 1, count: 1, example: "rare.one" },
  ]);
  expect(report.mcp_servers).toEqual([{ name: "db", projects: 2, undeclared: 1 }]);
  for (const format of ["markdown", "html"]) {
    expect(formatFleet(report, { format })).toMatch(/3 of 4 projects pass.*No owner.*In 2 projects, some could not/s);
  }
});

test.each([
  ["proven", "failed_before", "failed_before", 1],
  ["proven", "manual", "manual", 0],
  ["proven", undefined, "ungraded", 0],
  ["proven", "of_a_later_release", "ungraded", 0],
  ["unconfirmed", "failed_before", "unconfirmed", 0],
  ["unconfirmed", "manual", "unconfirmed", 0],
  ["unconfirmed", "hollow", "hollow", 0],
  ["failed", "failed_before", "open", 0],
])("a criterion that is %s and graded %s counts as %s", async (verdict, grade, worth, proven) => {
  const tasks = withCriteria({ verdict, grade });
  const report = await combine({ "a.json": audit("api", tasks), "b.json": audit("web", tasks) });
  expect(report).toMatchObject({ criteria: 2, proven: proven * 2, grades: { [worth]: 2 } });
  expect(report.projects[0]).toMatchObject({ criteria: 1, proven });
});

test("a waiver is listed from the given number of days before its last one, and after", async () => {
  const dates = ["2030-02-10", "2030-02-09", "2030-01-10", "2030-01-09", "next spring"];
  const files = { "a.json": audit("api", { waivers: dates.map(waiver) }) };
  const daysLeft = async (more) => (await combine(files, more)).waivers.map(({ days_left }) => days_left);
  expect(await daysLeft()).toEqual([-1, 0, 30]);
  expect(await daysLeft({ expiringDays: 0 })).toEqual([-1, 0]);
});

test("an audit is read however it was saved, and once however it is named", async () => {
  const text = (repository) =>
    `\uFEFF${JSON.stringify(JSON.parse(audit("café", { repository })), null, 2)}\n`.replaceAll("\n", "\r\n");
  const { root } = sandbox({
    "a/audit.json": text("example.test/a"),
    "a/gate-1.intoto.json": "{}",
    "b/AUDIT.JSON": Buffer.from(text("example.test/b"), "utf16le"),
  });
  const report = await combineAudits({
    audits: [root, join(root, "a/audit.json"), `${root}/b/../b`],
    now: () => new Date(NOW),
  });
  expect(report).toMatchObject({ ok: true, superseded: [], projects: [{ project: "café" }, { project: "café" }] });
  expect(formatFleet(report, { format: "markdown" })).toContain(`café (${join(root, "a/audit.json")})`);
});

test.each([
  ["empty", ""],
  ["cut short", audit("api").slice(0, 90)],
  ["does not start as JSON", `> npm run audit\n${audit("api")}`],
  ["not UTF-8", Buffer.from(audit("café"), "latin1")],
  ["grimoire.standard-verify/v1, not", audit("api", { schema: "grimoire.standard-verify/v1" })],
  ["It is not what", "[]"],
  ["could not be made: Not enrolled.", JSON.stringify({ ok: false, error: { message: "Not enrolled." } })],
  ["damaged at /score/status", audit("api", { score: { score: 1 } })],
])("a file is reported as %s, fails the report, and hides no other", async (cause, text) => {
  const report = await combine({ "bad.json": text, "good.json": audit("web") });
  expect(report).toMatchObject({ ok: false, passed: 1, unreadable: [{ message: expect.stringContaining(cause) }] });
  for (const format of ["markdown", "html"]) expect(formatFleet(report, { format })).toMatch(/FAIL.*bad\.json/s);
});

test("nothing to read is never a pass", async () => {
  expect(await combine({})).toMatchObject({ ok: false, median_score: null, unreadable: [{}] });
  expect(formatFleet(await combine({}), { format: "html" })).not.toMatch(/NaN|undefined/);
  expect((await combine({}, { audits: ["no-such.json"] })).unreadable[0].message).toBe("There is no such file.");
  await expect(combine({}, { audits: [] })).rejects.toMatchObject({ code: "usage" });
  await expect(combine({}, { expiringDays: Number.NaN })).rejects.toMatchObject({ code: "usage" });
  await expect(combine({ "a.json": audit("a") }, { signal: AbortSignal.abort() })).rejects.toThrow("aborted");
});

test("a project's words stay text, and the Markdown of a large fleet fits a comment", async () => {
  const words = "<img src=x> @all | [link](x)";
  const more = {
    profile: words,
    checks: [finding(words, "warning")],
    waivers: [{ ...waiver("2030-01-11"), reason: words }],
  };
  const files = Array.from({ length: 600 }, (_, index) => [`${index}.json`, audit(`${words} ${index}`, more)]);
  const report = await combine(Object.fromEntries(files));
  expect(formatFleet(report, { format: "html" })).not.toContain("<img");
  const markdown = formatFleet(report, { format: "markdown" });
  expect(markdown.replace(/`[^`\n]+`/g, "")).not.toMatch(/(?<!\\)<img|@all|(?<!\\)\[link/);
  expect(markdown.length).toBeLessThan(65_536);
  expect(markdown).toMatch(/… and \d+ more/);
});

const inEachFormat = (report) => ["markdown", "html"].map((format) => formatFleet(report, { format }));

test.each([
  ["2025-01-10T12:00:00.000Z", {}, true],
  ["2029-12-12T12:00:00.000Z", {}, false],
  ["2029-12-12T12:00:00.000Z", { maxAgeDays: 7 }, true],
  ["2031-01-01T00:00:00.000Z", {}, true],
  ["last week", {}, true],
])("an audit of %s, with %j, is stale: %s", async (generated_at, options, stale) => {
  const report = await combine({ "a.json": audit("api", { generated_at }) }, options);
  expect(report).toMatchObject({ ok: !stale, passed: Number(!stale), projects: [{ stale }] });
  for (const page of inEachFormat(report)) expect(/[*>]stale[*<]/.test(page)).toBe(stale);
});

test("a project counts once, by its latest audit, and by the one that fails if there are two", async () => {
  const earlier = { generated_at: "2030-01-09T12:00:00.000Z" };
  const report = await combine({
    "api-1.json": audit("api"),
    "api-2.json": audit("api"),
    "sdk-1.json": audit("sdk"),
    "sdk-2.json": audit("sdk", { ok: false }),
    "web-1.json": audit("web", { repository: "example.test/web", project_root: "/a", ok: false, ...earlier }),
    "web-2.json": audit("site", { repository: "example.test/web", project_root: "/b" }),
  });
  expect(report.projects.map(({ project, ok }) => `${project} ${ok}`)).toEqual(["sdk false", "api true", "site true"]);
  expect(report.superseded).toHaveLength(3);
});

test("an empty folder and an expected name without an audit are missing", async () => {
  const files = {
    "api/audit-1.json": audit("the API", { repository: "example.test/shop/api" }),
    "api/logs/gate.log": "",
    "sarif/gate.sarif": "",
    "web/gate.log": "",
  };
  const report = await combine(files, { expected: ["shop/api", "the API", "shop/sdk"] });
  expect(report).toMatchObject({ ok: false, passed: 1, missing: ["shop/sdk", expect.stringMatching(/web$/)] });
  for (const page of inEachFormat(report)) expect(page).toMatch(/1 of 3 projects passes; 2 missing.*shop\/sdk/s);
});

test.each([
  ["fail", false],
  ["review", true],
])("a last gate of %s is shown, and the project passes: %s", async (verdict, ok) => {
  const report = await combine({ "a.json": audit("api", { gate: { verdict, commit: null } }) });
  expect(report).toMatchObject({ ok, projects: [{ gate: verdict, ok }] });
  for (const page of inEachFormat(report)) expect(page).toMatch(new RegExp(`Last gate.*[ >]${verdict}[ <]`, "s"));
});

test("audits may be given as data", async () => {
  const report = await combine({}, { audits: [JSON.parse(audit("api")), { ok: true }] });
  expect(report).toMatchObject({ projects: [{ source: "audits[0]" }], unreadable: [{ source: "audits[1]" }] });
});
