// An element's own values, once variables, keywords and animations have had their say.
import type { Element } from "../dom/tree.ts";
import { cascadeOf } from "./cascade.ts";
import { expand, isGlobalKeyword, type Setting } from "./properties.ts";
import type { Rules } from "./rules.ts";
import type { Declaration } from "./sheet.ts";
import { componentsOf } from "./syntax.ts";
import { type Scope, substitute } from "./variables.ts";

export interface Style {
  /** A property that is absent has its usual value, or its parent's if it is inherited. */
  values: ReadonlyMap<string, string>;
  scope: Scope | undefined;
}

export type Styler = (element: Element, parent: Style | undefined, pseudoElement?: "before" | "after") => Style;

/** The inherited properties, with the values that `initial` gives them. */
const INHERITED = new Map(
  Object.entries({
    ...{ visibility: "visible", "font-size": "medium", "text-indent": "0", "text-shadow": "none", fill: "black" },
    ...{ color: "canvastext", "color-scheme": "normal" },
    ...{ "-webkit-text-fill-color": "currentcolor", "-webkit-text-stroke": "0" },
  }),
);

export function stylerOf(rules: Rules): Styler {
  const declaredOn = cascadeOf(rules);
  const root: Style = { values: new Map(), scope: { variables: rules.variables, outer: undefined } };
  return (element, parent = root, pseudoElement) => {
    const declared = declaredOn(element, pseudoElement);
    const scope = declared.variables.size > 0 ? { variables: declared.variables, outer: parent.scope } : parent.scope;
    if (declared.isSettled) return { values: declared.values, scope };

    const values = new Map(declared.values);
    const read = ({ name, value }: Declaration) => expand(name, substitute(value, scope) ?? "");
    for (const [longhand, declaration] of declared.pending) {
      values.set(longhand, read(declaration).find(([name]) => name === longhand)?.[1] ?? "unset");
    }
    for (const [longhand, value] of values.has("animation-name")
      ? animated(values, rules, declared.animatedFrom, read)
      : []) {
      if (!declared.fixed.has(longhand)) values.set(longhand, value);
    }
    for (const [name, value] of values) {
      if (!isGlobalKeyword(value)) continue;
      const settled = meaningOf(name, value, parent);
      if (settled === undefined) values.delete(name);
      else values.set(name, settled);
    }
    return { values, scope };
  };
}

function meaningOf(name: string, keyword: string, parent: Style): string | undefined {
  if (INHERITED.has(name)) return keyword === "initial" ? INHERITED.get(name) : undefined;
  if (keyword === "inherit") return parent.values.get(name);
  return name === "display" ? "inline" : undefined;
}

/** The values that an animation leaves. What an endless one moves is in sight at some time. */
function animated(
  values: Style["values"],
  rules: Rules,
  tree: Element | undefined,
  read: (declaration: Declaration) => Setting[],
): Setting[] {
  const names = componentsOf(values.get("animation-name") ?? "");
  const known = names.flatMap((name) => rules.keyframes.get(tree)?.get(name) ?? []);
  // The frames may be in a sheet that was not read, and most such animations fade in.
  if (known.length === 0) return rules.sheets.unread > 0 && names[0] !== "none" ? [["opacity", "1"]] : [];
  if (values.get("animation-iteration-count")?.includes("infinite")) {
    return known.flatMap(({ all }) => all).flatMap(({ name }) => expand(name, "unset"));
  }
  return /forwards|both/.test(values.get("animation-fill-mode") ?? "")
    ? known.flatMap(({ end }) => end).flatMap(read)
    : [];
}
