import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const [MOST_RUNS, MOST_RESULTS] = [20, 5000];
const LEVELS = ["error", "warning", "note"];
const GATES = "grimoire/gate-check/";

interface Run {
  tool: { driver: { rules: { id: string }[] } };
  automationDetails: { id: string };
  invocations: unknown[];
  results: { level: string }[];
}

/** What to upload: the folder, unless it has more runs than GitHub takes at once. The gates' are then joined, in `file`. */
export function fitSarif(folder: string, file: string): string {
  const names = readdirSync(folder).sort();
  if (names.length <= MOST_RUNS) return folder;

  const logs = names.map((name): { runs: Run[] } => JSON.parse(readFileSync(join(folder, name), "utf8")));
  const runs = logs.flatMap((log) => log.runs);
  const isGate = (run: Run) => run.automationDetails.id.startsWith(GATES);
  const fitted = [joined(runs.filter(isGate)), ...runs.filter((run) => !isGate(run))];
  writeFileSync(file, JSON.stringify({ ...logs[0], runs: fitted }));
  return file;
}

function joined(runs: readonly Run[]): Run {
  const rules = new Map(runs.flatMap(({ tool }) => tool.driver.rules.map((rule) => [rule.id, rule] as const)));
  const results = runs.flatMap((run) => run.results).sort((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level));
  return {
    tool: { driver: { ...runs[0]?.tool.driver, rules: [...rules.values()] } },
    automationDetails: { id: GATES },
    invocations: runs.flatMap((run) => run.invocations),
    results: results.slice(0, MOST_RESULTS),
  };
}
