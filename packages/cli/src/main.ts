import { CommanderError } from "@commander-js/extra-typings";
import { exitCodeOfError } from "./exit-code.ts";
import { buildProgram } from "./program.ts";
import { indent, lines, printable } from "./render/text.ts";
import { type GlobalFlags, Terminal } from "./terminal.ts";

interface Failure {
  code: string;
  message: string;
  remedy: string;
}

export async function main(args: string[]): Promise<void> {
  // A reader that has seen enough, such as `head`, is no failure.
  process.stdout.on("error", () => {});
  const terminal = new Terminal();
  terminal.flags = guessFlags(args);
  try {
    await buildProgram(terminal).parseAsync(args, { from: "user" });
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return;
    report(failureOf(error), terminal);
    if (error instanceof Error && (terminal.flags.debug || process.env.GRIMOIRE_DEBUG)) console.error(error.stack);
  }
}

/** For a line that may not parse: its error must still come in the format that it asks for. */
function guessFlags(args: string[]): GlobalFlags {
  return {
    json: /(?:^|\0)(?:--json|(?:-o\0?|--output[\0=])json)(?:\0|$)/.test(args.join("\0")),
    debug: args.includes("--debug"),
  };
}

export function failureOf(error: unknown): Failure {
  if (error instanceof CommanderError) {
    const message = error.code === "commander.help" ? "A command is missing." : error.message.replace(/^error: /, "");
    return { code: "usage", message, remedy: "Add --help to see what the command takes." };
  }
  if (!(error instanceof Error)) return failureOf(new Error(String(error)));
  if ("code" in error && "remedy" in error)
    return { code: `${error.code}`, message: error.message, remedy: `${error.remedy}` };
  return "syscall" in error
    ? { code: "io_error", message: error.message, remedy: "Check that the path exists and may be read and written." }
    : { code: "internal_error", message: error.message, remedy: "Run it again with --debug, and report the trace." };
}

function report(error: Failure, terminal: Terminal): void {
  const exitCode = exitCodeOfError(error.code);
  if (terminal.json) {
    terminal.write(`${JSON.stringify({ ok: false, error }, null, 2)}\n`, exitCode);
    return;
  }
  const { message, remedy } = printable(error);
  console.error(`${terminal.paint(process.stderr).red("error")}  ${indent(lines(message, remedy), 7).trimStart()}`);
  process.exitCode = exitCode;
}
