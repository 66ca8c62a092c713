// `action.cjs <step>` is one step of action.yml. They are separate processes, so that the one with the tests has no token.
import { existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Approval, readApproval } from "./approval.ts";
import { keepComment } from "./comment.ts";
import { addToSummary, jobEvent, jobRoots, setOutput, variable } from "./job.ts";
import { judgeRoots } from "./judge.ts";
import { fitSarif } from "./sarif.ts";

const WORST_FIRST = ["error", "fail", "pass"] as const;

const STEPS: Record<string, () => Promise<void>> = {
  async approval() {
    const approval = await readApproval(jobEvent(), variable("INPUT_POLICY_LABEL"));
    for (const note of approval.notes) console.log(note);
    setOutput("approval", JSON.stringify(approval));
  },

  async judge() {
    const approval: Approval = JSON.parse(variable("APPROVAL"));
    const folder = mkdtempSync(join(variable("RUNNER_TEMP"), "grimoire-"));
    const [reports, comment] = [join(folder, "reports"), join(folder, "comment.json")];
    mkdirSync(reports);
    const judged = await judgeRoots({ roots: jobRoots(), event: jobEvent(), approval, reports });
    const verdict = WORST_FIRST.find((worst) => judged.some((one) => one.verdict === worst)) ?? "error";

    // What did not count matters only to a reader who wonders at a refusal.
    const notes = approval.by || verdict !== "pass" ? approval.notes : [];
    addToSummary([...judged.map(({ markdown }) => markdown), ...notes].join("\n\n"));
    // The comment is about the change, so it has the project's standing matters only where they fail the job.
    const failed = judged.filter((one) => one.verdict !== "pass");
    const passed = judged.filter((one) => one.verdict === "pass" && one.name !== "verify");
    writeFileSync(comment, JSON.stringify([...[...failed, ...passed].map(({ markdown }) => markdown), ...notes]));

    setOutput("verdict", verdict);
    setOutput("reports", reports);
    setOutput("comment", comment);
    if (existsSync(join(reports, "sarif"))) setOutput("sarif", join(reports, "sarif"));
  },

  async comment() {
    const { pull_request } = jobEvent();
    if (pull_request) await keepComment(pull_request, JSON.parse(readFileSync(variable("SECTIONS"), "utf8")));
  },

  async sarif() {
    setOutput("path", fitSarif(variable("SARIF"), join(variable("SARIF"), "../upload.sarif")));
  },
};

const step = STEPS[process.argv[2] ?? ""];
if (!step) throw new Error(`The steps are ${Object.keys(STEPS).join(", ")}.`);
void step();
