import type { Node } from "@vscode/tree-sitter-wasm";
import { RUNTIMES } from "../../generated/runtimes.ts";
import { enclosing, LOGIC, type Mutation, partsOf, probeIn, wrap } from "../mutation.ts";

const QUERY = `
[
  (expression_statement) (return_statement) (throw_statement) (break_statement) (continue_statement) (if_statement)
  (for_statement) (enhanced_for_statement) (while_statement) (do_statement)
] @statement
[(block (local_variable_declaration) @statement) (constructor_body (local_variable_declaration) @statement)]
(local_variable_declaration declarator: (variable_declarator !value)) @declares
[(switch_rule [(expression_statement) (throw_statement)] @declares) (labeled_statement (statement) @declares)]
(if_statement) @branch

((method_invocation object: (_) @_object) @exempt (#match? @_object "^(System[.](out|err)|log|logger|LOG|LOGGER)$"))
((switch_block_statement_group (switch_label) @_label . (throw_statement)) @optional (#eq? @_label "default"))
((throw_statement) @optional (#match? @optional "^throw new (AssertionError|UnsupportedOperationException)"))
(local_variable_declaration type: (_) @type)
[(type_arguments) (modifiers)] @type
[(method_declaration name: (_) @binding) (class_declaration name: (_) @binding) (enum_constant name: (_) @binding)]
[(variable_declarator name: (_) @binding) (formal_parameter name: (_) @binding)]
[(while_statement body: (_) @loop) (do_statement body: (_) @loop) (for_statement body: (_) @loop)]

[(if_statement condition: (_) @condition) (while_statement condition: (_) @condition) (ternary_expression condition: (_) @condition)]
(for_statement condition: (_) @condition)
(return_statement (expression) @result)
(local_variable_declaration declarator: (variable_declarator value: (expression) @value))
[(expression_statement) (continue_statement)] @effect

(ternary_expression condition: (_) @when consequence: (_) @then)
[(switch_block_statement_group . (_) @when) (switch_rule . (_) @when)] @case
(method_invocation object: (_) @_object name: (_) @_method arguments: (_) @pairs (#match? @_method "^(of|put|entry)$") (#not-match? @_object "List|Set|Stream"))
`;

const ask = (mark: number): string => `GrimoireProbe.on(${mark})`;

const typeOf = (result: Node): string | undefined =>
  enclosing(result, /^(?:method_declaration|lambda_expression)$/)?.childForFieldName("type")?.text;

function nudged(node: Node, mark: number, type = "") {
  if (/^(?:int|long|float|double)$/.test(type)) return wrap(node, "((", `) + (${ask(mark)} ? 1 : 0))`);
  if (type === "boolean") return wrap(node, "((", `) != ${ask(mark)})`);
  if (type === "String") return wrap(node, `GrimoireProbe.longer(${mark}, `, ")");
  return /^List<[^?]*>$/.test(type) ? wrap(node, `GrimoireProbe.<${type.slice(5)}oneMore(${mark}, `, ")") : undefined;
}

/** The compiler must see that a final field, or a variable that was declared without a value, gets one. */
function isFirstAssignment(statement: Node): boolean {
  const [, name] = /^(?:this\.)?(\w+)\s*=[^=]/.exec(statement.text) ?? [];
  if (!name) return false;
  const method = enclosing(statement, /^(?:method|constructor|class)_declaration$/);
  return (
    method?.type !== "method_declaration" ||
    new RegExp(String.raw`[\w>\],] ${name}\s*[;,]`).test(method.childForFieldName("body")?.text ?? "")
  );
}

export const mutation: Mutation = {
  query: QUERY,
  logic: LOGIC,
  ask,
  probe: probeIn(/^(?:block|constructor_body|switch_block_statement_group)$/),
  binds: (condition) => condition.descendantsOfType("instanceof_expression").some((node) => partsOf(node).length > 2),
  mutate: {
    skip: (node, mark) => (isFirstAssignment(node) ? undefined : wrap(node, `if (!${ask(mark)}) { `, " }")),
    nudge: (node, mark) => nudged(node, mark, typeOf(node)),
    blank: (node, mark) =>
      /^[A-Z]/.test(typeOf(node) ?? "") && node.type !== "null_literal"
        ? wrap(node, `${ask(mark)} ? null : (`, ")")
        : undefined,
    value(node, mark) {
      const declaration = node.parent?.parent;
      // A constant may be needed as one, as in a case of a switch.
      const isFixed = /^final\b/.test(declaration?.text ?? "") && node.type.endsWith("literal");
      const type = declaration?.childForFieldName("type")?.text;
      return isFixed || type?.startsWith("List") ? undefined : nudged(node, mark, type);
    },
  },
  attach(root) {
    const clause = partsOf(root).find(({ type }) => type === "package_declaration")?.text ?? "";
    return { wraps: [], beside: { name: "GrimoireProbe.java", text: `${clause}\n${RUNTIMES.java}` } };
  },
  effects:
    /\bFiles\.(?:delete\w*|write\w*|move|copy)\(|\.(?:delete|renameTo|exec|executeUpdate|openConnection)\(|\bnew (?:File(?:OutputStream|Writer)|ProcessBuilder|Socket)\(|\bHttpClient\b/,
  again: (argv, tests, suite) => [...argv, ...new Set((tests ?? suite).map(([name = ""]) => name.replace(/\$.*/, "")))],
  takesJobs: true,
  alone: (argv, [owner, method = ""]) => [...argv, `${owner}#${method.replace(/[([{].*/s, "")}`],
};
