// A check that refused some input is gone from a function that stays. Had a test missed it, that would be another finding.
import type { Tree } from "../../change/tree.ts";
import { contains, piecesOf } from "../../languages/tokens.ts";
import { inTurn } from "../subject.ts";
import { quoted, type Rule } from "./shortcut.ts";

const REFUSES = /^(?:throw|raise|panic)\0|^return\0(?:Err\0|.*\b(?:Errorf|errors)\0)/;

export const guardDeleted: Rule = async function* ({ change: { before, after }, sources }) {
  const branches = (await inTurn(sources, ({ path }) => branchesIn(after, path))).flat();
  const now = branches.filter(isGuard);
  const then = (await inTurn(sources, ({ path }) => branchesIn(before, path))).flat().filter(isGuard);
  // One that is only reworded, or moved elsewhere, leaves as many as there were.
  if (now.length >= then.length) return;

  for (const { path, routine, text, condition, action } of then) {
    const isKept =
      now.some((other) => other.condition === condition) ||
      branches.some((other) => other.routine === routine && (other.condition === condition || other.action === action));
    const stays = (await after.outline(path))?.functions.find(({ name }) => name === routine);
    if (stays && !isKept) yield { kind: "guard_deleted", path, line: stays.line, code: quoted(text), name: routine };
  }
};

const isGuard = ({ action }: { action: string }): boolean => REFUSES.test(action);

async function branchesIn(tree: Tree, path: string) {
  const outline = await tree.outline(path);
  const [statements, text] = [outline?.statements.all ?? [], tree.read(path)];
  return statements.flatMap((branch, at) => {
    const inner = statements[at + 1];
    if (piecesOf(branch.own)[0] !== "if" || !inner || !contains(branch, inner)) return [];
    const routine = outline?.functions.findLast((one) => one.name !== "" && contains(one, branch))?.name;
    return routine
      ? { path, routine, text: text.slice(branch.start, inner.end), condition: branch.own, action: inner.own }
      : [];
  });
}
