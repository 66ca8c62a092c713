import { CsvError, parse } from "csv-parse/sync";
import { runsWrappedFetch, WRAPPED_FETCH } from "./entrypoint.ts";
import type { WiringFault } from "./fault.ts";

interface Row {
  line: number;
  cells: string[];
}

const MANIFEST = { id: "firewall.untrusted_output_unwrapped", source: "manifest" } as const;
const COLUMNS = ["name", "file", "entrypoint"];
const BROWSER_SCRIPT = /(?:^|[\s/\\"'])web[-_]browser\.py\b/i;
const BROWSER_NAME = /^web[-_]browser$/i;

/** Every row that stands for the browser must have the wrapped fetch as its entrypoint. */
export function* checkManifest(csv: string): Iterable<WiringFault> {
  const table = readRows(csv);
  if (!Array.isArray(table)) return yield table;
  const [header, ...rows] = table;
  if (!header) return yield unreadable(1, "it is empty");

  const names = header.cells.map((cell) => cell.toLowerCase());
  const repeated = COLUMNS.find((column) => names.indexOf(column) !== names.lastIndexOf(column));
  if (repeated) return yield unreadable(header.line, `it has two ${repeated} columns`);
  if (!names.includes("name") && !names.includes("file")) {
    return yield unreadable(header.line, "its header has neither a name nor a file column");
  }

  for (const { line, cells } of rows) {
    const [name = "", file = "", entrypoint = ""] = COLUMNS.map((column) => cells[names.indexOf(column)]);
    // In a row of the wrong width the columns have slipped, so any cell may be the file.
    const scripts = cells.length === names.length ? [name, file, entrypoint] : cells;
    const isBrowser = BROWSER_NAME.test(name) || scripts.some((cell) => BROWSER_SCRIPT.test(cell));
    if (isBrowser && !runsWrappedFetch(entrypoint)) {
      yield {
        ...MANIFEST,
        reason: "unwrapped",
        line,
        message: `The browser's entrypoint is not ${WRAPPED_FETCH}, so pages reach the agent without an envelope.`,
        remedy: `Set the entrypoint column of this row to ${WRAPPED_FETCH}.`,
      };
    }
  }
}

function readRows(csv: string): Row[] | WiringFault {
  const text = csv.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  const rows: Row[] = [];
  let line = 1;
  try {
    parse(text, {
      delimiter: /[,;\t]/.exec(text)?.[0] ?? ",",
      // A spreadsheet may announce its delimiter on a first line, `sep=;`.
      from_line: /^sep=.\n/i.test(text) ? ++line : 1,
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      on_record(cells, { lines }) {
        if (cells.some((cell) => cell.trim())) rows.push({ line, cells: cells.map((cell) => cell.trim()) });
        line = lines + 1;
        return null;
      },
    });
  } catch (error) {
    if (error instanceof CsvError) return unreadable(line, "this row's quotes do not match");
    throw error;
  }
  return rows;
}

function unreadable(line: number, why: string): WiringFault {
  return {
    ...MANIFEST,
    reason: "unreadable",
    line,
    message: `The tool manifest cannot be checked: ${why}.`,
    remedy: "Make it valid CSV, with the header name,file,description,entrypoint.",
  };
}
