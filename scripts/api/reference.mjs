// The reference of each library, made from the TSDoc of its exports.
import ts from "typescript";

const KINDS = [
  ["Functions and classes", ts.SymbolFlags.Value],
  ["Types", ts.SymbolFlags.Type],
];

const oneLine = (text) => text.replace(/\s+/g, " ").trim();
const cell = (text) => text.replaceAll("|", "\\|");
const LONGEST_TYPE = 100;

/** One entry's page. `own` has its exports by symbol, and `passedOn` those that another library declares. */
export function referenceOf(checker, name, own, passedOn) {
  const docOf = (symbol) => oneLine(ts.displayPartsToString(symbol.getDocumentationComment(checker)));
  const typeText = (node) =>
    oneLine(node.getText())
      .replace(/import\("[^"]*"\)\./g, "")
      .replace(/ \| undefined$/, "");

  function signatures(symbol) {
    const calls = symbol.flags & ts.SymbolFlags.Class ? [] : checker.getTypeOfSymbol(symbol).getCallSignatures();
    return calls.map(({ declaration: { parameters, type } }) => {
      const named = parameters.map(
        (one) =>
          `${ts.isIdentifier(one.name) ? one.name.text : "options"}${one.questionToken ? "?" : ""}: ${typeText(one.type)}`,
      );
      return `${symbol.name}(${named.join(", ")}): ${typeText(type)}`;
    });
  }

  /** Results have a JSON Schema of their own, so only what a caller writes or calls is spelled out. */
  function members(symbol) {
    const [node] = symbol.declarations;
    if (!node.members || node.getSourceFile().fileName.includes("/generated/")) return [];
    const bases = node.heritageClauses?.flatMap(({ types }) => types.map((base) => `\`${typeText(base)}\``)) ?? [];
    const rows = node.members.flatMap((member) => {
      if (!member.name || ts.isPrivateIdentifier(member.name) || ts.isComputedPropertyName(member.name)) return [];
      const type = member.type ? typeText(member.type) : "";
      const shown = member.parameters || type === "" || type.length > LONGEST_TYPE ? "" : `\`${cell(type)}\``;
      const key = `${member.name.getText()}${member.parameters ? "()" : ""}${member.questionToken ? "?" : ""}`;
      return `| \`${key}\` | ${shown} | ${cell(docOf(checker.getSymbolAtLocation(member.name)))} |`;
    });
    return [
      ...(bases.length > 0 ? [`Extends ${bases.join(", ")}.`] : []),
      ...(rows.length > 0 ? [["| Key | Type | |", "|---|---|---|", ...rows].join("\n")] : []),
    ];
  }

  const symbols = [...own].sort((a, b) => a.name.localeCompare(b.name, "en"));
  const mute = symbols.filter((symbol) => symbol.flags & ts.SymbolFlags.Value && docOf(symbol) === "");
  if (mute.length > 0)
    throw new Error(`@grimoire/${name} exports without TSDoc: ${mute.map((one) => one.name).join(", ")}`);

  const sections = KINDS.flatMap(([heading, flag], index) => {
    const listed = symbols.filter(({ flags }) => KINDS.findIndex(([, kind]) => flags & kind) === index && flags & flag);
    const entries = listed.flatMap((symbol) => {
      const calls = flag === ts.SymbolFlags.Value ? signatures(symbol) : [];
      const code = calls.length > 0 ? [["```ts", ...calls, "```"].join("\n")] : [];
      return [`### ${symbol.name}`, ...code, docOf(symbol), ...members(symbol)].filter(Boolean);
    });
    return entries.length > 0 ? [`## ${heading}`, ...entries] : [];
  });
  const others = passedOn.map((symbol) => `\`${symbol.name}\``).sort();
  return [
    `# @grimoire/${name}`,
    "Made from the TSDoc by `npm run api`. [Embedding](../platform.md#embedding) is the guide.",
    ...sections,
    ...(others.length > 0 ? ["## From the other libraries", `${others.join(", ")}.`] : []),
  ].join("\n\n");
}
