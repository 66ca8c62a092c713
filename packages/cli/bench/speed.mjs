// `npm run bench [-- <part of a row's name>]`: whole processes against `node -e 0`. Exits with 1 when a limit is passed.
import { cpus } from "node:os";
import { join } from "node:path";
import { GRIMOIRE, hookArguments, mediate, SHELL_CALL } from "../scripts/scratch.mjs";
import { measure } from "./measure.mjs";
import { governed, withCards, withFiles, withLogLines, withTasks } from "./projects.mjs";

const RUNS = 41;

function lazy(create) {
  let project;
  return () => (project ??= create());
}
const small = lazy(governed);
const declared = lazy(() => {
  const project = governed();
  project.grimoire("mcp", "declare", "notes", "--risk", "low", "--scopes", "read", "--scope", "user");
  return project;
});
const guarded = lazy(() => mediate(governed()));
const crowded = lazy(() => withLogLines(200_000, withTasks(5000)));

const command = (line, expected) => () => ({ args: [GRIMOIRE, ...line.split(" ")], expected });
const hook = (event, expected, details) => (project) => ({
  args: hookArguments(event),
  input: project.payload(event, details),
  expected,
});
/** As on a first run, or with a home that cannot be written. */
const withoutCodeCache = () => {
  const project = governed();
  return { ...project, env: { ...project.env, XDG_CACHE_HOME: join(project.root, "package.json") } };
};

const verify = command("standard verify", /governed/);
const gate = command("standard gate check --no-run", /^PASS/);
const [postToolUse, sessionStart] = [hook("PostToolUse", /^(\{\})?\s*$/), hook("SessionStart", /T-1/)];
const letThrough = (details) => hook("PreToolUse", /^\{\}\s*$/, details);
const EDIT = { tool_name: "Edit", tool_input: { file_path: "src/cart.js" } };
const PUSH = { tool_name: "Bash", tool_input: { command: "git push" } };

const ROWS = [
  ["--version", small, command("--version", /^\d+\.\d+/), { ratio: 1.5 }],
  ["activation-context", small, command("standard activation-context", /T-1/), { ratio: 1.5 }],
  ["PreToolUse hook, a declared server", declared, letThrough(), { ratio: 1.3 }],
  ["PreToolUse hook, a pin of 100 tools", guarded, letThrough(), { ratio: 1.3 }],
  ["PreToolUse hook, a command after outside content", guarded, letThrough(SHELL_CALL), { ratio: 1.3 }],
  ["PreToolUse hook, an edit after outside content", guarded, letThrough(EDIT), { ratio: 1.3 }],
  ["PreToolUse hook, a push that is held", guarded, hook("PreToolUse", /"ask"/, PUSH), { ratio: 4 }],
  ["PostToolUse hook", small, postToolUse, { ratio: 1.3 }],
  ["PostToolUse hook, 5,000 tasks and 200,000 log lines", crowded, postToolUse, { ratio: 1.3 }],
  ["SessionStart hook", small, sessionStart, { ratio: 1.5 }],
  ["SessionStart hook, 5,000 tasks and 200,000 log lines", crowded, sessionStart, { ratio: 1.5 }],
  ["Stop hook, after an edit", small, hook("Stop", /^(\{\})?\s*$/), { ratio: 5 }],
  ["gate check --no-run", small, gate, { ratio: 5 }],
  ["verify, governed", small, verify, { ratio: 5 }],
  ["verify, governed, no cache", withoutCodeCache, verify, { ratio: 9 }],
  ["verify, 5,000 tasks", () => withTasks(5000), verify, { ratio: 15 }],
  ["verify, hand-written board of 1,250 cards", () => withCards(1250), verify, { mb: 250 }],
  ["verify, hand-written board of 2,500 cards", () => withCards(2500), verify, { mb: 250 }],
  ["verify, hand-written board of 5,000 cards", () => withCards(5000), verify, { mb: 250 }],
  ["events audit, 200,000 lines", () => withLogLines(200_000), command("events audit", /200,?000/), { ratio: 20 }],
  ["gate check --no-run, 50,000 files", () => withFiles(50_000), gate, { ratio: 16 }],
];

console.log(
  `Node ${process.version}, ${process.platform}, ${cpus().length} x ${cpus()[0].model}; medians of ${RUNS}\n`,
);
console.log("| Work | Median | `node -e 0` | Ratio | Peak memory | Limit |\n|---|--:|--:|--:|--:|--:|");
for (const [name, create, work, limit] of ROWS.filter(([name]) => name.includes(process.argv[2] ?? ""))) {
  const project = create();
  const { ms, baselineMs, ratio, mb } = measure(project, work(project), RUNS);
  const missed = limit.ratio ? ratio > limit.ratio : mb > limit.mb;
  if (missed) process.exitCode = 1;
  const most = `${limit.ratio ? `${limit.ratio}x` : `${limit.mb} MB`}${missed ? ", missed" : ""}`;
  const cells = [
    name,
    `${ms.toFixed(0)} ms`,
    `${baselineMs.toFixed(0)} ms`,
    `${ratio.toFixed(2)}x`,
    `${mb.toFixed(0)} MB`,
    most,
  ];
  console.log(`| ${cells.join(" | ")} |`);
}
