// The Test Anything Protocol, as testanything.org gives it and as tape, node-tap, Bats and Perl print it.

import { stripVTControlCharacters } from "node:util";
import { SCRIPT } from "../javascript.ts";
import { MESSAGE_LENGTH, type Reported, type RunnerEvent, type Start } from "../runner.ts";

const VERSION = /^TAP version \d+$/;
const PLAN = /^1\.\.(\d+)(?: *#.*)?$/;
const POINT = /^(not )?ok(?: (\d+))?(?: +-)?(?: +(.*))?$/;
const DIRECTIVE = /(?:^|\s+)# *(skip|todo|time=).*$/i;
const INDENT = 4;

interface TapTest {
  titles: string[];
  outcome: Reported["outcome"];
  message: string;
  /** It only sums up its subtests. */
  isParent: boolean;
}

export interface TapDocument {
  tests: TapTest[];
  /** Why it cannot be taken for a whole report. */
  problem: string | undefined;
}

interface Point extends TapTest {
  /** The comment above it, which in tape names the test that the assertion belongs to. */
  heading: string | undefined;
}

interface Open {
  points: Point[];
  /** By depth, the subtests that have begun. */
  subtests: string[];
  heading?: string;
  counted: number;
  planned?: number;
  /** It began with a version or a plan. Without either, only a closing plan shows that it is TAP. */
  isAnnounced: boolean;
  hasSubtests?: boolean;
  /** tape ends with `# tests N`. */
  hasSummary?: boolean;
  bailOut?: string;
}

/** The TAP documents in a program's output, whatever else is printed between them. */
export async function* tapDocuments(lines: AsyncIterable<string>): AsyncIterable<TapDocument> {
  let open: Open | undefined;
  for await (const raw of lines) {
    const line = stripVTControlCharacters(raw).trimEnd();
    const isAnnounced = VERSION.test(line) || (PLAN.test(line) && (!open || open.planned !== undefined));
    const startsOver = /^(?:not )?ok 1\b/.test(line) && (!open || open.counted > 0);
    if (isAnnounced || startsOver) {
      if (open) yield* closed(open);
      open = { points: [], subtests: [], counted: 0, isAnnounced };
    }
    if (open) readLine(open, line);
  }
  if (open) yield* closed(open);
}

function readLine(open: Open, line: string): void {
  const text = line.trimStart();
  const depth = (line.length - text.length) / INDENT;
  const [point, last] = [Number.isInteger(depth) ? POINT.exec(text) : null, open.points.at(-1)];
  if (point) readPoint(open, point, depth);
  else if (PLAN.test(line)) open.planned = Number(PLAN.exec(line)?.[1]);
  else if (text.startsWith("Bail out!")) open.bailOut ??= text;
  else if (/^# Subtest\b/.test(text)) {
    open.hasSubtests = true;
    open.subtests.splice(Math.ceil(depth), Infinity, text.replace(/^# Subtest:? */, ""));
  } else if (/^# tests +\d+$/.test(line)) open.hasSummary = true;
  else {
    if (line.startsWith("# ")) open.heading = line.slice(2);
    if (last?.outcome === "failed" && last.message.length < MESSAGE_LENGTH && !/^(?:---|\.\.\.)$/.test(text))
      last.message += `${text.replace(/^# */, "")}\n`;
  }
}

function readPoint(open: Open, [, not, number, description = ""]: RegExpExecArray, depth: number): void {
  if (depth === 0) open.counted += 1;
  const isExcused = /skip|todo/i.test(DIRECTIVE.exec(description)?.[1] ?? "");
  const outcome = isExcused ? "skipped" : not ? "failed" : "passed";
  const title = description.replace(DIRECTIVE, "").replace(/\\([\\#])/g, "$1") || `#${number ?? open.counted}`;
  const isSubtest = open.subtests.length > depth;
  const titles = [...open.subtests.slice(0, depth), title];
  open.subtests.length = Math.min(open.subtests.length, depth);
  // A plain point inside a subtest is one of its assertions, and the subtest's own point sums them up.
  if (depth > 0 && !isSubtest) return;
  const isParent = (open.points.at(-1)?.titles.length ?? 0) > titles.length;
  open.points.push({ titles, outcome, message: "", isParent, heading: open.heading });
}

function* closed({
  points,
  counted,
  planned,
  isAnnounced,
  hasSubtests,
  hasSummary,
  bailOut,
}: Open): Iterable<TapDocument> {
  if (!isAnnounced && planned === undefined) return;
  const isTape = hasSummary && !hasSubtests && points[0]?.heading !== undefined;
  const lacking = planned === undefined ? "stopped before its plan" : `planned ${planned} tests and ran ${counted}`;
  yield { tests: isTape ? byHeading(points) : points, problem: bailOut ?? (planned === counted ? undefined : lacking) };
}

/** One test for each run of assertions under one comment. It fails if any does, and is skipped if all are. */
function byHeading(points: readonly Point[]): TapTest[] {
  const tests: TapTest[] = [];
  for (const { heading = "", titles, outcome, message } of points) {
    const title = heading.replace(/^TODO /, "");
    const last = tests.at(-1);
    const test: TapTest =
      last?.titles[0] === title ? last : { titles: [title], outcome: "skipped", message: "", isParent: false };
    if (test !== last) tests.push(test);
    if (test.outcome === "failed" || outcome === "skipped") continue;
    Object.assign(test, { outcome, message: outcome === "failed" ? `${titles[0]}\n${message}` : "" });
  }
  return tests;
}

/** What one Node process printed. A script of the project's own is the tests' file. */
export async function* readTapOutput(
  lines: AsyncIterable<string>,
  start: Start | undefined,
): AsyncIterable<RunnerEvent> {
  const script = start?.argv.findLast((word) => word.startsWith(start.cwd) && SCRIPT.test(word));
  const file = script?.includes("node_modules") ? undefined : script;
  for await (const { tests, problem } of tapDocuments(lines)) {
    for (const { titles, outcome, message } of tests) yield { type: "test", file, titles, outcome, message };
    if (problem) yield { type: "failure", file, message: problem };
  }
  yield { type: "state", running: false };
}
