import { attribute, childrenOf, type Element, isElement, type Node, named } from "./tree.ts";

/** The text of a `<pre>`, where highlighters write a line break as `<br>` or as one `<div>` a line. */
export function codeIn(pre: Element): string {
  const parts: string[] = [];
  const visit = (node: Node) => {
    if ("value" in node) parts.push(node.value);
    childrenOf(node).forEach(visit);
    if (!isElement(node)) return;
    if (node.tagName === "br" || (node.tagName === "div" && !parts.at(-1)?.endsWith("\n"))) parts.push("\n");
  };
  visit(pre);
  return parts.join("").trimEnd();
}

/** The language that a class names, on the `<pre>`, its `<code>` or its wrapper. */
export function languageOf(pre: Element): string {
  const classes = [...pre.childNodes.filter(isElement).filter(named("code")), pre, pre.parentNode]
    .map((node) => (node && isElement(node) ? attribute(node, "class") : ""))
    .join(" ");
  return /\b(?:language|lang|highlight-source)-([\w+#-]{1,20})(?:\s|$)/.exec(classes)?.[1] ?? "";
}
