// For the tests of runners.
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { describeFailures, runSuite, type SuiteRun } from "@grimoire/examine/internal";
import { sandbox } from "./sandbox.ts";

/** Each test as its outcome and its name. */
export const outcomes = ({ tests }: Pick<SuiteRun, "tests">) =>
  tests.map(({ name, outcome, retried }) => `${retried ? "flaky" : outcome.status} ${name}`);

/** The kind of each failure, by the test's last title. */
export const kinds = ({ tests }: Pick<SuiteRun, "tests">) =>
  Object.fromEntries(tests.flatMap(({ id, outcome }) => ("kind" in outcome ? [[id.titles.at(-1), outcome.kind]] : [])));

export const failureOf = ({ failures }: Pick<SuiteRun, "failures">) => describeFailures(failures);

/** Runs a command in which `program` is a stand-in that notes its arguments and replays captured output. */
export async function replay(program: string, command: string, output: string, exitCode: number) {
  const { root, env, read } = sandbox({
    output,
    [`bin/${program}`]: `#!/bin/sh\necho "$@" >arguments\ncat output\nexit ${exitCode}\n`,
  });
  chmodSync(join(root, "bin", program), 0o755);
  const run = await runSuite({ root, command, env: { ...env, PATH: `${root}/bin:${env.PATH}` }, timeoutMs: 150_000 });
  return { ...run, arguments: read("arguments").trim() };
}
