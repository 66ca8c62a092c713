// The tests of this folder need other languages' runners on the PATH. `.ci/toolchains` installs them, and runs these.
import { tmpdir } from "node:os";
import { join } from "node:path";
import { examineChange } from "@grimoire/evaluate";
import { projectAt } from "@grimoire/standard/internal/project";
import { expect } from "vitest";
import { sandbox } from "#testing/sandbox.ts";
import { knownCommand } from "../../src/runners/options.ts";
import { outcomeOf } from "../../src/runners/outcome.ts";
import { runOnce } from "../../src/runners/steady.ts";

export function repository(files) {
  const project = sandbox(files, { git: true });
  Object.assign(project.env, {
    GOCACHE: join(tmpdir(), "grimoire-test-go-cache"),
    GOTOOLCHAIN: "local",
    CARGO_NET_OFFLINE: "true",
    UV_OFFLINE: "1",
    DO_NOT_TRACK: "1",
    NX_NO_CLOUD: "true",
    TURBO_NO_UPDATE_NOTIFIER: "1",
    VIRTUALENV_NO_PERIODIC_UPDATE: "1",
    // Java takes its home from the system, not from HOME.
    JAVA_TOOL_OPTIONS: `-Duser.home=${project.home}`,
  });

  /** The record of one run, by default of the detected command, with each test as its outcome and its name. */
  async function run(command) {
    const opened = projectAt(project.root, project.options);
    const line = command ?? knownCommand(opened);
    const record = outcomeOf(opened, await runOnce(opened, line, {}), { command: line });
    const named = Object.entries(record.tests ?? {}).flatMap(([outcome, names]) =>
      names.map((name) => `${record.flaky?.includes(name) ? "flaky" : outcome} ${name}`),
    );
    return { ...record, named };
  }

  async function examine(command) {
    const { new_tests, old_tests, cause, test_run } = await examineChange({ ...project.options, command });
    expect([test_run.cause, cause]).toEqual([undefined, undefined]);
    const own = (name) => name.split(/ > |::/).at(-1);
    return Object.fromEntries(
      [...new_tests, ...old_tests].map(({ name, grade, status }) => [own(name), grade ?? status]),
    );
  }
  return { ...project, run, examine };
}
