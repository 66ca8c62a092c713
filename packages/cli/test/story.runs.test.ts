import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { BUGGY, CART, FIXED, idsOf, RECORD } from "#testing/cart.ts";
import { sandbox } from "#testing/sandbox.ts";
import { checkGate } from "../../evaluate/src/index.ts";
import { verifyProfile } from "../../standard/src/index.ts";
import { install } from "./run.ts";

const PROFILES = ["starter", "controlled", "orchestrated", "governed", "production"];
const ADD = 'task add "Totals ignore discounts" -a "the discount is applied" --id T-1 --start';

function project(files = {}) {
  const made = sandbox({ ...CART, ...files }, { git: true });
  return { ...made, ...install(made) };
}

test.each(PROFILES)("on %s, a task goes from add to released with commands alone", async (profile) => {
  const { sh, json, write, options } = project({ "src/cart.js": BUGGY });
  const passes = (line, more = {}) => expect(sh(`grimoire ${line}`, more)).toMatchObject({ status: 0, stderr: "" });
  passes(`init --profile ${profile} --provider anthropic`);
  passes(ADD);

  const red = sh("grimoire standard gate check --strict");
  expect(red.status).toBe(2);
  expect(red.stdout).toMatch(/acceptance\.test_run_failed[\s\S]*applies the discount: .*6 == 4[\s\S]*Fix that/);
  write({ "src/cart.js": FIXED });
  expect(json("standard gate check --strict", { cwd: "src" })).toMatchObject({
    status: 0,
    result: { test_run: { ran: true } },
  });
  const again = json("standard gate check --strict");
  expect(again).toMatchObject({ status: 0, result: { test_run: { ran: false } } });
  expect(await checkGate({ ...options, strict: true })).toEqual(again.result);
  expect(json("standard verify")).toEqual({ status: 0, result: await verifyProfile(options) });

  passes('task prove T-1 AC-001 --test "applies the discount"');
  passes('task assert T-1 "The discount is subtracted" --proof src/cart.js:1');
  passes("task move T-1 --to review");
  passes("task accept T-1 --by test-user");
  if (profile === "production") {
    // Its threshold leaves no room for the fields that a new project has yet to fill in.
    expect(idsOf(json("task release T-1 --by test-user").result)).toContain("gate.compliance_score_missing");
    const fields = fillInWarnings(json("standard verify --task-id T-1").result, options.root);
    expect(fields).toBeLessThanOrEqual(10);
  }
  passes("task release T-1 --by test-user");
  expect(json("task show T-1").result.status).toBe("released");
});

/** Does what each warning's remedy says, and counts the fields. */
function fillInWarnings({ checks }, root) {
  const warnings = checks.filter(({ severity }) => severity === "warning");
  for (const { path, remedy } of warnings) {
    const label = /"(- [^"]+:)"/.exec(remedy)?.[1];
    const script = label
      ? `s/^${label}$/& as agreed/`
      : `s/^reviewed_on:.*/reviewed_on: ${new Date().toISOString().slice(0, 10)}/`;
    expect(label ?? remedy).toMatch(/^- |reviewed_on/);
    spawnSync("sed", ["-i.bak", script, path], { cwd: root });
  }
  return warnings.length;
}

test("init, then standard init with a profile, ends in a project of that profile", () => {
  const { sh, json } = project();
  expect(sh("grimoire init . -a minimal,agentic-standard && grimoire standard init . --profile governed").status).toBe(
    0,
  );
  expect(json("standard verify .")).toMatchObject({ status: 0, result: { profile: "governed" } });
  expect(json("standard gate check").status).toBe(0);
  sh("echo >> src/cart.js");
  expect(json("standard gate check")).toMatchObject({ status: 1, result: { missing: ["test_run"] } });
});

