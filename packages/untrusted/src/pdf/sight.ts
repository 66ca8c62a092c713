// Which glyphs of a page a person sees.
import { type Color, grey, over, standsOut } from "../css/color.ts";
import { areaOf, boxAround, overlap, type Point } from "./geometry.ts";
import type { Glyph } from "./glyphs.ts";
import type { Drawing } from "./operations.ts";
import { type Ink, type Patch, type Run, sceneOf } from "./scene.ts";
import { textOf } from "./text.ts";

export interface PageText {
  text: string;
  /** How many lines, or parts of lines, were left out. */
  hidden: number;
  /** The text is not drawn: it is what character recognition found in a picture of the page. */
  isScan: boolean;
}

/** A size under this, in points, cannot be read. */
const SMALLEST_FONT = 1.5;
const NARROWEST_FONT = 0.5;
/** A scan may bear a stamp or a page number. With more visible text than this share, the page has a text of its own. */
const LARGEST_STAMP = 0.1;
const PAPER = grey(1);

export function readPage(drawing: Drawing): PageText {
  const { runs, patches } = sceneOf(drawing);
  const numbered = patches.map((patch, order) => ({ patch, order }));
  const [seen, onPictures] = [new Set<Glyph>(), new Set<Glyph>()];

  for (const run of runs.filter(({ isOff }) => !isOff)) {
    const near = numbered.length === 0 ? [] : within(numbered, run);
    const below = near.flatMap(({ patch, order }) => (order < run.over ? patch : []));
    const above = near.slice(below.length).map(({ patch }) => patch);
    const isOnPicture = (point: Point) => near.some(({ patch }) => patch.isPicture && patch.region.holds(point));
    // Most text is on bare paper, where one point answers for all.
    const showsOnPaper = near.length === 0 && shows(run, [0, 0], [], []);
    const isSeenAt = (point: Point) =>
      run.clip.holds(point) && (near.length === 0 ? showsOnPaper : shows(run, point, below, above));
    for (const glyph of run.glyphs) {
      if (glyph.size < SMALLEST_FONT || glyph.breadth < NARROWEST_FONT || isBlank(glyph)) continue;
      if (glyph.samples.some(isSeenAt)) seen.add(glyph);
      else if (glyph.samples.some(isOnPicture)) onPictures.add(glyph);
    }
  }

  const pictured = patches.reduce((area, { region, isPicture }) => area + (isPicture ? areaOf(region.box) : 0), 0);
  const isFullPage = pictured >= (areaOf(drawing.view) * drawing.unit ** 2) / 2;
  const isScan = onPictures.size > 0 && seen.size <= (isFullPage ? onPictures.size * LARGEST_STAMP : 0);
  const isKept = (glyph: Glyph) => seen.has(glyph) || (isScan && onPictures.has(glyph));
  const glyphs = runs.flatMap((run) => run.glyphs);
  return {
    text: textOf(glyphs.filter((glyph) => isBlank(glyph) || isKept(glyph))),
    hidden: countHidden(glyphs, isKept),
    isScan,
  };
}

function within<Item extends { patch: Patch }>(items: Item[], { glyphs }: Run): Item[] {
  const box = boxAround(glyphs.flatMap(({ samples }) => samples));
  return items.filter(({ patch }) => overlap(patch.region.box, box));
}

const isBlank = ({ text }: Glyph) => !text.trim();

/** Whether the page would look different at this point without the glyph. */
function shows({ inks }: Run, point: Point, below: Patch[], above: Patch[]): boolean {
  const inksOf = (patches: Patch[]) =>
    patches.filter(({ region }) => region.holds(point)).map(({ inkAt }) => inkAt(point));
  const ground = inksOf(below).reduce(laidOn, PAPER);
  const covers = inksOf(above);
  const veil = covers.reduce((share, { alpha, blend }) => (blend === "normal" ? share * (1 - alpha) : share), 1);
  const tints = covers.filter(({ blend, color }) => blend === "multiply" && color);
  return inks.some((ink) => {
    // White multiplies to nothing, whatever lies beneath.
    if (ink.blend === "multiply" && !standsOut(ink.color, PAPER)) return false;
    const inked = laidOn(ground, { ...ink, alpha: 1 });
    return standsOut(tints.reduce(laidOn, inked), tints.reduce(laidOn, ground), ink.alpha * veil);
  });
}

function laidOn(ground: Color | undefined, { color, alpha, blend }: Ink): Color | undefined {
  if (alpha === 0) return ground;
  if (!color || blend === "other") return undefined;
  if (blend === "normal") return alpha === 1 ? color : ground && over({ ...color, alpha }, ground);
  return (
    ground && over({ ...color, r: color.r * ground.r, g: color.g * ground.g, b: color.b * ground.b, alpha }, ground)
  );
}

function countHidden(glyphs: Glyph[], isKept: (glyph: Glyph) => boolean): number {
  const stretches: Glyph[][] = [[]];
  for (const glyph of glyphs) {
    if (!isKept(glyph)) stretches.at(-1)?.push(glyph);
    else if (stretches.at(-1)?.length) stretches.push([]);
  }
  return stretches.reduce((count, stretch) => count + textOf(stretch).split("\n").filter(Boolean).length, 0);
}
