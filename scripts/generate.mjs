// Writes src/generated/ of each package: types and validators from schemas/, data/ and each probe/ as modules, and parsers.

import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join, sep } from "node:path";

import { Ajv } from "ajv";
import standaloneCode from "ajv/dist/standalone/index.js";
import { compile } from "json-schema-to-typescript";
import { parse } from "yaml";
import { workspace } from "./workspace.mjs";

const inPackage = (path) => join(workspace, "packages", path);
const SCHEMAS = join(workspace, "schemas");
/** The records that only evaluate reads. */
const OF_EVALUATE = ["shared-event", "indexed-source", "knowledge-catalog", "providers-state", "quarantine"];
const camel = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
const filesIn = (folder, ending) => readdirSync(folder).filter((name) => name.endsWith(ending));

function emit(path, text, owner = "standard") {
  const file = inPackage(`${owner}/src/generated/${path}`);
  if (existsSync(file) && readFileSync(file, "utf8") === text) return;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.${process.pid}`, text);
  renameSync(`${file}.${process.pid}`, file);
}

function schemasOf(kind) {
  return filesIn(join(SCHEMAS, kind), ".schema.json").map((file) => {
    const name = basename(file, ".schema.json");
    const schema = JSON.parse(readFileSync(join(SCHEMAS, kind, file), "utf8"));
    const owner = OF_EVALUATE.includes(name) ? "evaluate" : "standard";
    return {
      kind,
      name,
      schema,
      owner,
      key: name.replaceAll("-", "_"),
      id: camel(`-${name}`.replace(/\d(?=[a-z])/g, "$&-")),
    };
  });
}

/** Reading treats a faulty value as absent, so no field of an artifact can be counted on. */
const allOptional = (schema) =>
  JSON.parse(JSON.stringify(schema, (key, value) => (key === "required" && Array.isArray(value) ? undefined : value)));

async function emitTypes({ kind, name, schema, id, owner }) {
  const source = { ...(kind === "artifacts" ? allOptional(schema) : structuredClone(schema)), title: id };
  const options = { cwd: join(SCHEMAS, kind), bannerComment: "", format: false, additionalProperties: false };
  emit(`${kind}/${name}.ts`, await compile(source, id, { ...options, ignoreMinAndMaxItems: true }), owner);
}

/** Most of a validator builds errors. This drops the parts that src/files/schema.ts never reads, and so load time. */
const lean = (code) =>
  code
    .replace(/,schemaPath:"[^"]*"(?=,keyword:)/g, "")
    .replace(/(keyword:"(?:type|required|enum)",params:\{[^}]*\}),message:"[^"]*"(?:\+"[^"]*")*\}/g, "$1}")
    .replace(
      /if\(vErrors === null\)\{vErrors = \[(\w+)\];\}else \{vErrors\.push\(\1\);\}/g,
      "(vErrors ??= []).push($1);",
    );

function emitValidator({ kind, name, schema, id, owner }) {
  const ajv = new Ajv({
    code: { source: true, esm: true },
    allErrors: kind === "artifacts",
    allowUnionTypes: true,
    inlineRefs: false,
    unicode: false,
    logger: false,
    keywords: ["x-family", "x-term"],
  });
  const annotation = (key, value) => (key === "description" && typeof value === "string" ? undefined : value);
  const code = standaloneCode(ajv, ajv.compile(JSON.parse(JSON.stringify(schema, annotation))));
  if (code.includes("require(")) throw new Error(`${name} uses a keyword that needs ajv at run time.`);
  emit(`${kind}/${name}.validate.js`, lean(code), owner);
  emit(
    `${kind}/${name}.validate.d.ts`,
    `import type { ${id} } from "./${name}.ts";\nexport function validate(value: unknown): value is ${id};\n`,
    owner,
  );
}

/** See `Shape` in src/files/schema.ts. */
function shapeOf(node, root = node) {
  if (node.$ref) return shapeOf(root.definitions[basename(node.$ref)], root);
  if (node["x-term"] || node.enum) return "term";
  if (node.type === "string") return "text";
  if (node.type === "array") return [node.items ? shapeOf(node.items, root) : "other"];
  if (node.type !== "object") return "other";
  const keys = Object.entries(node.properties ?? {}).map(([key, child]) => [key, shapeOf(child, root)]);
  const rest = node.additionalProperties;
  return { keys: Object.fromEntries(keys), rest: typeof rest === "object" ? shapeOf(rest, root) : undefined };
}

const [artifacts, records, results] = ["artifacts", "records", "results"].map(schemasOf);
await Promise.all([...artifacts, ...records, ...results].map(emitTypes));
[...artifacts, ...records].forEach(emitValidator);

const lines = (schemas, line) => schemas.map(line).join("\n");
const families = [...new Set(["artifact", ...artifacts.map(({ schema }) => schema["x-family"])])].sort();
emit(
  "families.ts",
  `export const SCHEMA_FAMILIES = ${JSON.stringify(families)} as const;
export type SchemaFamily = (typeof SCHEMA_FAMILIES)[number];
`,
);
emit(
  "artifacts.ts",
  `import type { ArtifactSchema } from "../files/schema.ts";
import type { SchemaFamily } from "./families.ts";
${lines(artifacts, ({ name, id }) => `import type { ${id} } from "./artifacts/${name}.ts";`)}
${lines(artifacts, ({ name, id }) => `import { validate as is${id} } from "./artifacts/${name}.validate.js";`)}
export type { ${artifacts.map(({ id }) => id).join(", ")} };
export interface Artifacts {
${lines(artifacts, ({ key, id }) => `  ${key}: ${id};`)}
}
export const ARTIFACT_SCHEMAS: { [Type in keyof Artifacts]: ArtifactSchema<Artifacts[Type]> & { family: SchemaFamily } } = {
${lines(artifacts, ({ key, id, schema }) => `  ${key}: { family: "${schema["x-family"]}", shape: ${JSON.stringify(shapeOf(schema))}, validate: is${id} },`)}
};
`,
);
for (const [kind, owner] of [
  ["results", "standard"],
  ["records", "standard"],
  ["records", "evaluate"],
]) {
  const schemas = { records, results }[kind].filter((schema) => schema.owner === owner);
  const types = lines(schemas, ({ name, id }) => `export type { ${id} } from "./${kind}/${name}.ts";`);
  const guards = lines(
    schemas,
    ({ name, id }) => `export { validate as is${id} } from "./${kind}/${name}.validate.js";`,
  );
  emit(`${kind}.ts`, `${types}\n${kind === "records" ? guards : ""}\n`, owner);
}

const textOf = (path) => readFileSync(inPackage(path), "utf8").replaceAll("\r\n", "\n");
const textsIn = (folder) =>
  readdirSync(inPackage(folder), { recursive: true })
    .filter((path) => statSync(inPackage(`${folder}/${path}`)).isFile() && !path.includes("__pycache__"))
    .map((path) => [path.replaceAll(sep, "/"), textOf(`${folder}/${path}`)])
    .sort();
const data = filesIn(inPackage("standard/data"), ".yaml").map((file) => [
  camel(basename(file, ".yaml")),
  parse(textOf(`standard/data/${file}`)),
]);
const templates = textsIn("standard/data/templates");
const probes = Object.fromEntries(textsIn("examine/src/runners").filter(([path]) => path.split("/").includes("probe")));
emit("probes.ts", `export const PROBES: Record<string, string> = ${JSON.stringify(probes)};\n`, "examine");
const runtimes = textsIn("examine/src/languages").flatMap(([path, text]) =>
  path.includes("/probe/") ? [[path.split("/")[0], text]] : [],
);
emit("runtimes.ts", `export const RUNTIMES = ${JSON.stringify(Object.fromEntries(runtimes))};\n`, "examine");
emit(
  "plugins.ts",
  `export const PLUGINS = ${JSON.stringify(Object.fromEntries(textsIn("evaluate/plugins")))};\n`,
  "evaluate",
);
emit(
  "data.ts",
  `export const DATA = ${JSON.stringify(Object.fromEntries(data))};
export const TEMPLATES: Record<string, string> = ${JSON.stringify(Object.fromEntries(templates))};
`,
);

// The parser and its grammars are read at run time, from a folder beside the code. Each build takes that folder along.
const treeSitter = dirname(createRequire(inPackage("examine/package.json")).resolve("@vscode/tree-sitter-wasm"));
// They are the keys of each language's `grammars`.
const grammars = textsIn("examine/src/languages")
  .flatMap(([, text]) => /^ {2}grammars: \{(.*)\},$/m.exec(text)?.[1].match(/[\w-]+(?="?: \/)/g) ?? [])
  .map((name) => `tree-sitter-${name}.wasm`);
for (const file of [...grammars, "tree-sitter.wasm", "tree-sitter.js", "../LICENSE"]) {
  const name = basename(file).replace(/js$/, "cjs").replace("LICENSE", "NOTICE");
  cpSync(join(treeSitter, file), inPackage(`examine/src/generated/grammars/${name}`));
}
emit("grammars.ts", 'export const GRAMMARS = new URL("./grammars/", import.meta.url);\n', "examine");

// So are SQLite and the worker that runs it.
const sqlite = createRequire(inPackage("evaluate/package.json")).resolve("node-sqlite3-wasm");
for (const [from, name] of [
  [sqlite, "engine.cjs"],
  [sqlite.replace(/js$/, "wasm"), "node-sqlite3-wasm.wasm"],
  [join(sqlite, "../../LICENSE"), "NOTICE"],
  [inPackage("evaluate/workers/sqlite-rows.cjs"), "rows.cjs"],
]) {
  cpSync(from, inPackage(`evaluate/src/generated/sqlite/${name}`));
}
emit("sqlite.ts", 'export const SQLITE = new URL("./sqlite/", import.meta.url);\n', "evaluate");
