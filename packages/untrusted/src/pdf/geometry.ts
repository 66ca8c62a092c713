export type Point = readonly [x: number, y: number];
export type Matrix = readonly [number, number, number, number, number, number];
export type Box = readonly [left: number, bottom: number, right: number, top: number];

/** A part of the page. */
export interface Region {
  box: Box;
  holds(point: Point): boolean;
}

export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];
const CURVE_STEPS = [0.25, 0.5, 0.75, 1];

// This runs five times a glyph, and PDF.js's matrices are typed arrays, which are slow to destructure.
export function apply(matrix: Matrix, x: number, y: number): Point {
  return [matrix[0] * x + matrix[2] * y + matrix[4], matrix[1] * x + matrix[3] * y + matrix[5]];
}

/** The transformation that applies `inner`, then `outer`. */
export function compose(outer: Matrix, [a, b, c, d, e, f]: Matrix): Matrix {
  const [p, q, r, s] = outer;
  return [p * a + r * b, q * a + s * b, p * c + r * d, q * c + s * d, ...apply(outer, e, f)];
}

export function invert([a, b, c, d, e, f]: Matrix): Matrix {
  const area = a * d - b * c;
  return [d / area, -b / area, -c / area, a / area, (c * f - d * e) / area, (b * e - a * f) / area];
}

export function boxAround(points: Point[], margin = 0): Box {
  let [left, bottom, right, top] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of points)
    [left, bottom, right, top] = [Math.min(left, x), Math.min(bottom, y), Math.max(right, x), Math.max(top, y)];
  return [left - margin, bottom - margin, right + margin, top + margin];
}

export const overlap = (a: Box, b: Box) => a[0] <= b[2] && b[0] <= a[2] && a[1] <= b[3] && b[1] <= a[3];
export const areaOf = (box: Box) => (box[2] - box[0]) * (box[3] - box[1]);
const isWithin = ([x, y]: Point, box: Box) => x >= box[0] && x <= box[2] && y >= box[1] && y <= box[3];

/** The lines of a path, as PDF.js encodes it: 0 moves, 1 draws a line, 2 and 3 a curve, and 4 closes. */
export function linesOf(path: ArrayLike<number>, matrix: Matrix): Point[][] {
  const lines: Point[][] = [];
  let at = 0;
  const next = () => apply(matrix, path[at++] ?? 0, path[at++] ?? 0);
  while (at < path.length) {
    const [command, line = []] = [path[at++] ?? 4, lines.at(-1)];
    if (command === 0) lines.push([next()]);
    else if (command === 1) line.push(next());
    else if (command === 4) line.push(...line.slice(0, 1));
    else {
      const controls = [...line.slice(-1), ...Array.from({ length: 5 - command }, next)];
      line.push(...CURVE_STEPS.flatMap((share) => pointOnCurve(controls, share)));
    }
  }
  return lines;
}

function pointOnCurve(controls: Point[], share: number): Point[] {
  if (controls.length < 2) return controls;
  return pointOnCurve(
    segmentsOf(controls).map(([from, to]) => between(from, to, share)),
    share,
  );
}

const between = ([x, y]: Point, [u, v]: Point, share: number): Point => [x + (u - x) * share, y + (v - y) * share];
const segmentsOf = (line: Point[]) => line.slice(1).map((to, at) => [line[at] ?? to, to] as const);

export function inside(lines: Point[][], rule: "nonzero" | "evenodd" = "nonzero"): Region {
  const box = boxAround(lines.flat());
  function holds(point: Point): boolean {
    if (!isWithin(point, box)) return false;
    const [x, y] = point;
    let winding = 0;
    for (const line of lines) {
      let [x0, y0] = line.at(-1) ?? point;
      for (const [x1, y1] of line) {
        if (y0 <= y !== y1 <= y && x < x0 + ((y - y0) / (y1 - y0)) * (x1 - x0)) winding += y1 > y0 ? 1 : -1;
        [x0, y0] = [x1, y1];
      }
    }
    return (rule === "evenodd" ? winding % 2 : winding) !== 0;
  }
  return { box, holds };
}

/** What a pen of this width covers. */
export function along(lines: Point[][], width: number): Region {
  const box = boxAround(lines.flat(), width / 2);
  const segments = lines.flatMap(segmentsOf);
  const touches = ([x, y]: Point, [x0, y0]: Point, [x1, y1]: Point) => {
    const [dx, dy] = [x1 - x0, y1 - y0];
    const share = ((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy);
    return share >= 0 && share <= 1 && Math.hypot(x0 + share * dx - x, y0 + share * dy - y) <= width / 2;
  };
  return { box, holds: (point) => isWithin(point, box) && segments.some(([from, to]) => touches(point, from, to)) };
}

export function rectangle([left, bottom, right, top]: Box, matrix: Matrix = IDENTITY): Region {
  return inside([
    [apply(matrix, left, bottom), apply(matrix, right, bottom), apply(matrix, right, top), apply(matrix, left, top)],
  ]);
}

export function intersection(one: Region, other: Region): Region {
  const [a, b] = [one.box, other.box];
  const box: Box = [Math.max(a[0], b[0]), Math.max(a[1], b[1]), Math.min(a[2], b[2]), Math.min(a[3], b[3])];
  return { box, holds: (point) => other.holds(point) && one.holds(point) };
}
