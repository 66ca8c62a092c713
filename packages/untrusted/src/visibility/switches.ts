// Tabs without a script: a label checks a hidden input, and a rule with `:checked` shows a panel that follows it.
import { cascadeOf } from "../css/cascade.ts";
import type { Rules } from "../css/rules.ts";
import { attribute, childElements, type Document, type Element, findAll, named, parentOf } from "../dom/tree.ts";
import { entryOf } from "../record.ts";

const MOST_INPUTS = 500;

/** Each panel that checking an input would display, with the input's label. */
export function switchedPanelsOf(document: Document, rules: Rules): [panel: Element, label: Element][] {
  const fields = findAll(document, named("input", "label"));
  const labels = new Map(fields.filter(named("label")).map((label) => [attribute(label, "for") ?? "", label]));
  const declaredOn = cascadeOf(rules);
  const isOff = (element: Element) => declaredOn(element).values.get("display") === "none";
  const offWithin = new Map<Element, Element[]>();
  const findOff = (group: Element) =>
    childElements(group)
      .flatMap((child) => [child, ...childElements(child)])
      .filter(isOff);

  return fields
    .filter(canBeChecked)
    .slice(0, MOST_INPUTS)
    .flatMap((input) => {
      const [id, group, { attrs }] = [attribute(input, "id"), parentOf(input), input];
      const label = id && labels.get(id);
      if (!label || !group) return [];
      const candidates = entryOf(offWithin, group, () => findOff(group));
      input.attrs = [...attrs, { name: "checked", value: "" }];
      const shown = candidates.filter((candidate) => !isOff(candidate));
      input.attrs = attrs;
      return shown.map((panel): [Element, Element] => [panel, label]);
    });
}

function canBeChecked(input: Element): boolean {
  const isFixed = ["checked", "disabled"].some((name) => attribute(input, name) !== undefined);
  return /^(?:radio|checkbox)$/i.test(attribute(input, "type") ?? "") && !isFixed;
}
