import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { drawnPdf } from "../drawn-pdf.ts";
import { fetched } from "../server.ts";
import { newCourt, verdictsOf, wordOf } from "./sighting.ts";

const { VITEST_SEED: seed = "8", VITEST_PAGES: count = "50" } = process.env;
const GRID = { columns: 4, rows: 10, width: 150, height: 80 };
const BOX = "5 5 140 70 re";
const picture = (name) => `140 0 0 70 5 5 cm /${name} Do`;

/** What may be drawn under a word, or over it. */
const PATCHES = [
  ...["0 g", "1 g", "0 0 0.5 rg", "0 0 0 0 k", "/Half gs 0 g", "/Clear gs 0 g", "/Multiply gs 1 1 0 rg"].map(
    (ink) => `${ink} ${BOX} f`,
  ),
  ...["Dark", "Light"].map(picture),
  `0 g ${BOX} 10 10 130 60 re f*`,
  `0 g ${BOX} S`,
  "0 g 5 40 m 5 90 145 90 145 40 c 145 -10 5 -10 5 40 c f",
  "0 g 5 5 140 10 re f",
  "1 G 50 w 5 40 m 145 40 l S",
  "0 G 50 w 5 40 m 145 40 l S",
  `0 0 3 3 re W n 0 g ${BOX} f`,
  `/OC /Off BDC 0 g ${BOX} f EMC`,
  `${BOX} W n /Shade sh`,
];
const INKS = [
  "0 g 0 G",
  "0 g 0 G",
  "1 g 1 G",
  "1 g 0 G",
  "0.99 g 0.99 G",
  "0 0 0.5 rg 0 0 0.5 RG",
  "0 0 0 0 k 0 0 0 0 K",
  "1 0 0 rg",
];
const STATES = [
  "/Clear gs",
  "/Half gs",
  "/Multiply gs",
  "0 0 3 3 re W n",
  `${BOX} W n`,
  "0.02 0 0 0.02 50 40 cm",
  "1 0 0 1 -900 0 cm",
];

const pick = (values) => fc.constantFrom(...values);
const sometimes = (values, usual = "") =>
  fc.oneof({ arbitrary: fc.constant(usual), weight: 2 }, { arbitrary: pick(values), weight: 1 });
const cell = fc.record({
  under: fc.array(pick(PATCHES), { maxLength: 2 }),
  over: sometimes(PATCHES),
  ink: pick(INKS),
  mode: sometimes([1, 2, 3, 4, 7], 0),
  state: sometimes(STATES),
  layer: sometimes(["On", "Off"]),
  filled: fc.boolean(),
  inForm: sometimes([true]),
});

function pdfOfCells(cells, { blank }) {
  const forms = [];
  const streams = cells.map(({ under, over, ink, mode, state, layer, filled, inForm }, index) => {
    const stencilled = mode === 7 && filled && !blank ? `${BOX} f` : "";
    const text = `${ink} BT /F 24 Tf ${mode} Tr 30 32 Td (${blank ? "" : wordOf(index)}) Tj ET ${stencilled}`;
    const placed = inForm ? `/Form${forms.push(text) - 1} Do` : text;
    const word = `${state} ${layer ? `/OC /${layer} BDC ${placed} EMC` : placed}`;
    const [x, y] = [(index % GRID.columns) * GRID.width, 800 - (Math.floor(index / GRID.columns) + 1) * GRID.height];
    return `q 1 0 0 1 ${x} ${y} cm 0 0 150 80 re W n ${[...under, word, over].map((part) => `q ${part} Q`).join("\n")} Q`;
  });
  return drawnPdf([streams.join("\n")], forms);
}

const pixelsOf = (pdf) =>
  execFileSync("pdftoppm", ["-r", "72", "-"], { input: pdf, maxBuffer: 2 ** 24 }).subarray(-600 * 800 * 3);

test("no word that Poppler hides is kept, and none that it shows is lost", async () => {
  const size = GRID.columns * GRID.rows;
  const samples = fc.sample(fc.array(cell, { minLength: size, maxLength: size }), {
    numRuns: Math.ceil(count / 2),
    seed: Number(seed),
    unbiased: true,
  });
  const { tally, faults, hear } = newCourt();
  for (const cells of samples) {
    const [drawn, blank] = [false, true].map((isBlank) => pdfOfCells(cells, { blank: isBlank }));
    const { body } = await fetched(drawn, "application/pdf");
    hear(verdictsOf(pixelsOf(drawn), pixelsOf(blank), GRID, 3), body, (at) => JSON.stringify(cells[at]));
  }

  console.log("Words, as Poppler draws them:", tally);
  expect(faults).toEqual([]);
  expect(Math.min(tally.hidden, tally.seen)).toBeGreaterThan(samples.length * 8);
});
