// What an examination costs on real commits, in CPU time: `node commits.mjs <repository> <test command> <commit>...`.
// Build the libraries first. It needs Linux, and leaves the repository as it is.
import { spawnSync } from "node:child_process";
import { cpuSecondsOf, timedExamination } from "./cpu.mjs";

const [root, command, ...commits] = process.argv.slice(2);
const plainSuite = () => cpuSecondsOf(() => spawnSync(command, { cwd: root, shell: true, stdio: "ignore" }));
const [, plain] = [plainSuite(), plainSuite(), plainSuite()].sort((a, b) => a - b);
const suites = (seconds) => Number((seconds / plain).toFixed(2));

console.log(`The plain suite takes ${plain.toFixed(2)} s of CPU. Each figure is a multiple of that.`);
for (const commit of commits) {
  const { lines, spent } = await timedExamination({ root, command, commit });
  const total = suites(Object.values(spent).reduce((sum, seconds) => sum + seconds));
  const parts = Object.entries(spent).map(([name, seconds]) => [name, suites(seconds)]);
  console.log(JSON.stringify({ commit, statements: lines.length, total, ...Object.fromEntries(parts) }));
}
