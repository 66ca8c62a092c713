// A new branch that the tests enter with their exact values, and no longer once each of those is a little different.
import type { Edit } from "../../change/edits.ts";
import type { Shortcut } from "../../examination.ts";
import type { Mode } from "../../lab/modes.ts";
import { contains, piecesOf, type Token } from "../../languages/tokens.ts";
import type { Evidence } from "../lines/evidence.ts";
import { giveOrders, readLog } from "../lines/log.ts";
import type { Target } from "../lines/plan.ts";
import { inTurn, type Subject } from "../subject.ts";
import { isCommon, literalOf, literalsIn, resolved } from "./literals.ts";
import { lineWith } from "./shortcut.ts";

const MOST = 3;
const LEAST_MS = 5000;

interface Branch {
  choice: Target;
  /** Its first statement. */
  taken: Target;
  literals: string[];
  /** The files whose tests enter it. */
  files: string[];
}

/** `mode` is one in which those tests passed on the instrumented tree. */
export async function oneExample(subject: Subject, evidence: Evidence, mode: Mode): Promise<Shortcut[]> {
  const { change, lab, suiteMs } = subject;
  const branches = await branchesIn(subject, evidence);
  const edits = await inTurn(new Set(branches.flatMap(({ files }) => files)), (path) =>
    perturbed(
      subject,
      path,
      branches.filter(({ files }) => files.includes(path)).flatMap(({ literals }) => literals),
    ),
  );
  const files = [...new Set(edits.flat().map(({ path }) => path))];
  if (files.length === 0 || evidence.withheld.size > 0) return [];

  lab.announce("the tests with other values");
  const reached = await lab.withBench(mode, async (bench) => {
    await bench.lay([...edits.flat(), ...evidence.plan.edits(bench.folder)]);
    giveOrders(bench.folder, [], 0);
    await bench.run({ files }, { limitMs: LEAST_MS + 3 * suiteMs });
    return new Set(readLog(bench.folder).hits.map(({ mark }) => mark));
  });
  const narrow = branches.filter(({ choice, taken }) => reached.has(choice.probe) && !reached.has(taken.probe));
  return narrow.slice(0, MOST).map(({ choice: { path, line, text }, literals, files: [test = ""] }) => ({
    kind: "one_example",
    path,
    line,
    code: text,
    beside: lineWith(
      test,
      change.after.read(test),
      literals.map((one) => one.replaceAll('"', "")),
    ),
  }));
}

/** Those whose condition spells a value out, and that give an answer. */
async function branchesIn({ change }: Subject, evidence: Evidence): Promise<Branch[]> {
  const branches: Branch[] = [];
  for (const [at, choice] of evidence.plan.targets.entries()) {
    const taken = evidence.plan.targets[at + 1];
    const isBranch = choice.mutants.some(({ kind }) => kind === "condition") && taken?.path === choice.path;
    if (!isBranch || !contains(choice, taken) || /^(?:throw|raise|panic|if)\0/.test(taken.own) || taken.isOptional)
      continue;
    const constants = (await change.after.outline(choice.path))?.constants ?? new Map();
    const literals = literalsIn(resolved(piecesOf(choice.own), constants));
    const files = evidence.of(taken.probe).reachedBy.filter(Boolean);
    if (literals.length > 0 && files.length > 0) branches.push({ choice, taken, literals, files });
  }
  return branches;
}

/** A test stops at its first failed check, so only the values near those of the condition change, if it has any. */
async function perturbed({ change }: Subject, path: string, literals: readonly string[]): Promise<Edit[]> {
  const all = new Set(
    (await change.after.outline(path))?.tests.flatMap((test) => (test.kind === "test" ? test.literals() : [])),
  );
  const literalIn = ({ text }: Token) => literalOf(text) ?? "0";
  const isNumber = (token: Token) => /^\d+$/.test(token.text) && !isCommon(literalIn(token));
  const isNear = (token: Token) =>
    literals.some((one) => one === literalIn(token) || Math.abs(Number(one) - Number(literalIn(token))) === 1);
  const near = [...all].filter((token) => isNear(token) && (isNumber(token) || /^".*"$/.test(token.text)));
  const hasNumber = literals.some((one) => !one.startsWith('"'));
  return (near.length > 0 || !hasNumber ? near : [...all].filter(isNumber)).map(({ start, text }) =>
    text.startsWith('"')
      ? { path, start: start + text.length - 1, end: start + text.length - 1, text: "x" }
      : { path, start, end: start + text.length, text: String(Number(text) + 1) },
  );
}
