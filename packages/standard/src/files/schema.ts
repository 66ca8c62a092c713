import { isRecord } from "@grimoire/base";
import { term } from "./terms.ts";
import type { Spot } from "./yaml.ts";

/** What a schema expects at each place, as far as reading goes. Derived from the schema at build time. */
type Shape = "text" | "term" | "other" | { keys?: Record<string, Shape>; rest?: Shape } | [item: Shape];

interface SchemaError {
  instancePath: string;
  keyword: string;
  params: Record<string, unknown>;
  message?: string;
}

export interface Validator<T> {
  (value: unknown): value is T;
  errors?: SchemaError[] | null;
}

export interface ArtifactSchema<T> {
  /** The prefix of its `<family>.schema` finding. */
  family: string;
  shape: Shape;
  validate: Validator<T>;
}

export interface ShapeFault {
  keys: string[];
  problem: string;
}

/**
 * Reads a value as its schema means it. A value of the wrong type is reported and then treated as absent, so the
 * rest of the file is still judged. That is why every field of a generated artifact type is optional.
 */
export function conform<T>(value: object, spot: Spot, schema: ArtifactSchema<T>): { data: T; faults: ShapeFault[] } {
  const data = normalise(value, spot, schema.shape);
  const errors = schema.validate(data) ? [] : [...(schema.validate.errors ?? [])];
  const distinct = new Map(
    errors.map((error) => [
      `${error.instancePath} ${error.params.missingProperty ?? error.params.additionalProperty}`,
      error,
    ]),
  );
  const faults = [...distinct.values()].map((error) => ({ ...error, keys: keysOf(error) }));
  // Last first, so that removing an item leaves the earlier indexes true.
  for (const { keyword, keys } of faults.toReversed()) {
    if (["type", "enum", "const"].includes(keyword)) discard(data, keys, schema.shape);
  }
  return {
    data: data as T,
    faults: faults.map((fault) => ({ keys: fault.keys, problem: describe(fault, fault.keys) })),
  };
}

/** Drops unset keys, turns numbers back into text where text is meant, and vocabulary into its English terms. */
function normalise(value: unknown, spot: Spot | undefined, shape: Shape): unknown {
  if (shape === "other") return value;
  if (typeof shape === "string") {
    if (typeof value === "object") return value;
    const text = spot?.source ?? String(value);
    return shape === "term" ? term(text) || undefined : text;
  }
  if (Array.isArray(shape)) {
    return Array.isArray(value)
      ? value.map((item, index) => normalise(item, spot?.children?.[index], shape[0]))
      : value;
  }
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value)
      .map(([key, child]) => [key, normalise(child, spot?.children?.[key], shapeAt(shape, key))])
      .filter(([, child]) => child !== undefined && child !== null),
  );
}

function shapeAt(shape: Shape, key: string): Shape {
  if (typeof shape === "string") return "other";
  if (Array.isArray(shape)) return shape[0];
  return (shape.keys && Object.hasOwn(shape.keys, key) ? shape.keys[key] : shape.rest) ?? "other";
}

function discard(parent: unknown, [key, ...below]: string[], shape: Shape): void {
  if (key === undefined) return;
  const expected = shapeAt(shape, key);
  if (Array.isArray(parent)) {
    const isEntry = typeof expected === "object" && !Array.isArray(expected);
    if (below.length > 0) discard(parent[Number(key)], below, expected);
    // An entry keeps its place, so that its neighbours keep their lines.
    else parent.splice(Number(key), 1, ...(isEntry ? [{}] : []));
  } else if (isRecord(parent)) {
    if (below.length > 0) discard(parent[key], below, expected);
    else delete parent[key];
  }
}

function keysOf({ instancePath, params }: SchemaError): string[] {
  const keys = instancePath
    .split("/")
    .slice(1)
    .map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
  // ajv blames the map for a key too many.
  return typeof params.additionalProperty === "string" ? [...keys, params.additionalProperty] : keys;
}

const TYPE_NAMES: Record<string, string> = {
  object: "a map",
  array: "a list",
  string: "text",
  boolean: "true or false",
  integer: "a whole number",
  number: "a number",
};

function describe({ keyword, params, message }: SchemaError, keys: string[]): string {
  const place = keys.join(".").replace(/\.(\d+)(?=\.|$)/g, "[$1]") || "The file";
  const listed = (values: unknown) => [values].flat().map(String);
  if (keyword === "required") return `${place} lacks the key ${params.missingProperty}.`;
  if (keyword === "enum") return `${place} must be one of: ${listed(params.allowedValues).join(", ")}.`;
  if (keyword === "additionalProperties") return `${place} is not a key of the schema.`;
  if (keyword === "const") return `${place} must be ${params.allowedValue}.`;
  if (keyword === "type") {
    const names = listed(params.type).map((type) => TYPE_NAMES[type] ?? type);
    return `${place} must be ${names.join(" or ")}.`;
  }
  if (keyword.startsWith("min") && keyword !== "minimum" && params.limit === 1) return `${place} must not be empty.`;
  return `${place} ${message}.`;
}
