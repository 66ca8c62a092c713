import type { Finding, ScoreReport, TaskOptions } from "@grimoire/standard";
import { chargesOf, judgeAll, scorePolicyOf, verifyProject } from "@grimoire/standard/internal/checks";
import { PATHS, taskPaths, toYaml, writeText } from "@grimoire/standard/internal/files";
import { tally } from "@grimoire/standard/internal/findings";
import { recordEvent, type ScoreResult } from "@grimoire/standard/internal/journals";
import { openProject, type Project } from "@grimoire/standard/internal/project";
import { findTask, type Task } from "@grimoire/standard/internal/tasks";
import { checkRecords, inputsOf } from "./records.ts";

/** A warning costs a tenth of its dimension, up to half. */
const MAX_WARNING_TENTHS = 5;
const FINDINGS_SHOWN = 5;

export type Score = Omit<ScoreReport, "schema" | "profile" | "task_id" | "output_path">;

/** Verifies the project and scores it out of 100. Writes the task's compliance-score.yaml, and an event. */
export async function scoreProfile(options: TaskOptions = {}): Promise<ScoreReport> {
  const project = openProject(options);
  const task = findTask(project, options.taskId);
  const findings = [...(await verifyProject(project, task)).checks, ...recordFindings(project, task)];
  const result = weigh(project, findings);

  const { score, threshold, ok, errors, warnings, dimensions } = result;
  const [path, profile] = [taskPaths(task.id).score, project.profile.id];
  const stored: ScoreResult = {
    $schema: "grimoire-agentic-standard-score-result/v1",
    task_id: task.id,
    profile,
    generated_at: project.now().toISOString(),
    score,
    threshold,
    ok,
    errors,
    warnings,
    dimensions,
  };
  // Starting a lost journal afresh would let the next score forgive the loss.
  const isLost = ({ id, path, waived }: Finding) => id === "score.record_missing" && path === PATHS.journal && !waived;
  if (!findings.some(isLost)) {
    recordEvent(project, "score.calculated", task.id, { path, score, threshold, inputs: inputsOf(project) });
  }
  writeText(project.root, path, toYaml(stored));
  return { schema: "grimoire.standard-score/v1", profile, task_id: task.id, ...result, output_path: path };
}

/** The score that `verify`'s findings on a task give. Writes nothing. */
export function scoreOf(project: Project, findings: readonly Finding[], task: Task = findTask(project)): Score {
  return weigh(project, [...findings, ...recordFindings(project, task)]);
}

const recordFindings = (project: Project, task: Task) => judgeAll(project, task, checkRecords(project, task));

function weigh(project: Project, findings: readonly Finding[]): Score {
  const policy = scorePolicyOf(project);
  const charges = chargesOf(project, policy, findings);
  const lines = [...policy.weights].map(([dimension, weight]) => {
    const own = charges.filter((charge) => charge.dimension === dimension);
    const [whole, tenths] = [own.filter(({ whole }) => whole), own.filter(({ whole }) => !whole)];
    const lostTenths = whole.length > 0 ? 10 : Math.min(tenths.length, MAX_WARNING_TENTHS);
    return { dimension, weight, whole, tenths, lostTenths };
  });

  const total = sum(lines.map(({ weight }) => weight));
  const pointsOf = ({ weight, lostTenths }: (typeof lines)[number]) => (weight / total) * lostTenths * 10;
  // Rounded first, so that an error of floating point never costs a point.
  const score = 100 - Math.ceil(rounded(sum(lines.map(pointsOf)), 6));
  const errors = tally(findings).error_count;
  const ok = errors === 0 && score >= policy.failBelow;

  return {
    ok,
    score,
    threshold: policy.failBelow,
    warn_below: policy.warnBelow,
    status: !ok ? "fail" : score < policy.warnBelow ? "warn" : "pass",
    errors,
    warnings: tally(findings).warning_count,
    dimensions: Object.fromEntries(
      lines.map(({ dimension, weight, whole, tenths, lostTenths }) => [
        dimension,
        {
          weight,
          earned: rounded((weight * (10 - lostTenths)) / 10, 2),
          percentage: 100 - lostTenths * 10,
          errors: whole.length,
          warnings: tenths.length,
        },
      ]),
    ),
    improvements: lines
      .filter((line) => pointsOf(line) > 0)
      .sort((a, b) => pointsOf(b) - pointsOf(a))
      .map((line) => ({
        dimension: line.dimension,
        points: rounded(pointsOf(line), 1),
        findings: [...line.whole, ...line.tenths].slice(0, FINDINGS_SHOWN).map(({ finding }) => finding),
      })),
  };
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const rounded = (value: number, digits: number) => Number(value.toFixed(digits));
