import { expect, test } from "vitest";
import { sandbox } from "#testing/sandbox.ts";
import { install } from "./run.ts";

function monorepo(...folders) {
  const project = sandbox(Object.fromEntries(folders.map((folder) => [`${folder}/a.txt`, "a"])), { git: true });
  const cli = install(project);
  for (const folder of folders) cli.sh(`grimoire standard init ${folder}`);
  return { ...project, ...cli };
}

test("one run writes several formats, prints its verdict, and keeps its exit code", () => {
  const { sh, read, write } = monorepo("apps/api");
  write({ "apps/api/project-context.yaml": "needs: { commands: { test-runner: exit 1 } }\n" });
  const files = "--format github --file out/gate.txt --file out/gate.sarif --file out/gate.html --file out/gate.json";
  const { status, stdout } = sh(`grimoire standard gate check --strict ${files}`, { cwd: "apps/api" });

  expect([status, stdout]).toEqual([2, expect.stringMatching(/FAIL {2}gate: 1 error/)]);
  expect(read("apps/api/out/gate.txt")).toMatch(
    /^FAIL {2}The tests are not green.*\n::error file=apps\/api\/_grimoire\//,
  );
  expect(read("apps/api/out/gate.sarif")).toContain('"id": "grimoire/gate-check/apps/api/"');
  expect(read("apps/api/out/gate.html")).toMatch(/The tests are not green[\s\S]*id="decisions"[\s\S]*id="diff"/);
  expect(JSON.parse(read("apps/api/out/gate.json")).ok).toBe(false);
});

test("a format after a file that tells its own is a report of its own, in gate and examine alike", () => {
  const project = sandbox({ "package.json": '{ "scripts": { "test": "node a.js" } }', "a.js": "" }, { git: true });
  project.write({ "b.js": "exports.isInside = (zone) => zone.isOpen;\n" });
  for (const command of ["gate", "examine"]) {
    const files = ["sarif", "html", "md", "xml"].map((ending) => `../home/${command}.${ending}`);
    const { stdout } = install(project).sh(`grimoire ${command} --file ${files.join(" --file ")} --format github`);
    expect(stdout).toMatch(/^REVIEW {2}`isInside` has no test\.\n::warning file=b\.js,line=1,/);
    for (const file of files) expect(project.read(file)).toMatch(/review.*isInside.{1,8} has no test/is);
  }
});

test("a format without a file takes the place of the text and of JSON", () => {
  const { sh, json } = monorepo("api");
  expect(sh("grimoire standard verify api --format junit").stdout).toMatch(/^<\?xml[\s\S]*<\/testsuites>\n$/);
  expect(sh("grimoire standard audit api --markdown -o json").stdout).toMatch(
    /^## Grimoire audit: PASS[\s\S]*### Score[\s\S]*### Tasks[\s\S]*### Traceability[\s\S]*mission-brief\.md/,
  );
  expect(sh("grimoire standard audit api").stdout).toMatch(/Score +\d+ of 100[\s\S]*PASS {2}audit, starter/);
  expect(json("standard audit api --file api.md").result.schema).toBe("grimoire.standard-audit/v1");
});

test("several roots exit with the worst of their codes", () => {
  const { sh, json, remove } = monorepo("api", "web");
  expect(json("standard verify --recursive")).toMatchObject({ status: 0, result: { projects: [{}, {}] } });
  remove("web/_grimoire/standard/mission-brief.md");
  expect(sh("grimoire standard verify api web").status).toBe(1);
  expect(sh("grimoire standard audit web").status).toBe(1);
  const { status, stdout } = sh("grimoire standard verify gone api web");
  expect([status, stdout]).toEqual([
    3,
    expect.stringMatching(/gone +not judged.*\napi +starter +pass.*\nweb +starter +fail/),
  ]);
});

test.each([
  ["--format pdf", "Allowed choices"],
  ["--file report.txt", "does not tell its format"],
  ["--format github --file a.sarif", "a.sarif would hold the github format"],
  ["--format sarif --format junit", "Two reports would go to stdout"],
  ["--file a.md --file ./a.md", "Two reports would go to"],
])("%s is refused before any work", (flags, cause) => {
  const { status, stderr } = install(sandbox()).sh(`grimoire standard gate check --strict ${flags}`);
  expect([status, stderr]).toEqual([3, expect.stringContaining(cause)]);
});
