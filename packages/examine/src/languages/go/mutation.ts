import type { Node } from "@vscode/tree-sitter-wasm";
import { RUNTIMES } from "../../generated/runtimes.ts";
import { enclosing, LOGIC, type Mutation, partsOf, probeIn, wrap } from "../mutation.ts";

const ACTS = `(expression_statement) (assignment_statement) (inc_statement) (dec_statement) (send_statement)
  (defer_statement) (go_statement) (continue_statement) (break_statement)`;

const QUERY = `
(statement_list [
  ${ACTS} (return_statement) (short_var_declaration) (var_declaration (var_spec value: (_))) (for_statement)
  (expression_switch_statement) (type_switch_statement) (select_statement)
] @statement)
(if_statement) @statement @branch

((call_expression function: (_) @_callee) @exempt
  (#match? @_callee "^fmt[.]Print|(^|[.])(s?log|logger|klog)[.](Print|Debug|Info|Warn|Error)"))
((if_statement condition: (_) @_condition consequence: (block (statement_list . (return_statement) .)) !alternative) @optional
  (#match? @_condition "^err != nil$"))
((expression_statement) @optional (#match? @optional "^panic[(]"))
(default_case (statement_list . (return_statement (expression_list (call_expression function: (_) @_callee) .)) .)
  (#match? @_callee "^(fmt[.]Errorf|errors[.]New)$")) @optional
[(function_declaration name: (_) @binding) (method_declaration name: (_) @binding) (type_spec name: (_) @binding)]
[(parameter_declaration name: (_) @binding) (var_spec name: (_) @binding) (const_spec name: (_) @binding)]
[(short_var_declaration left: (_ (identifier) @binding)) (field_declaration name: (_) @binding)]
(for_statement body: (_) @loop)

[(if_statement condition: (_) @condition) (for_clause condition: (_) @condition) (for_statement (binary_expression) @condition)]
(return_statement (expression_list (_) @result))
(statement_list (short_var_declaration) @value)
(statement_list [${ACTS}] @effect)

[(expression_case value: (_) @when) (keyed_element . (_) @when . (_) @then)] @case
`;

const SCALAR = /^(?:u?int\d*|float\d+|string|bool|byte|rune|\[\].*)$/;
const PLATFORMS = "windows|darwin|linux|unix|js|wasm|wasip1|plan9|solaris|aix|android|ios|\\w*bsd|arm(?:64)?|386|amd64";
const FOR_PLATFORM = new RegExp(String.raw`_(?:${PLATFORMS})\.go$|^//go:build `, "m");

/** The declared type of a result, where that result is the one to mutate: an error if there is one, else any. */
function typeOf(result: Node): string | undefined {
  const owner = enclosing(result, /^(?:(?:function|method)_declaration|func_literal)$/);
  const declared = owner?.childForFieldName("result");
  const types = (declared?.type === "parameter_list" ? partsOf(declared) : [])
    .flatMap((one) => Array(Math.max(1, one.childrenForFieldName("name").length)).fill(one.childForFieldName("type")))
    .concat(declared?.type === "parameter_list" ? [] : declared)
    .map((type): string => type?.text ?? "");
  const results = partsOf(result.parent);
  const fails = types.at(-1) === "error" && results.at(-1)?.type === "call_expression";
  const at = results.findIndex(({ id }) => id === result.id);
  if (results.length !== types.length || result.type === "nil" || (fails && at < types.length - 1)) return undefined;

  // A variable may hide the package that the type comes from.
  const locals = owner?.descendantsOfType([
    "parameter_declaration",
    "short_var_declaration",
    "var_spec",
    "range_clause",
  ]);
  const hidden = new Set(
    locals?.flatMap((node) => /^\w+(?:, *\w+)*(?= )/.exec(node?.text ?? "")?.[0].split(/, */) ?? []),
  );
  return types[at]?.match(/\w+/g)?.some((word) => hidden.has(word)) ? undefined : types[at];
}

const through = (helper: string, wanted: (type: string) => boolean) => (result: Node, mark: number) => {
  const type = typeOf(result);
  if (type === undefined || !wanted(type)) return undefined;
  return wrap(result, `func(it ${type}) ${type} { ${helper}(${mark}, &it); return it }(`, ")");
};

const ask = (mark: number): string => `grimoireOn(${mark})`;

function again(argv: readonly string[], tests: readonly (readonly string[])[] | undefined): string[] {
  const names = new Set(tests?.map(([, name = ""]) => name.replace(/\/.*/s, "")));
  const own = argv.filter((word) => !/^-test\.(?:testlogfile|gocoverdir|coverprofile)=/.test(word));
  return [...own, "-test.failfast", ...(tests ? [`-test.run=^(${[...names].join("|")})$`] : [])];
}

export const mutation: Mutation = {
  query: QUERY,
  logic: LOGIC,
  ask,
  probe: probeIn(/^statement_list$/),
  mutate: {
    // A statement is guarded, since deleting it would leave a variable or an import unused.
    skip: (node, mark) => (/^panic\(|^_ =/.test(node.text) ? undefined : wrap(node, `if !${ask(mark)} { `, " }")),
    nudge: through("grimoireNudge", (type) => SCALAR.test(type)),
    blank: through("grimoireBlank", (type) => !SCALAR.test(type)),
    value(node, mark) {
      const [name] = partsOf(node.childForFieldName("left"));
      return name && name.text !== "_" ? wrap(node, "", `; grimoireValue(${mark}, &${name.text})`) : undefined;
    },
  },
  attach(root) {
    const clause = partsOf(root).find(({ type }) => type === "package_clause")?.text ?? "";
    return { wraps: [], beside: { name: "grimoire_probe.go", text: RUNTIMES.go.replace(/^package .*/m, clause) } };
  },
  isForPlatform: (path, text) => FOR_PLATFORM.test(`${path}\n${text}`),
  effects:
    /\b(?:os\.(?:Remove\w*|Rename|WriteFile|Create|OpenFile|Truncate)|exec\.Command\w*|http\.(?:Get|Post|NewRequest\w*)|net\.Dial\w*)\(|\.(?:Exec|ExecContext|Kill)\(/,
  again,
  alone: (argv, titles) => again(argv, [titles]),
};
