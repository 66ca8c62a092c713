// A check that refused some input is gone from a function that stays. Had a test missed it, that would be another finding.
import type { Tree } from "../../change/tree.ts";
import { contains, piecesOf } from "../../languages/tokens.ts";
import { inTurn } from "../subject.ts";
import { quoted, type Rule } from "./shortcut.ts";

const REFUSES = /^(?:throw|raise|panic)\0|^return\0(?:Err\0|.*\b(?:Errorf|errors)\0)/;

export const guardDeleted: Rule = async function* ({ change: { before, after }, sources }) {
  const now = (await inTurn(sources, ({ path }) => guardsIn(after, path))).flat();
  const then = (await inTurn(sources, ({ path }) => guardsIn(before, path))).flat();
  // One that is only reworded, or moved elsewhere, leaves as many as there were.
  if (now.length >= then.length) return;

  for (const { path, routine, text, condition, refusal } of then) {
    const isKept = now.some(
      (other) => other.condition === condition || (other.refusal === refusal && other.routine === routine),
    );
    const stays = (await after.outline(path))?.functions.find(({ name }) => name === routine);
    if (stays && !isKept) yield { kind: "guard_deleted", path, line: stays.line, code: quoted(text), name: routine };
  }
};

async function guardsIn(tree: Tree, path: string) {
  const outline = await tree.outline(path);
  const [statements, text] = [outline?.statements.all ?? [], tree.read(path)];
  return statements.flatMap((guard, at) => {
    const inner = statements[at + 1];
    const routine = outline?.functions.findLast((one) => one.name !== "" && contains(one, guard))?.name;
    const isGuard = piecesOf(guard.own)[0] === "if" && inner && contains(guard, inner) && REFUSES.test(inner.own);
    return isGuard && routine
      ? { path, routine, text: text.slice(guard.start, inner.end), condition: guard.own, refusal: inner.own }
      : [];
  });
}
