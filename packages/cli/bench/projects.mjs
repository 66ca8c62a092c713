// The projects that the benchmark runs in. Each is governed, with one proven task and an uncommitted edit.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { proveTask, scratchProject } from "../scripts/scratch.mjs";

const eventsOf = (id) => `_grimoire-output/evidence/${id}/events.jsonl`;
const BOARD = "_grimoire/standard/task-board.yaml";
const JOURNAL = "_grimoire-output/events/runtime-journal.jsonl";
const EVIDENCE_LOG = "_grimoire-output/.runs/evidence/T-1/evidence-log.jsonl";

const series = (count, item) => Array.from({ length: count }, (_, index) => item(index)).join("");
const valuesOf = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

export const governed = () => proveTask(scratchProject());

/** The ledger has `count` more tasks, and the board is its projection. */
export function withTasks(count, project = governed()) {
  const [model] = valuesOf(project.read(eventsOf("T-1")));
  for (let index = 0; index < count; index++) {
    const id = `LOAD-${index}`;
    const payload = {
      ...model.payload,
      id,
      title: `Handle case ${index}`,
      acceptance: [`the test of case ${index} passes`],
    };
    project.write(eventsOf(id), `${JSON.stringify({ ...model, id: `evt-${index}`, entity_id: id, payload })}\n`);
  }
  rmSync(join(project.root, BOARD));
  project.grimoire("task", "board", "export");
  return project;
}

/** These tasks have no events, so the board is their source and must be parsed. */
export function withCards(count) {
  const project = withTasks(count);
  project.write(BOARD, `# Kept by hand.\n${project.read(BOARD)}`);
  for (let index = 0; index < count; index++)
    rmSync(join(project.root, eventsOf(`LOAD-${index}`), ".."), { recursive: true });
  return project;
}

/** The runtime journal and the task's evidence log have `count` lines each. */
export function withLogLines(count, project = governed()) {
  for (const path of [JOURNAL, EVIDENCE_LOG]) {
    const lines = project.read(path).trim().split("\n");
    project.write(
      path,
      series(count, (index) => `${lines[index % lines.length]}\n`),
    );
  }
  return project;
}

/** `count` committed files of 1 KB, of which 20 are then edited, and 20 untracked ones. */
export function withFiles(count) {
  const project = scratchProject();
  const path = (index) => `lib/part-${index % 500}/file-${index}.txt`;
  for (let index = 0; index < count; index++) project.write(path(index), `${index}\n`.padEnd(1024, "text "));
  // Git rereads, at every call, a file that was written in the second of its indexing.
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1100);
  project.git("add", ".");
  project.git("commit", "--message", "Add the files");
  proveTask(project);
  for (let index = 0; index < 20; index++) {
    project.write(path(index), "edited\n");
    project.write(`lib/new-${index}.txt`, "new\n");
  }
  project.grimoire("standard", "gate", "check", "--strict");
  return project;
}
