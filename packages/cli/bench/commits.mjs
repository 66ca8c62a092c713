// What an examination costs on real commits, in CPU time: `node commits.mjs <repository> <test command> <commit>...`.
// Build the libraries first. It needs Linux, and leaves the repository as it is.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { examine } from "../../examine/dist/index.js";

const TICKS_A_SECOND = 100;
const PARTS = { suite: /^$/, weakening: /catch$|other values/, lines: /changed lines|mutant/, others: /./ };
const [root, command, ...commits] = process.argv.slice(2);

/** Of this process, and of all its children that have ended. */
function cpuSeconds() {
  const fields = readFileSync("/proc/self/stat", "utf8").split(") ")[1].split(" ");
  return fields.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks), 0) / TICKS_A_SECOND;
}

function plainSuite() {
  const before = cpuSeconds();
  spawnSync(command, { cwd: root, shell: true, stdio: "ignore" });
  return cpuSeconds() - before;
}

async function row(commit, plain) {
  const spent = { suite: 0, lines: 0, weakening: 0, others: 0 };
  let [part, since] = ["suite", cpuSeconds()];
  function turnTo(next) {
    spent[part] += cpuSeconds() - since;
    [part, since] = [next, cpuSeconds()];
  }
  const onProgress = ({ step, subject }) => {
    const isInWeakening = part === "weakening" && subject.includes("mutant");
    if (step !== "tests" && !isInWeakening) turnTo(Object.keys(PARTS).find((name) => PARTS[name].test(subject)));
  };
  const { lines } = await examine({ root, command, commit, onProgress });
  turnTo("others");
  const suites = (seconds) => Number((seconds / plain).toFixed(2));
  const total = Object.values(spent).reduce((sum, seconds) => sum + seconds);
  const parts = Object.entries(spent).map(([name, seconds]) => [name, suites(seconds)]);
  return { commit, statements: lines.length, total: suites(total), ...Object.fromEntries(parts) };
}

const [, plain] = [plainSuite(), plainSuite(), plainSuite()].sort((a, b) => a - b);
console.log(`The plain suite takes ${plain.toFixed(2)} s of CPU. Each figure is a multiple of that.`);
for (const commit of commits) console.log(JSON.stringify(await row(commit, plain)));
