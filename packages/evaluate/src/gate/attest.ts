import { resolve } from "node:path";
import { failure, statusOf } from "@grimoire/base";
import { startFrom, usualStart } from "@grimoire/examine/internal";
import { type GateReport, publicKey, signAttestation } from "@grimoire/standard";
import type { Project } from "@grimoire/standard/internal/project";
import { findTask } from "@grimoire/standard/internal/tasks";
import { type Commit, checkedOutCommit, requireClean, requireUnchanged } from "../change/commit.ts";
import { type GateOptions, gate, requestOf } from "./gate.ts";
import { statementOf } from "./statement.ts";

/** Only a pull request's gate is attested: it believes no recorded run, and refuses a weakened policy. */
export async function gateAndAttest(project: Project, file: string, options: GateOptions): Promise<GateReport> {
  if (options.run === false || options.targetState !== undefined) {
    const message = "With --attest the tests always run, and each task is judged in its own state.";
    throw failure("usage", message, "Leave out --no-run and --target-state.");
  }
  if (statusOf(resolve(file))?.isDirectory()) {
    throw failure("usage", `--attest takes a file, and "${file}" is a folder.`, "Name one, such as gate.intoto.json.");
  }
  // A key that cannot be had must cost no test run.
  publicKey(project);
  const commit = await checkedOutCommit(project);
  await requireClean(project, commit, file);

  const report = await gate(project, requestOf(project, { ...options, base: await baseOf(project, commit, options) }));
  await requireUnchanged(project, commit, file);
  options.signal?.throwIfAborted();

  const statement = statementOf(project, commit, report, options.allowPolicyChange ?? false);
  const { home, env } = project;
  return { ...report, attestation: await signAttestation({ file, commit: commit.id, statement, home, env }) };
}

/** Compared with itself, a commit that its pull request's gate refused would pass once it is pushed to the main branch. */
async function baseOf(project: Project, { id, parent }: Commit, { base, taskId }: GateOptions): Promise<string> {
  const ref = base ?? (await usualStart(project, { claimedAt: findTask(project, taskId).claim?.commit })) ?? id;
  return (await startFrom(project, ref)) === id ? (parent ?? id) : ref;
}
