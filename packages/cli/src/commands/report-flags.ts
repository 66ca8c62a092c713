import { extname, resolve } from "node:path";
import { InvalidArgumentError } from "@commander-js/extra-typings";
import { GrimoireError } from "@grimoire/standard";
import type { Destination, Format } from "../render/destination.ts";

export const FORMATS: readonly Format[] = ["sarif", "junit", "github", "markdown", "html", "json"];
const BY_ENDING: Record<string, Format> = { ".sarif": "sarif", ".xml": "junit", ".md": "markdown", ".html": "html" };

/** `--format` and `--file`, which pair up in the order of the line. One instance serves one command. */
export class ReportFlags<Allowed extends Format> {
  private readonly pairs: Partial<Destination>[] = [];

  constructor(private readonly allowed: readonly Allowed[]) {}

  get format() {
    const choices = this.allowed.join(", ");
    const choose = (value: string): void => {
      const format = this.allowed.find((known) => known === value);
      if (!format) throw new InvalidArgumentError(`Allowed choices are ${choices}.`);
      this.add("format", format);
    };
    return ["--format <format>", `${choices}; may be repeated, each with its --file`, choose] as const;
  }

  get file() {
    const endings = Object.entries(BY_ENDING).filter(([, format]) => this.allowed.some((known) => known === format));
    return [
      "--file <path>",
      `write the report there, and still print the verdict; ${endings.map(([ending]) => ending).join(", ")} and .json need no --format`,
      (value: string): void => this.add("file", value),
    ] as const;
  }

  private add<Key extends keyof Destination>(key: Key, value: Destination[Key]): void {
    const last = this.pairs.at(-1);
    // A file whose ending tells another format is a report of its own.
    const isWhole = key === "format" && (formatOf(last?.file) ?? value) !== value;
    if (last && last[key] === undefined && !isWhole) last[key] = value;
    else this.pairs.push({ [key]: value });
  }

  /** Call it before the work, so that a wrong line costs no test run. */
  destinations(...more: Destination<Allowed>[]): Destination<Allowed>[] {
    const all = [...this.pairs.map((pair) => this.checked(complete(pair))), ...more];
    const places = all.map(({ file }) => (file === undefined ? "stdout" : resolve(file)));
    const shared = places.find((place, index) => places.indexOf(place) < index);
    if (shared === undefined) return all;
    throw new GrimoireError("usage", `Two reports would go to ${shared}.`, "Follow each --format with its own --file.");
  }

  private checked({ format: wanted, file }: Destination): Destination<Allowed> {
    const format = this.allowed.find((known) => known === wanted);
    if (format) return { format, file };
    throw new GrimoireError("usage", `This report has no ${wanted} format.`, `Use one of: ${this.allowed.join(", ")}.`);
  }
}

const formatOf = (file = ""): Format | undefined => BY_ENDING[extname(file).toLowerCase()];

function complete({ format, file }: Partial<Destination>): Destination {
  const implied = formatOf(file);
  const chosen = format ?? implied ?? (/\.json$/i.test(file ?? "") ? "json" : undefined);
  if (chosen !== undefined && chosen === (implied ?? chosen)) return { format: chosen, file };
  const message = chosen ? `${file} would hold the ${chosen} format.` : `"${file}" does not tell its format.`;
  throw new GrimoireError("usage", message, "Put each --format just before its --file.");
}
