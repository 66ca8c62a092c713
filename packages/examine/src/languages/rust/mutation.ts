import type { Node } from "@vscode/tree-sitter-wasm";
import { RUNTIMES } from "../../generated/runtimes.ts";
import { ancestorsOf } from "../language.ts";
import { enclosing, insertAt, LOGIC, type Mutation, partsOf, probeIn, wrap } from "../mutation.ts";

const ACTS = `[(call_expression) (try_expression) (await_expression) (assignment_expression) (compound_assignment_expr)]`;

const QUERY = String.raw`
(block [(expression_statement) (let_declaration value: (_))] @statement)
(block (_expression) @statement @result .)
(match_arm value: (_) @statement @result)
(match_arm value: (block) @declares)
(else_clause (if_expression) @statement)
(if_expression) @branch

((macro_invocation macro: (_) @_name) @exempt (#match? @_name "(^|::)(e?print(ln)?|trace|debug|info|warn|error|dbg|debug_assert\\w*)$"))
((function_item (function_modifiers) @_modifiers) @exempt (#match? @_modifiers "const"))
[(const_item) (static_item) (const_block) (enum_item) (array_type)] @exempt
(block (attribute_item) . [(expression_statement) (let_declaration) (_expression)] @exempt)
((attribute_item) @_attribute . (attribute_item)* . [(function_item) (impl_item) (mod_item) (match_arm)] @optional
  (#match? @_attribute "^#.cfg[(]"))
((match_arm value: (_) @_value) @optional (#match? @_value "^[{\\s]*(unreachable|panic|unimplemented)!"))
((expression_statement) @optional (#match? @optional "^unreachable!"))
[(let_declaration ":" @type) (let_declaration type: (_) @type) (type_arguments) @type]
[(function_item name: (_) @binding) (struct_item name: (_) @binding) (field_declaration name: (_) @binding)]
[(parameter pattern: (identifier) @binding) (let_declaration pattern: (identifier) @binding) (enum_variant name: (_) @binding)]
[(while_expression body: (_) @loop) (loop_expression body: (_) @loop)]

[(if_expression condition: (_) @condition) (while_expression condition: (_) @condition)]
(return_expression (_) @result)
(let_declaration value: (_) @value)
(expression_statement ${ACTS}) @effect

(match_arm pattern: (_) @when value: (_) @then) @case
(array_expression (tuple_expression . (_) @when (_) @then .) @case)
(call_expression function: (field_expression field: (_) @_method) arguments: (_) @pairs (#eq? @_method "insert"))
`;

const PASSES_ON = /^(?:block|if_expression|else_clause|match_arm|match_block|match_expression|expression_statement)$/;
const HOLDS_OTHERS = /^(?:if|match|loop|while|for|return|break|continue)_expression$|block$/;

/** The declared type of what a function gives, if this expression gives it. */
function typeOf(result: Node): Node | undefined {
  if (HOLDS_OTHERS.test(result.type) || /^(?:panic|unreachable|todo|unimplemented)!/.test(result.text))
    return undefined;
  const isLast = (node: Node) => node.parent?.type !== "block" || partsOf(node.parent).at(-1)?.id === node.id;
  let node = result;
  while (node.parent && PASSES_ON.test(node.parent.type) && isLast(node) && !node.text.endsWith(";"))
    node = node.parent;
  const isReturned = node.parent?.type === "return_expression";
  const owner = isReturned ? enclosing(node, /^(?:function_item|closure_expression|async_block)$/) : node.parent;
  const type = owner?.type === "function_item" ? owner.childForFieldName("return_type") : undefined;
  return type && !/\bimpl\b/.test(type.text) ? type : undefined;
}

const outerNameOf = (type: Node): string => (type.childForFieldName("type") ?? type).text.replace(/.*::/, "");

/** Code that gives `it` of some type, nudged if `asked` says so. */
function nudged(type: Node, asked: string): string | undefined {
  const either = (other: string, when = asked) => `if ${when} { ${other} } else { it }`;
  if (/^[iu](?:\d+|size)$/.test(type.text)) return either("it.wrapping_add(1)");
  if (/^f(?:32|64)$/.test(type.text)) return either("it + 1.0");
  if (type.text === "bool") return either("!it");
  if (type.text === "String") return either('it + "~"');
  if (/^&(?:'\w+ )?str$/.test(type.text)) return either('"~"');
  if (type.type !== "generic_type") return undefined;
  if (outerNameOf(type) === "Vec") return either("let mut it = it; it.pop(); it", `!it.is_empty() && ${asked}`);
  const [held] = /^(?:Option|Result)$/.test(outerNameOf(type)) ? partsOf(type.childForFieldName("type_arguments")) : [];
  const inner = held && nudged(held, asked);
  return inner && `it.map(|it| ${inner})`;
}

const through = (node: Node, type: Node | null | undefined, code: string | undefined) =>
  type && code ? wrap(node, `({ let it: ${type.text} = `, `; ${code} })`) : undefined;

function ask(mark: number, at: Node): string {
  const modules = ancestorsOf(at).filter(({ type }) => type === "mod_item");
  return `${modules.map(() => "super::").join("") || "self::"}grimoire_probe::on(${mark})`;
}

/** As in `let total;`: the compiler must see that it gets a value. */
function isFirstAssignment(statement: Node): boolean {
  const [, name] = /^(\w+) = /.exec(statement.text) ?? [];
  const owner = name && enclosing(statement, /^function_item$/);
  return !!owner && new RegExp(String.raw`\blet (?:mut )?${name}\b[^=;]*;`).test(owner.text);
}

export const mutation: Mutation = {
  query: QUERY,
  logic: LOGIC,
  ask,
  probe: probeIn(/^block$/),
  binds: ({ type }) => type.startsWith("let_"),
  mutate: {
    skip: (node, mark) =>
      isFirstAssignment(node) || /\b(?:exit|abort)\(|^(?:drop|Err)\(/.test(node.text)
        ? undefined
        : wrap(node, `if !${ask(mark, node)} { `, " }"),
    nudge(node, mark) {
      const type = typeOf(node);
      return through(node, type, type && nudged(type, ask(mark, node)));
    },
    blank(node, mark) {
      const type = typeOf(node);
      const isOption = type?.type === "generic_type" && outerNameOf(type) === "Option";
      return through(node, type, isOption ? `it.filter(|_| !${ask(mark, node)})` : undefined);
    },
    value(node, mark) {
      const type = node.parent?.childForFieldName("type");
      return through(node, type, type?.type === "primitive_type" ? nudged(type, ask(mark, node)) : undefined);
    },
  },
  attach(root) {
    const isOfFile = (node: Node) => node.type === "inner_attribute_item" || !!node.childForFieldName("inner");
    const top = root.namedChildren.findLast((node) => node && isOfFile(node))?.endIndex ?? root.startIndex;
    return { wraps: [insertAt(top, "#![allow(warnings)] "), insertAt(root.endIndex, `\n${RUNTIMES.rust}`)] };
  },
  isForPlatform: (path) => /(?:^|\/)(?:windows|unix|macos|linux|wasm)(?:\.rs$|\/)/.test(path),
  effects:
    /\b(?:remove_(?:file|dir\w*)|fs::(?:write|rename|copy)|File::create|OpenOptions::new|Command::new|TcpStream::connect)\(|\breqwest::/,
  again: (argv, tests) => [...argv, ...(tests?.map((titles) => titles.at(-1) ?? "") ?? [])],
  alone: (argv, titles) => [...argv, "--exact", titles.at(-1) ?? ""],
};
