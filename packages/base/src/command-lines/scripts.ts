import { fieldsOf, parseJson } from "../files/json.ts";

/** The scripts of a package.json, by name. A text that is no manifest has none. */
export function scriptsOf(manifest: string): Map<string, string> {
  const scripts = fieldsOf(fieldsOf(parseJson(manifest)).scripts);
  return new Map(Object.entries(scripts).map(([name, script]) => [name, String(script)]));
}
