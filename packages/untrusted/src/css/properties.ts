// The properties that can hide text or show it again. A browser ignores a value that is not valid, so we must too:
// otherwise `display: none; display: nonsense` would pass for shown.
import { isColor } from "./color.ts";
import { fraction, pixels } from "./length.ts";
import { callOf, componentsOf, oneOf, split } from "./syntax.ts";

interface Property {
  longhands: string[];
  /** The value of each longhand; nothing if the value is not valid. */
  read(value: string): (string | undefined)[] | undefined;
}

export type Setting = [longhand: string, value: string];
type Test = (value: string) => boolean;

const either =
  (...tests: Test[]): Test =>
  (value) =>
    tests.some((test) => test(value));
const each =
  (test: Test, most = 99): Test =>
  (value) => {
    const parts = componentsOf(value);
    return parts.length > 0 && parts.length <= most && parts.every(test);
  };
const calls =
  (names: Test): Test =>
  (value) =>
    names(callOf(value)[0] ?? "");

const isAnything: Test = () => true;
const isNone = oneOf("none");
const isFormula = calls(oneOf("calc min max clamp round env anchor anchor-size calc-size"));
const isNumber: Test = (value) => isFormula(value) || (/[\d%]$/.test(value) && !Number.isNaN(fraction(value)));
const isLength: Test = (value) => isFormula(value) || (!Number.isNaN(pixels(value)) && !Number(value));
const isOffset = either(isLength, oneOf("auto"));
const isExtent: Test = (value) => isLength(value) && !value.startsWith("-");
const isSize = either(isExtent, oneOf("auto (?:min|max|fit)-content stretch -webkit-fill-available"));
const isFontSize = either(isExtent, oneOf("(?:x{1,3}-)?(?:small|large) medium smaller larger math"));
const isOverflow = oneOf("visible hidden clip scroll auto overlay");
const isDisplay = either(
  oneOf(
    "none contents (?:inline-)?(?:block|flex|grid|table) -webkit-(?:inline-)?(?:box|flex) ruby(?:-text)? math",
    "table-(?:row|cell|column|caption|(?:row|header|footer|column)-group)",
  ),
  each(oneOf("block inline flow flow-root flex grid table list-item"), 3),
);
const isPicture = calls(oneOf("url (?:-webkit-)?(?:image-set|cross-fade|[a-z-]*gradient) paint"));
const isBox = oneOf("(?:border|padding|content|margin|fill|stroke|view)-box text");
const isPlacement = oneOf("none left right top bottom center auto cover contain (?:no-)?repeat(?:-[xy])? space round");
const isBackground = each(either(isPicture, isBox, isPlacement, oneOf("fixed scroll local"), isLength, isColor));
const isTransform = calls(oneOf("(?:translate|scale|rotate|skew|matrix)(?:[xyz]|3d)? perspective"));
const isFilter = calls(
  oneOf("url blur brightness contrast drop-shadow grayscale hue-rotate invert opacity saturate sepia"),
);

const LONGHANDS: Record<string, Test> = {
  display: isDisplay,
  visibility: oneOf("visible hidden collapse"),
  "content-visibility": oneOf("visible hidden auto"),
  content: isAnything,
  opacity: isNumber,
  filter: either(isNone, each(isFilter)),
  "font-size": isFontSize,
  "text-indent": isLength,
  color: isColor,
  "color-scheme": isAnything,
  fill: either(isColor, isNone, isPicture),
  "-webkit-text-fill-color": isColor,
  "-webkit-text-stroke": isAnything,
  "text-shadow": isAnything,
  "background-color": isColor,
  "background-image": each(either(isNone, isPicture)),
  "background-clip": each(isBox),
  position: oneOf("static relative absolute fixed sticky"),
  float: oneOf("none left right inline-start inline-end"),
  "flex-grow": isNumber,
  "grid-area": isAnything,
  clip: either(oneOf("auto"), calls(oneOf("rect"))),
  "clip-path": either(
    isNone,
    each(either(isBox, calls(oneOf("url inset circle ellipse polygon path rect xywh shape")))),
  ),
  transform: either(isNone, each(isTransform)),
  translate: either(isNone, each(isLength, 3)),
  scale: either(isNone, each(isNumber, 3)),
  "animation-name": isAnything,
  "animation-fill-mode": isAnything,
  "animation-iteration-count": isAnything,
  "overflow-x": isOverflow,
  "overflow-y": isOverflow,
};
for (const side of ["width", "height"]) {
  Object.assign(LONGHANDS, { [side]: isSize, [`min-${side}`]: isSize, [`max-${side}`]: either(isSize, isNone) });
}
const SIDES = ["top", "right", "bottom", "left"];
for (const side of SIDES) {
  Object.assign(LONGHANDS, { [side]: isOffset, [`margin-${side}`]: isOffset, [`padding-${side}`]: isExtent });
}

