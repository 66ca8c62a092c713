// A judge draws each page twice, with and without its words. A word is seen if that changes the pixels of its cell.

export const wordOf = (index) => `W${String(index).padStart(3, "0")}W`;

/** The verdict on each cell of a grid, from two pictures with `channels` bytes a pixel. */
export function verdictsOf(drawn, blank, { columns, rows, width, height }, channels) {
  return Array.from({ length: columns * rows }, (_, cell) => {
    let [contrast, lines] = [0, 0];
    for (let y = 0; y < height; y++) {
      const start = ((Math.floor(cell / columns) * height + y) * columns + (cell % columns)) * width * channels;
      let most = 0;
      for (let at = start; at < start + width * channels; at++) most = Math.max(most, Math.abs(drawn[at] - blank[at]));
      contrast = Math.max(contrast, most);
      if (most > 0) lines++;
    }
    // Between the two lies faint text, on which people would not agree either.
    return contrast <= 8 || lines <= 3 ? "hidden" : contrast >= 20 ? "seen" : "faint";
  });
}

/** Keeps the count of verdicts, and the cells in which the fetched text disagrees. */
export function newCourt() {
  const tally = { hidden: 0, seen: 0, faint: 0 };
  const faults = [];
  function hear(verdicts, text, describe) {
    for (const [at, verdict] of verdicts.entries()) {
      tally[verdict]++;
      if (verdict === (text.includes(wordOf(at)) ? "hidden" : "seen")) faults.push({ verdict, cell: describe(at) });
    }
  }
  return { tally, faults, hear };
}
