// Gates each root, then verifies those that are enrolled. This step runs the project's code, so it has no token.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Approval } from "./approval.ts";
import { annotate, type JobEvent, variable, withoutCommands } from "./job.ts";
import { withOverlay } from "./overlay.ts";

const CLI = fileURLToPath(new URL("grimoire.cjs", import.meta.url));

/** Through these, a test that tries out a workflow's script would write into this job. */
const WITHHELD = /^(?:GITHUB_(?:STEP_SUMMARY|OUTPUT|ENV|PATH|STATE)|APPROVAL)$/;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !WITHHELD.test(name)));

export interface Judged {
  /** Of its files: `gate-1`, `verify`. */
  name: string;
  verdict: "pass" | "fail" | "error";
  markdown: string;
}

interface Judging {
  roots: readonly string[];
  event: JobEvent;
  approval: Approval;
  /** The folder to write to. */
  reports: string;
}

export async function judgeRoots({ roots, event, approval, reports }: Judging): Promise<Judged[]> {
  const branch = event.pull_request?.base.ref;
  const base = variable("INPUT_BASE") || (branch && `refs/remotes/origin/${branch}`) || event.merge_group?.base_sha;
  const gate = [
    "gate",
    ...(base ? [`--base=${base}`] : []),
    ...(approval.by ? [`--approved-by=${approval.by}`] : []),
    ...(approval.allowsPolicyChange ? ["--allow-policy-change"] : []),
  ];

  const judged: Judged[] = [];
  await withOverlay(async () => {
    for (const [index, root] of roots.entries()) {
      const name = `gate-${index + 1}`;
      const attest = variable("INPUT_ATTEST") === "true" ? [`--attest=${join(reports, name)}.intoto.json`] : [];
      judged.push(await judge(reports, name, [...gate, ...attest], [root]));
    }
  });
  const enrolled = roots.filter((root, index) => audit(root, join(reports, `audit-${index + 1}.json`)));
  return enrolled.length > 0 ? [...judged, await judge(reports, "verify", ["standard", "verify"], enrolled)] : judged;
}

async function judge(reports: string, name: string, command: string[], roots: readonly string[]): Promise<Judged> {
  const file = (ending: string) => join(reports, `${name}.${ending}`);
  const files = [file("log"), join(reports, "sarif", `${name}.sarif`), file("md"), file("xml"), file("html")];
  const args = [CLI, ...command, "--format=github", ...files.map((path) => `--file=${path}`), "--", ...roots];
  // One stream, so that nothing arrives after commands are heeded again.
  const [status] = await withoutCommands(() =>
    once(spawn(process.execPath, args, { env, stdio: ["ignore", 1, 1] }), "exit"),
  );

  if (!existsSync(file("md"))) {
    annotate("error", `${name} could not be judged. The log gives the cause.`);
    return { name, verdict: "error", markdown: `## Grimoire ${name}: not judged\n\nThe log gives the cause.` };
  }
  // Only the annotations. The lines around them are printed above, where the project's words do no harm.
  for (const [annotation] of readFileSync(file("log"), "utf8").matchAll(/^::.*/gm)) console.log(annotation);
  const verdict = status === 0 ? "pass" : status === 1 || status === 2 ? "fail" : "error";
  return { name, verdict, markdown: readFileSync(file("md"), "utf8").trim() };
}

/** Writes the audit, or the cause of its failure. False for a root that is not enrolled, which has none. */
function audit(root: string, file: string): boolean {
  const args = [CLI, "standard", "audit", "--json", "--", root];
  const { stdout } = spawnSync(process.execPath, args, { env, encoding: "utf8", maxBuffer: 2 ** 30 });
  if (stdout && JSON.parse(stdout).error?.code === "not_enrolled") return false;
  writeFileSync(file, stdout);
  return true;
}