describe("a remedy that is a command, run as printed from anywhere, clears its finding", () => {
  const STANDARD = "_grimoire/standard";
  const GATE = "standard gate check --target-state review";
  test.each([
    ["artifact.missing", "standard verify", (made) => made.remove(`${STANDARD}/tool-registry.yaml`)],
    ["artifact.missing", "standard verify", (made) => made.remove(`${STANDARD}/standard-profile.yaml`)],
    ["artifact.missing", "standard verify", (made) => made.remove(RECORD)],
    ["firewall.artifact_missing", "standard verify", () => {}],
    [
      "manifest.project_missing",
      "standard verify",
      (made) => made.edit(`${STANDARD}/standard-profile.yaml`, /^project:.*\n/m, ""),
    ],
    [
      "board.ledger_mismatch",
      "standard verify",
      (made) => made.edit(`${STANDARD}/task-board.yaml`, "status: in_progress", "status: ready"),
    ],
    [
      "mediation.server_undeclared",
      "standard verify",
      (made) => made.write({ ".mcp.json": '{"mcpServers":{"it\'s":{}}}' }),
    ],
    ["gate.task_board_missing", GATE, (made) => made.remove(`${STANDARD}/task-board.yaml`)],
    ["gate.memory_policy_missing", GATE, (made) => made.remove(`${STANDARD}/memory-policy.yaml`)],
    ["gate.context_bundle_missing", GATE, (made) => made.remove("_grimoire-output/context")],
    ["yaml.empty", GATE, (made) => made.write({ "_grimoire-output/decisions/T-1/decision-trace.yaml": "" })],
    ["gate.test_run_missing", GATE, () => {}],
    ["acceptance.criterion_unproven", `${GATE} --strict`, () => {}],
    ["acceptance.test_run_stale", GATE, (made) => made.sh("grimoire standard gate run-tests && echo more > notes.txt")],
  ])("%s, from %s", (id, command, cause) => {
    const made = project();
    made.sh(`grimoire init --profile governed && grimoire ${ADD}`);
    cause(made);
    const found = () => made.json(command).result.checks.find((check) => check.id === id);
    made.sh(found().remedy.replace("<part of a test name>", "discount"), { cwd: "../home" });
    expect(found()).toBeUndefined();
  });
});

describe("bad input gets one message, and valid JSON in JSON mode", () => {
  test.each([
    ["standard gate check --task-id T-9", "unknown_task"],
    ["standard task scaffold --task-id T-9", "unknown_task"],
    ["standard gate check --target-state done", "unknown_state"],
    ["standard verify --profile gold", "unknown_profile"],
    ["standard verify ../home", "not_enrolled"],
    ["standard verify ./absent", "root_not_found"],
    ["standard verify --no-such-flag", "usage"],
    ["task add Untested", "usage"],
    ["explain nothing", "unknown_check"],
  ])("%s", (line, code) => {
    const { sh, git, commit } = project();
    sh("grimoire init");
    commit();
    const text = sh(`grimoire ${line}`);
    expect(text).toMatchObject({ status: 3, stdout: "", stderr: expect.stringMatching(/^error {2}.*\n.*\n$/) });
    for (const asked of [`-o json ${line}`, `${line} --output=json`]) {
      const error = { code, message: expect.any(String), remedy: expect.any(String) };
      expect(JSON.parse(sh(`grimoire ${asked}`).stdout)).toEqual({ ok: false, error });
    }
    expect(git("status", "--porcelain")).toBe("");
  });
});

test("a user's text cannot steer the terminal", () => {
  const made = project();
  made.sh("grimoire init --profile orchestrated");
  made.edit("_grimoire/standard/task-board.yaml", /$/, '  - {task_id: X, title: "a\\e[2Jb", status: ready}\n');
  expect(made.sh("grimoire task show X").stdout).toContain("a\uFFFD[2Jb");
});

test("twenty commands at once lose nothing, and a dead holder's lock is taken over", () => {
  const { sh, json, exists } = project();
  sh(`grimoire init --profile orchestrated && grimoire ${ADD}`);
  const lock = "_grimoire-output/.runs/project.lock";
  sh(`mkdir ${lock} && touch -t 200001010000 ${lock} && grimoire task add First -a x`);
  const each =
    'grimoire task add "Task $n" -a x --id "N-$n" & grimoire task assert T-1 "Claim $n" --proof src/cart.js &';
  expect(sh(`for n in 0 1 2 3 4 5 6 7 8 9; do ${each} done; wait`).stderr).toBe("");

  expect(json("task list").result.count).toBe(13);
  expect(new Set(sh("cat _grimoire-output/evidence/T-1/claim-ledger.md").stdout.match(/^\| CL-\d+/gm)).size).toBe(10);
  expect(json("standard verify").status).toBe(0);
  expect(exists(lock)).toBe(false);
});

test("a remedy names its project, except in text that is printed in the project's own folder", () => {
  const { sh, json, root } = project();
  sh(`grimoire init --strict && grimoire ${ADD}`);
  const flag = ` --project-root ${root}`;
  const { remedy } = json("gate").result.checks.find((check) => check.remedy.includes(flag));
  expect(sh("grimoire gate", { cwd: "src" }).stdout).toContain(`${remedy}\n`);
  expect(sh("grimoire gate").stdout).toContain(`${remedy.replace(flag, "")}\n`);
});
