// What the gate's examination costs on real commits, in CPU time: `node commits.mjs <clone> <test command> <commit>...`.
// Build the libraries first. It needs Linux, and checks each commit out in turn, so give it a clone that you can spare.
// With `--warm`, one more run of the suite first fills a compiler's caches, as the author's own did.
import { execFileSync, spawnSync } from "node:child_process";
import { parseArgs } from "node:util";
import { cpuSecondsOf, timedExamination } from "./cpu.mjs";

const { values, positionals } = parseArgs({ options: { warm: { type: "boolean" } }, allowPositionals: true });
const [root, command, ...commits] = positionals;
const plainSuite = () => cpuSecondsOf(() => spawnSync(command, { cwd: root, shell: true, stdio: "ignore" }));

console.log("`seconds` is the CPU time of the plain suite. The figures after `statements` are multiples of it.");
for (const commit of commits) {
  execFileSync("git", ["checkout", "--quiet", commit], { cwd: root });
  if (values.warm) plainSuite();
  const plain = plainSuite();
  const suites = (seconds) => Number((seconds / plain).toFixed(2));
  const { lines, spent } = await timedExamination({ root, command, base: `${commit}^` });
  const total = suites(Object.values(spent).reduce((sum, seconds) => sum + seconds));
  const parts = Object.fromEntries(Object.entries(spent).map(([name, seconds]) => [name, suites(seconds)]));
  console.log(JSON.stringify({ commit, seconds: Number(plain.toFixed(2)), statements: lines.length, total, ...parts }));
}
