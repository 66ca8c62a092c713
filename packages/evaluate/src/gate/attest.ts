import { resolve } from "node:path";
import { failure, statusOf } from "@grimoire/base";
import { defaultBranch, startFrom, usualStart } from "@grimoire/examine/internal";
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

  const request = requestOf(project, { ...options, base: await baseOf(project, commit, options) });
  const report = await gate(project, request);
  await requireUnchanged(project, commit, file);
  options.signal?.throwIfAborted();

  const statement = statementOf(project, commit, report, request.pullRequest);
  const { home, env } = project;
  return { ...report, attestation: await signAttestation({ file, commit: commit.id, statement, home, env }) };
}

/**
 * No base is guessed for a commit of the default branch: whichever was chosen, a refused commit could lie just before
 * it. Only a repository's first commit is compared with itself.
 */
async function baseOf(project: Project, { id, parent }: Commit, { base, taskId }: GateOptions): Promise<string> {
  if (!parent) return base ?? id;
  const isGuessable = base === undefined && !(await defaultBranch(project))?.isCurrent;
  const ref = isGuessable ? await usualStart(project, { claimedAt: findTask(project, taskId).claim?.commit }) : base;
  if (ref !== undefined && (await startFrom(project, ref)) !== id) return ref;
  throw failure(
    "unknown_base",
    `Nothing is attested: ${base === undefined ? "on the default branch, git cannot tell where the change starts" : `"${base}" holds this commit already`}.`,
    "Give --base the last commit that you verified or deployed.",
  );
}
