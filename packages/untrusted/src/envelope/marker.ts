import { characterAt } from "./escapes.ts";
import { skeletonOf } from "./skeleton.ts";

export const MARKER = "<<<GRIMOIRE-UNTRUSTED";
const NEUTRALIZED = "<<<untrusted-marker-neutralized";
const WORD = "grimoireuntrusted";
/** One bracket is an ordinary tag or quotation mark; two already pass for the marker. */
const FEWEST_BRACKETS = 2;

/** Replaces every forged marker. The replacement cannot join with its neighbours to spell another. */
export function neutralize(text: string): string {
  const parts: string[] = [];
  let copied = 0;
  for (const [start, end] of forgeries(text)) {
    parts.push(text.slice(copied, start), NEUTRALIZED);
    copied = end;
  }
  return parts.join("") + text.slice(copied);
}

export function hasForgery(text: string): boolean {
  return !forgeries(text).next().done;
}

/** One pass and no backtracking: the word holds no bracket, so a failed match never hides the start of another. */
function* forgeries(text: string): Generator<[start: number, end: number]> {
  const skeletons = new Map<string, string>();
  const candidate = /[<&%\\\u0080-\uffff]/g;
  let [index, start, brackets, matched] = [0, 0, 0, 0];

  while (index < text.length) {
    if (brackets === 0) {
      candidate.lastIndex = index;
      if (!candidate.test(text)) return;
      index = candidate.lastIndex - 1;
    }
    const { character, length } = characterAt(text, index);
    let skeleton = skeletons.get(character);
    if (skeleton === undefined) {
      skeleton = skeletonOf(character);
      skeletons.set(character, skeleton);
    }
    for (const letter of skeleton) {
      if (letter === "<") {
        if (brackets === 0 || matched > 0) [start, brackets, matched] = [index, 0, 0];
        brackets++;
      } else if (brackets < FEWEST_BRACKETS || letter !== WORD[matched]) {
        brackets = matched = 0;
      } else if (++matched === WORD.length) {
        yield [start, index + length];
        brackets = matched = 0;
      }
    }
    index += length;
  }
}
