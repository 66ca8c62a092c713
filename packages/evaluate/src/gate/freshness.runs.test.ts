import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { idsOf, testCommand } from "#testing/cart.ts";
import { sandbox } from "#testing/sandbox.ts";
import { checkGate } from "../index.ts";

/** A repository whose suite is a shell script. It counts its runs in the home folder, which a sandbox keeps to itself. */
function repository(suite, files = {}) {
  const script = `echo run >> ~/runs\n${suite}\n`;
  const project = sandbox(
    { ...testCommand("sh suite.sh"), "suite.sh": script, "src/a.js": "good", ...files },
    { git: true },
  );
  project.write({ "work.txt": "" });
  return {
    ...project,
    gate: (more = {}) => checkGate({ ...project.options, strict: true, ...more }),
    runs: () => project.read("../home/runs").trim().split("\n").length,
  };
}

/** The suite waits for someone else, who writes each text in one run. */
async function editedMeanwhile(texts) {
  const project = repository(
    "grep -q good src/a.js || exit 1\nif [ -e ~/waits ]; then touch ~/ready; while [ -e ~/ready ]; do sleep 0.05; done; fi",
  );
  project.write({ "../home/waits": "" });
  const gate = project.gate();
  for (const [at, text] of texts.entries()) {
    while (!project.exists("../home/ready")) await sleep(20);
    for (const one of [text].flat()) project.write({ "src/a.js": one });
    if (at === texts.length - 1) project.remove("../home/waits");
    project.remove("../home/ready");
  }
  return { ...project, report: await gate };
}

test("source that is edited while the tests run is tested again", async () => {
  const { report } = await editedMeanwhile(["bad"]);
  expect(idsOf(report)).toEqual(["acceptance.test_run_failed"]);
});

test("an edit that is undone before the tests end has them run again too", async () => {
  const { report, runs } = await editedMeanwhile([["other", "good"]]);
  expect([report.verdict, runs()]).toEqual(["pass", 2]);
});

test("source that is edited during every run leaves it stale", async () => {
  const { report, options } = await editedMeanwhile(["good, and more", "bad"]);
  expect(report.checks).toContainEqual(
    expect.objectContaining({ message: "The green run is stale: src/a.js changed since." }),
  );
  for (const one of [report, await checkGate(options)]) expect(idsOf(one)).toEqual(["gate.test_run_missing"]);
});

test.each([
  ["a report that differs each time", "echo $$ > report.json", {}],
  ["a file with a new name each time", "mkdir -p shots; touch shots/$$.png", {}],
  ["a lock file, once", "[ -e deps.lock ] || echo 1 > deps.lock", {}],
  ["tracked code, the same each time", "echo same > src/made.js", { "src/made.js": "same\n" }],
  ["tracked code that differs each time", "echo // $$ > src/made.js", { "src/made.js": "" }],
])("a suite that writes %s passes, and from then on runs once", async (_, suite, files) => {
  const project = repository(suite, files);
  expect((await project.gate()).verdict).toBe("pass");
  expect((await project.gate()).test_run.reason).toBe("fresh_run");
  const before = project.runs();
  project.write({ "src/a.js": "still good" });
  expect([(await project.gate()).verdict, project.runs() - before]).toEqual(["pass", 1]);
});

test("when a sibling package of a monorepo breaks, the tests run again", async () => {
  const { "project-context.yaml": settings } = testCommand("grep -q good ../lib/a.js", "tests:\n  ignore: [notes]\n");
  const project = sandbox({ "app/project-context.yaml": settings, "lib/a.js": "good" }, { git: true });
  const options = { ...project.options, root: `${project.root}/app` };
  await checkGate({ ...options, strict: true });
  project.write({ "app/notes/a.txt": "" });
  expect((await checkGate({ ...options, strict: true })).test_run.reason).toBe("fresh_run");
  project.write({ "lib/a.js": "bad" });
  expect(idsOf(await checkGate(options))).toEqual(["gate.test_run_missing"]);
  expect(idsOf(await checkGate({ ...options, strict: true }))).toEqual(["acceptance.test_run_failed"]);
});
