// The ways in which an element hides all that it holds.
import { fraction, pixels } from "../css/length.ts";
import { callOf, componentsOf } from "../css/syntax.ts";
import type { Look } from "./appearance.ts";

const OFF_SCREEN = 999;
/** Scaled to this or less, ordinary text is under two pixels high. */
const SMALLEST_SCALE = 0.1;

/** Whether an element is hidden in one of the ways that pages use to fold a part away. */
export function isShut(look: Look): boolean {
  if (look.style.values.size === 0) return false;
  if (look.get("display") === "none" || look.isFadedOut) return true;
  if (look.box !== "block") return false;
  return look.get("content-visibility") === "hidden" || isCollapsed(look, "width") || isCollapsed(look, "height");
}

/** Whether an element lies off the screen or is clipped to nothing. Opening a panel does not undo that. */
export function isOutOfSight(look: Look): boolean {
  if (look.style.values.size === 0 || look.box === "none") return false;
  return isOffScreen(look) || isClipped(look) || (look.box === "block" && isTransformedAway(look));
}

function isCollapsed({ get, length, element }: Look, side: "width" | "height"): boolean {
  const [along, across] =
    side === "width" ? [get("overflow-x"), get("overflow-y")] : [get("overflow-y"), get("overflow-x")];
  if (!/hidden|clip|auto|scroll/.test(along) && !/hidden|auto|scroll/.test(across)) return false;
  // A table makes its cells as large as what they hold.
  if (/^t[dhr]$/.test(element.tagName) && !get("display")) return false;
  // Overflow is cut at the edge of the padding, which is how a box keeps its proportions.
  if (length(`min-${side}`) > 1 || length(side === "width" ? "padding-right" : "padding-bottom") > 8) return false;
  const isNil = (property: string) =>
    length(property) <= (get(property).includes("%") ? 0 : 1) && !get(property).includes("% ");
  return isNil(`max-${side}`) || (isNil(side) && !(fraction(get("flex-grow")) > 0));
}

function isOffScreen({ get, length, box }: Look): boolean {
  const isMoved = /^(?:absolute|fixed|relative)$/.test(get("position"));
  const offset = (side: string, opposite: string) => (isMoved ? length(side) || -length(opposite) || 0 : 0);
  // A negative margin with as much padding only stretches the background.
  const inset = (side: string) => Math.min(0, (length(`margin-${side}`) || 0) + (length(`padding-${side}`) || 0));
  const [x, y] = [offset("left", "right"), offset("top", "bottom")];
  if (Math.min(x + inset("left"), y + (box === "block" ? inset("top") : 0)) > -OFF_SCREEN)
    return Math.max(x, y) >= 9 * OFF_SCREEN;
  // Measured from the far edge, a box has the width of the window to cross first.
  return !(length("right") > 0 && length("right") < 2 * OFF_SCREEN);
}

function isClipped({ get }: Look): boolean {
  if (!get("clip") && !get("clip-path")) return false;
  const [top = NaN, right = NaN, bottom = NaN, left = NaN] = argumentsOf(get("clip")).map((edge) => pixels(edge));
  if (/absolute|fixed/.test(get("position")) && (bottom - top <= 1 || right - left <= 1)) return true;

  const [shape, content = ""] = callOf(componentsOf(get("clip-path"))[0] ?? "");
  const parts = componentsOf(content);
  if (shape === "circle" || shape === "ellipse") return pixels(parts[0]) === 0;
  if (shape === "polygon")
    return [0, 1].some(
      (axis) => new Set(parts.filter((_, at) => at % 2 === axis).map((part) => pixels(part) && part)).size === 1,
    );
  const [above = 0, after = above, below = above, before = after] = parts.map((part) =>
    part.endsWith("%") ? fraction(part) : 0,
  );
  return shape === "inset" && Math.max(above + below, after + before) >= 1;
}

function isTransformedAway({ get }: Look): boolean {
  if (!get("transform") && !get("scale") && !get("translate")) return false;
  const steps = [...componentsOf(get("transform")), `scale(${get("scale")})`, `translate(${get("translate")})`];
  return steps.some((step) => {
    const values = argumentsOf(step).slice(0, 4);
    if (/^scale[xy3(]/.test(step))
      return values.slice(0, 2).some((value) => Math.abs(fraction(value)) <= SMALLEST_SCALE);
    if (/^translate[xy3(]/.test(step))
      return values
        .slice(0, 2)
        .map((value) => pixels(value))
        .some((shift) => shift <= -OFF_SCREEN || shift >= 9 * OFF_SCREEN);
    if (/^rotate[xy]/.test(step)) return /^-?(?:90|270)deg$/.test(values[0] ?? "");
    const [a = 1, b = 0, c = 0, d = 1] = values.map(Number);
    return step.startsWith("matrix(") && Math.abs(a * d - b * c) <= SMALLEST_SCALE ** 2;
  });
}

function argumentsOf(call: string): string[] {
  return componentsOf(callOf(call)[1] ?? "");
}
