import { isRecord } from "@grimoire/base";

const PLACEHOLDER = /\{\{(\w+)\}\}/g;
const PLAIN = /^(?!(?:true|false|null|yes|no|on|off|y|n)$)[a-z_][\w./-]*$/i;

/** A value on one line of YAML. Text is quoted unless it could mean nothing else. */
export function yamlValue(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(yamlValue).join(", ")}]`;
  if (isRecord(value)) {
    const entries = Object.entries(value).map(([key, child]) => `${yamlValue(key)}: ${yamlValue(child)}`);
    return `{${entries.join(", ")}}`;
  }
  return typeof value === "string" && PLAIN.test(value) ? value : JSON.stringify(value);
}

/** Each `{{name}}` stands for a whole YAML value. An unknown name is left as it is. */
export const fillYaml = (template: string, values: Record<string, unknown>): string =>
  template.replace(PLACEHOLDER, (whole, name: string) =>
    Object.hasOwn(values, name) ? yamlValue(values[name]) : whole,
  );

/** Each `{{name}}` stands for Markdown, which the caller has escaped. */
export const fillMarkdown = (template: string, values: Record<string, string>): string =>
  template
    .replace(PLACEHOLDER, (whole, name: string) => (Object.hasOwn(values, name) ? (values[name] ?? "") : whole))
    .replace(/: $/gm, ":");
