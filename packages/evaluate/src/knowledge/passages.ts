export interface Passage {
  line: number;
  end_line: number;
  /** The document's title and the nearest heading above. */
  heading: string;
  text: string;
}

/** A passage ends at a heading, at the first blank line past `FULL`, and in any case before `LONGEST`. */
const FULL = 600;
export const LONGEST = 1200;
const HEADING = /^ {0,3}#{1,6}[ \t]+(\S.{0,200})/;
const FENCE = /^ {0,3}(?:```|~~~)/;

export function passagesOf(text: string): Passage[] {
  const passages: Passage[] = [];
  let [title, section] = ["", ""];
  let open: Passage | undefined;
  let [inCode, hasBody, blanks] = [false, false, 0];

  for (const [index, whole] of text.split("\n").entries()) {
    if (whole.trim() === "") {
      blanks += 1;
      continue;
    }
    if (FENCE.test(whole)) inCode = !inCode;
    const heading = inCode ? undefined : HEADING.exec(whole)?.[1];
    if (heading !== undefined) [title, section] = title ? [title, heading] : [heading, ""];
    const isBreak = heading === undefined ? blanks > 0 && (open?.text.length ?? 0) >= FULL : hasBody;
    if (isBreak) open = undefined;

    let gap = "\n".repeat(blanks + 1);
    for (const piece of piecesOf(whole.trimEnd())) {
      if (!open || open.text.length + gap.length + piece.length > LONGEST) {
        open = { line: index + 1, end_line: index + 1, heading: "", text: piece };
        passages.push(open);
      } else open.text += gap + piece;
      open.end_line = index + 1;
      open.heading = `${title} ${section}`.trim();
      gap = "";
    }
    [hasBody, blanks] = [heading === undefined, 0];
  }
  return passages;
}

/** A line that is too long for one passage is cut at a space where it has one, and never inside a character. */
function* piecesOf(line: string): Iterable<string> {
  let start = 0;
  while (line.length - start > LONGEST) {
    const window = line.slice(start, start + LONGEST);
    const space = window.lastIndexOf(" ");
    const length = space > FULL ? space + 1 : LONGEST - Number(/[\ud800-\udbff]$/.test(window));
    yield window.slice(0, length);
    start += length;
  }
  yield line.slice(start);
}
