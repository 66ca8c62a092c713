import type { Node } from "@vscode/tree-sitter-wasm";
import { RUNTIMES } from "../../generated/runtimes.ts";
import { enclosing, FOLDER, insertAt, LOGIC, type Mutation, probeIn, wrap } from "../mutation.ts";

const DECLARATION = "[(lexical_declaration) (variable_declaration)]";
const FUNCTION = "[(arrow_function) (function_expression) (generator_function) (class)]";
const ACTION = "[(call_expression) (assignment_expression) (augmented_assignment_expression) (await_expression)]";

const QUERY = String.raw`
[
  (expression_statement) (return_statement) (throw_statement) (break_statement) (continue_statement) (if_statement)
  (switch_statement) (for_statement) (for_in_statement) (while_statement) (do_statement)
] @statement
${["program", "export_statement", "statement_block", "switch_case", "switch_default"].map((list) => `(${list} ${DECLARATION} @statement)`).join("\n")}
(arrow_function body: (expression) @statement)
[(required_parameter value: (_) @statement @value) (public_field_definition value: (_) @statement @value)]

(_ . (variable_declarator [value: ${FUNCTION}]) .) @declares
(_ . (variable_declarator !value) .) @declares
(expression_statement [(string) (internal_module) (assignment_expression right: ${FUNCTION})]) @declares
((expression_statement (assignment_expression left: (_) @_name)) @declares (#match? @_name "^(module[.])?exports\\b"))
[(arrow_function body: ${FUNCTION} @declares) (public_field_definition value: ${FUNCTION} @declares)]
(labeled_statement body: (_) @declares)
(if_statement) @branch

((_ . (variable_declarator value: (_) @_value)) @exempt (#match? @_value "^require[(]"))
((call_expression function: (_) @_callee) @exempt (#match? @_callee "(^|[.#_])(console[.]\\w+|log(ger)?[.](trace|debug|info|log|warn|error)|debug|deprecate)$"))
((if_statement condition: (_) @_condition) @exempt (#match? @_condition "require[.]main|import[.]meta[.](main|url *==)"))
(switch_default . (throw_statement) .) @optional
(switch_default . (statement_block (throw_statement) .) .) @optional
[(type_annotation) (type_arguments) (type_parameters) (ambient_declaration)] @type
[(as_expression "as" @type) (as_expression "as" . (_) @type) (non_null_expression "!" @type)]
[(variable_declarator name: (identifier) @binding) (required_parameter pattern: (identifier) @binding)]
[(function_declaration name: (_) @binding) (class_declaration name: (_) @binding) (method_definition name: (_) @binding)]
(arrow_function parameter: (_) @binding)
[(while_statement body: (_) @loop) (do_statement body: (_) @loop) (for_statement body: (_) @loop)]

[(if_statement condition: (_) @condition) (while_statement condition: (_) @condition) (ternary_expression condition: (_) @condition)]
(for_statement condition: (expression) @condition)
[(return_statement (expression) @result) (arrow_function body: (expression) @result)]
(variable_declarator value: (_) @value)
[(expression_statement) (throw_statement) (break_statement) (continue_statement)] @effect
(return_statement . "return" . ";"? .) @effect

(ternary_expression condition: (_) @when consequence: (_) @then)
[(switch_case value: (_) @when) (pair key: (_) @when value: (_) @then)] @case
(array (array . (_) @when (_) @then .) @case)
(call_expression function: (member_expression property: (_) @_method) arguments: (_) @pairs (#eq? @_method "set"))
`;

const isTyped = (path: string): boolean => /\.[cm]?tsx?$/.test(path);
const isStatement = ({ type }: Node): boolean => /_(?:statement|declaration)$/.test(type);
const ask = (mark: number): string => `_grimoire().on(${mark})`;
const probeStatement = probeIn(/^(?:program|statement_block|switch_case|switch_default)$/);

/** As in `forEach((item) => seen.add(item))`, it may be there for what it does, and give its result to nobody. */
const mayOnlyAct = ({ type, parent }: Node): boolean =>
  parent?.type === "arrow_function" && parent.parent?.type === "arguments" && ACTION.includes(`(${type})`);

/** Only the sign of a comparison means anything, and nobody reads past the end of a callback's pair. */
function bearsNudge(result: Node): boolean {
  const given = enclosing(result, /function/)?.parent;
  if (given?.type !== "arguments") return false;
  const isPair = /^\[(?!.*\.\.\.).*,.*\](?: as const)?$/s.test(result.text);
  return isPair || /\.(?:sort|toSorted)$/.test(given.parent?.childForFieldName("function")?.text ?? "");
}

export const mutation: Mutation = {
  query: QUERY,
  logic: LOGIC,
  ask,
  probe(node, asked) {
    if (!isStatement(node)) return wrap(node, `(${asked}, `, ")");
    return probeStatement(node.parent?.type === "export_statement" ? node.parent : node, asked);
  },
  mutate: {
    skip: (node, mark) =>
      /^super\b\s*\(|^return\s*[^\s;]/.test(node.text) ? undefined : wrap(node, `if (!${ask(mark)}) { `, " }"),
    nudge: (node, mark) =>
      mayOnlyAct(node) || bearsNudge(node) ? undefined : wrap(node, `_grimoire().nudge(${mark}, (`, "))"),
    blank: (node, mark, path) =>
      /^(?:null|undefined)$/.test(node.type)
        ? undefined
        : wrap(node, `(${ask(mark)} ? undefined${isTyped(path) ? " as never" : ""} : (`, "))"),
    value: (node, mark) =>
      /^(?:object|array|new_expression|regex|null|as_expression)$|function|^class$/.test(node.type)
        ? undefined
        : wrap(node, `_grimoire().value(${mark}, (`, "))"),
  },
  attach({ text, startIndex, endIndex }, path, loaded) {
    const types = "{ on(mark: number): boolean; nudge<T>(mark: number, it: T): T; value<T>(mark: number, it: T): T }";
    const tail = [
      // At the end, where no line moves for it. Functions are hoisted, so the code above can call them.
      RUNTIMES.javascript,
      "var _grimoireProbe;",
      `function _grimoire()${isTyped(path) ? `: ${types}` : ""} {`,
      `  return _grimoireProbe || (_grimoireProbe = _grimoireStart(${FOLDER}));`,
      "}",
      `${ask(loaded)};`,
    ];
    const top = startIndex === 0 ? (/^\uFEFF?(?:#!.*\n)?/.exec(text)?.[0].length ?? 0) : 0;
    const head = isTyped(path) ? [insertAt(top, "// @ts-nocheck\n")] : [];
    return { wraps: [...head, insertAt(endIndex, `\n${tail.join("\n")}\n`)] };
  },
  effects:
    /\b(?:rm|rmdir|unlink|rename|writeFile|appendFile|truncate|copyFile|cp|chmod|execFile|spawn|fork)(?:Sync)?\(|(?<!\.)\b(?:exec|execSync|execa|fetch|rimraf)\(|\b(?:createWriteStream|process\.kill|(?:https?|net|axios)\.(?:request|get|post|put|delete|connect))\(|\.(?:query|execute)\(/,
};
