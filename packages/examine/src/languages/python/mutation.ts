import type { Node } from "@vscode/tree-sitter-wasm";
import { RUNTIMES } from "../../generated/runtimes.ts";
import { FOLDER, insertAt, type Mutation, partsOf, wrap } from "../mutation.ts";

const QUERY = `
[
  (expression_statement) (return_statement) (raise_statement) (break_statement) (continue_statement) (delete_statement)
  (if_statement) (elif_clause) (for_statement) (while_statement) (with_statement) (match_statement)
] @statement
(lambda body: (_) @statement @result)
[(default_parameter value: (_) @statement @value) (typed_default_parameter value: (_) @statement @value)]
(expression_statement . [(string) (ellipsis) (assignment !right) (assignment right: (lambda))] .) @declares
[(if_statement) (elif_clause)] @branch

((call function: (_) @_callee) @exempt
  (#match? @_callee "^print$|^warnings[.]warn$|(^|[._])(log|logger|logging|LOG|LOGGER)[.](debug|info|warn|warning|error|exception|critical|log)$"))
((if_statement condition: (_) @_condition) @exempt (#match? @_condition "TYPE_CHECKING|__name__ *=="))
((module (expression_statement (assignment left: (_) @_name)) @exempt) (#match? @_name "^__"))
((assignment right: (call function: (_) @_callee)) @exempt (#match? @_callee "(TypeVar|NewType|ParamSpec|getLogger)$"))
((raise_statement) @optional (#match? @optional "^raise (NotImplemented|Assertion)Error"))
[(else_clause body: (block . (raise_statement) .)) (case_clause consequence: (block . (raise_statement) .))] @optional
((except_clause) @optional (#match? @optional "^except [(]?(Import|ModuleNotFound)Error"))
((if_statement condition: (_) @_condition) @optional (#match? @_condition "version_info"))
[(assignment ":" @type) (assignment type: (_) @type)]
[(function_definition name: (_) @binding) (class_definition name: (_) @binding) (assignment left: (identifier) @binding)]
[(parameters (identifier) @binding) (typed_parameter . (identifier) @binding) (for_statement left: (identifier) @binding)]
(while_statement body: (_) @loop)

[(if_statement condition: (_) @condition) (elif_clause condition: (_) @condition) (while_statement condition: (_) @condition)]
[(conditional_expression "if" . (_) @condition) (if_clause (expression) @condition)]
(return_statement [(expression) (expression_list)] @result)
(assignment left: (identifier) right: (expression) @value)
(expression_statement [(call) (await) (yield) (augmented_assignment) (assignment left: [(attribute) (subscript)])]) @effect
[(raise_statement) (break_statement) (continue_statement) (delete_statement) (return_statement . "return" .)] @effect

(conditional_expression . (_) @then . (_) @when)
[(case_clause . (_) @when) (pair key: (_) @when value: (_) @then)] @case
(list (tuple . (_) @when (_) @then .) @case)
`;

const ask = (mark: number): string => `_grimoire.on(${mark})`;

/** What stands before a statement on its line. */
function leadOf({ tree, startIndex, startPosition }: Node): string {
  const { text, startIndex: offset } = tree.rootNode;
  return startPosition.column === 0 ? "" : text.slice(startIndex - startPosition.column - offset, startIndex - offset);
}

const hasOwnLine = (node: Node): boolean => leadOf(node).trim() === "";

const isBeforeCode = (node: Node): boolean =>
  node.type === "future_import_statement" ||
  (node.type === "expression_statement" && node.firstChild?.type === "string");

export const mutation: Mutation = {
  query: QUERY,
  logic: { and: "and", or: "or", not: "not " },
  ask,
  probe(node, asked) {
    if (node.type === "elif_clause") return wrap(node.childForFieldName("condition") ?? node, `${asked} or (`, ")");
    if (!node.type.endsWith("_statement")) return wrap(node, `(${asked} or (`, "))");
    return wrap(node, hasOwnLine(node) ? `${asked}\n${leadOf(node)}` : `${asked}; `);
  },
  mutate: {
    skip: (node, mark) =>
      hasOwnLine(node) && !/^return\s*\S/.test(node.text) ? wrap(node, `if not ${ask(mark)}: `) : undefined,
    // Keys that are all nudged alike keep their order.
    nudge: (node, mark) =>
      /^key *= *lambda/.test(node.parent?.parent?.text ?? "")
        ? undefined
        : wrap(node, `_grimoire.nudge(${mark}, (`, "))"),
    blank: (node, mark) => (node.type === "none" ? undefined : wrap(node, `(None if ${ask(mark)} else (`, "))")),
    value: (node, mark) =>
      /^(?:list|dictionary|set|tuple|none|lambda)/.test(node.type)
        ? undefined
        : wrap(node, `_grimoire.value(${mark}, (`, "))"),
  },
  attach(root, _, loaded) {
    const first = partsOf(root).find((node) => !isBeforeCode(node));
    const start = `(lambda own: exec(${JSON.stringify(RUNTIMES.python)}, own) or own["Probe"])({})`;
    return { wraps: [insertAt(first?.startIndex ?? 0, `_grimoire = ${start}(${FOLDER}); ${ask(loaded)}\n`)] };
  },
  effects:
    /\b(?:os\.(?:remove\w*|unlink|rmdir|rename|replace|system|kill|exec\w*)|shutil\.\w+|subprocess\.\w+|(?:requests|httpx|socket)\.\w+|urlopen)\(|\.(?:unlink|rmdir|write_text|write_bytes|execute)\(|\bopen\(.*["'][wax]b?\+?["']/,
};
