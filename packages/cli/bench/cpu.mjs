// CPU time, as Linux counts it, and the part of an examination that it went to.
import { readFileSync } from "node:fs";
import { examine } from "../../examine/dist/index.js";

const TICKS_A_SECOND = 100;
const PARTS = { suite: /^$/, shortcuts: /catch$|other values/, lines: /changed lines|mutant/, others: /./ };

/** Of this process, and of all its children that have ended. */
function cpuSeconds() {
  const fields = readFileSync("/proc/self/stat", "utf8").split(") ")[1].split(" ");
  return fields.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks), 0) / TICKS_A_SECOND;
}

export function cpuSecondsOf(work) {
  const before = cpuSeconds();
  work();
  return cpuSeconds() - before;
}

/** The examination, with the seconds `spent` on each part. */
export async function timedExamination(options) {
  const spent = { suite: 0, lines: 0, shortcuts: 0, others: 0 };
  let [part, since] = ["suite", cpuSeconds()];
  function turnTo(next) {
    spent[part] += cpuSeconds() - since;
    [part, since] = [next, cpuSeconds()];
  }
  const onProgress = ({ step, subject }) => {
    const isInShortcuts = part === "shortcuts" && subject.includes("mutant");
    if (step !== "tests" && !isInShortcuts) turnTo(Object.keys(PARTS).find((name) => PARTS[name].test(subject)));
  };
  const examination = await examine({ ...options, onProgress });
  turnTo("others");
  return { ...examination, spent };
}
