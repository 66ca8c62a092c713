// White text over a photograph has no dark ancestor: the picture is another box, laid beneath it. Without layout, we
// know such a box by the usual ways of stacking one.
import { standsOut } from "../css/color.ts";
import { childElements, hasText, named } from "../dom/tree.ts";
import type { Look, Looker } from "./appearance.ts";
import { isOutOfSight, isShut } from "./box.ts";

const isMedia = named("img", "video", "canvas", "svg", "iframe", "object");
/** A picture that is narrower than this is an icon or a tracker. */
const ICON = 48;
/** How deep in a box its picture may be wrapped. */
const WRAPPERS = 5;

/** Gives a test of whether an element's text may lie over something else than its ancestors' backgrounds. */
export function backdropsOf(lookAt: Looker): (look: Look) => boolean {
  const known = new WeakMap<Look, Look[]>();

  /** The children of an element, generated ones included, that draw a picture or a colour. */
  function paintersIn(look: Look, depth = 0): Look[] {
    const generated = (["before", "after"] as const).map((side) => lookAt(look.element, look, side));
    const children = [
      ...generated.filter(({ get }) => /["'(]/.test(get("content"))),
      ...childElements(look.element).map((child) => lookAt(child, look)),
    ];
    return children.filter((child) => {
      if (isShut(child) || isOutOfSight(child) || !child.appearance.visible || child.length("width") < ICON)
        return false;
      if (isMedia(child.element) || recolours(child)) return true;
      return child.element !== look.element && depth < WRAPPERS && paintersIn(child, depth + 1).length > 0;
    });
  }

  function painters(look: Look): Look[] {
    const found = known.get(look) ?? paintersIn(look);
    known.set(look, found);
    return found;
  }

  return (look) => {
    let [inner, isAfloat]: [Look | undefined, boolean] = [undefined, false];
    for (let at: Look | undefined = look; at; [inner, at] = [at, at.parent]) {
      const holder = at;
      const others = painters(at).filter(({ element }) => element !== inner?.element);
      if (others.some((other) => isUnderlay(other, holder))) return true;
      if (others.length > 0 && inner && (isStacked(inner, at) || (isAfloat && isPositioned(at)))) return true;
      if (recolours(at)) return false;
      isAfloat = isLifted(at) || (isAfloat && !isPositioned(at));
    }
    return false;
  };
}

const isLifted = ({ get }: Look) => /absolute|fixed/.test(get("position"));
const isPositioned = ({ get }: Look) => /absolute|fixed|relative|sticky/.test(get("position"));

function recolours({ appearance: { ground }, parent }: Look): boolean {
  return ground !== parent?.appearance.ground && standsOut(ground, parent?.appearance.ground);
}

/** A box without words that is taken out of the flow, and is stretched over its holder or is a picture within it. */
function isUnderlay(look: Look, holder: Look): boolean {
  const { element, get, length } = look;
  if (!isLifted(look) || (element !== holder.element && hasText(element))) return false;
  const spans = (size: string, start: string, end: string) =>
    (/[%v]/.test(get(size)) && length(size) >= 50) || (length(start) <= ICON && length(end) <= ICON);
  if (spans("width", "left", "right") && spans("height", "top", "bottom")) return true;
  return isPositioned(holder) && holder.element.tagName !== "body" && !recolours(look);
}

/** Placed in a chosen cell of a grid, or pulled up over what comes before. */
function isStacked({ get, length }: Look, holder: Look): boolean {
  return (get("grid-area") !== "" && holder.get("display").includes("grid")) || length("margin-top") < -16;
}