/** Other names of a longhand, in a script that runs from left to right. */
const ALIASES = {
  "-webkit-background-clip": "background-clip",
  "-webkit-clip-path": "clip-path",
  "-webkit-text-stroke-width": "-webkit-text-stroke",
  "-webkit-transform": "transform",
  "block-size": "height",
  "grid-row": "grid-area",
  "grid-row-start": "grid-area",
  "inline-size": "width",
  "inset-block-start": "top",
  "inset-inline-start": "left",
  "margin-block-start": "margin-top",
  "margin-inline-start": "margin-left",
  "max-block-size": "max-height",
  "max-inline-size": "max-width",
};

function single(longhand: string): Property {
  return { longhands: [longhand], read: (value) => (LONGHANDS[longhand]?.(value) ? [value] : undefined) };
}

/** One to four values, which go round the box. */
function around(longhands: string[], test: Test): Property {
  const isValid = each(test, longhands.length);
  return {
    longhands,
    read(value) {
      const [top, right = top, bottom = top, left = right] = componentsOf(value);
      return isValid(value) ? [top, right, bottom, left] : undefined;
    },
  };
}

const SHORTHANDS: Record<string, Property> = {
  all: { longhands: Object.keys(LONGHANDS), read: () => undefined },
  inset: around(SIDES, isOffset),
  margin: around(["margin-top", "margin-right", "margin-bottom", "margin-left"], isOffset),
  padding: around(["padding-top", "padding-right", "padding-bottom", "padding-left"], isExtent),
  overflow: around(["overflow-x", "overflow-y"], isOverflow),
  flex: {
    longhands: ["flex-grow"],
    read: (value) => [value === "none" ? "0" : (componentsOf(value).find(isNumber) ?? "1")],
  },
  // Their readers look for their own keywords in the whole.
  animation: {
    longhands: ["animation-name", "animation-fill-mode", "animation-iteration-count"],
    read: (value) => [value, value, value],
  },
  background: {
    longhands: ["background-color", "background-image", "background-clip"],
    read(value) {
      const parts = componentsOf(value);
      return isBackground(value) ? [parts.find(isColor), parts.find(isPicture), parts.findLast(isBox)] : undefined;
    },
  },
  font: {
    longhands: ["font-size"],
    read(value) {
      // A size is followed by a family.
      const size = split(value, " /").slice(0, -1).find(isFontSize);
      return size ? [size] : /^(?:caption|icon|menu|message-box|status-bar)$/.test(value) ? ["medium"] : undefined;
    },
  },
};

export const PROPERTIES: ReadonlyMap<string, Property> = new Map([
  ...Object.keys(LONGHANDS).map((name) => [name, single(name)] as const),
  ...Object.entries(ALIASES).map(([name, longhand]) => [name, single(longhand)] as const),
  ...Object.entries(SHORTHANDS),
]);

export const isGlobalKeyword = oneOf("inherit initial unset revert revert-layer");

/** The longhands that a declaration sets, with their values in lower case. None if it is not valid. */
export function expand(name: string, written: string): Setting[] {
  const { longhands = [], read } = PROPERTIES.get(name) ?? {};
  const value = written.trim().toLowerCase();
  const values = isGlobalKeyword(value) ? longhands.map(() => value) : value && read?.(value);
  return values ? longhands.map((longhand, index) => [longhand, values[index] ?? "initial"]) : [];
}
