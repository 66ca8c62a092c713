// The changed lines beside Stryker, in CPU time: `node stryker.mjs <clone> <test command> <stryker> <its config> <commit>...`.
// Build the libraries first. It needs Linux with user namespaces, and checks each commit out in the clone.
import { execFileSync } from "node:child_process";
import { cpuSecondsOf, timedExamination } from "./cpu.mjs";

const [root, command, stryker, config, ...commits] = process.argv.slice(2);
const run = (program, ...args) => execFileSync(program, args, { cwd: root, encoding: "utf8" });

function rangesOf(commit, path) {
  const hunks = run("git", "diff", "-U0", `${commit}^`, commit, "--", path).matchAll(/^@@ \S+ \+(\d+)(?:,(\d+))?/gm);
  return [...hunks].flatMap(([, first, count = 1]) => (count > 0 ? `${path}:${first}-${+first + +count - 1}` : []));
}

const rows = {};
for (const commit of commits) {
  run("git", "checkout", "--quiet", commit);
  const { lines, spent } = await timedExamination({ root, command, base: `${commit}^` });
  const ranges = [...new Set(lines.map(({ path }) => path))].flatMap((path) => rangesOf(commit, path));
  // Stryker does not wait for its workers. As the first process of a namespace, the shell does, and so they count.
  const reaped = ["-Urpf", "--mount-proc", "sh", "-c", '"$@" && sleep 1', "sh"];
  const theirs = cpuSecondsOf(() => run("unshare", ...reaped, stryker, "run", config, "--mutate", ranges.join()));
  rows[commit] = { "the lines": Number(spent.lines.toFixed(2)), Stryker: Number(theirs.toFixed(2)) };
}
console.table(rows);
