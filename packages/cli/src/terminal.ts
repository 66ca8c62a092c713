import type { GateProgress } from "@grimoire/evaluate";
import { runnable } from "@grimoire/evaluate/hooks";
import { EXIT } from "./exit-code.ts";
import { toJson } from "./render/json.ts";
import { type Paint, painter, printable } from "./render/text.ts";
import { print } from "./stdout.ts";

export interface GlobalFlags {
  output?: string;
  json?: boolean;
  color?: boolean;
  debug?: boolean;
}

const STEPS = { check: "Running the check", tests: "Running", examination: "Examining" };

const ROOT_ARGUMENT =
  /(?: --project-root|(?<=grimoire (?:gate|excuse|standard(?: [a-z-]+)+))) ('[^']*'|"[^"]*"|[/A-Z][\w/\\.+:@%-]+)/g;

/** A remedy names its project, so that it works from any folder. Read in that very folder, the name is only noise. */
const withoutOwnRoot = (text: string): string =>
  text.replace(ROOT_ARGUMENT, (flag, root: string) => (root.replace(/^['"]|['"]$/g, "") === process.cwd() ? "" : flag));

/** Results go to stdout, as text or JSON; progress goes to stderr. */
export class Terminal {
  flags: GlobalFlags = {};
  #status = "";

  get json(): boolean {
    return this.flags.json === true || (this.flags.output ?? process.env.GRIMOIRE_OUTPUT) === "json";
  }

  /** Prints a library's result, with commands that run from the current folder. */
  show<Result>(result: Result, render: (result: Result, paint: Paint) => string, exitCode?: number): void {
    this.quote(result, (shown, paint) => runnable(".", withoutOwnRoot(render(shown, paint))), exitCode);
  }

  /** Prints a result that holds someone else's words. `render` gets it with control characters made harmless. */
  quote<Result>(result: Result, render: (result: Result, paint: Paint) => string, exitCode: number = EXIT.pass): void {
    const text = this.json ? toJson(result, 2) : render(printable(result), this.paint(process.stdout));
    this.write(`${text}\n`, exitCode);
  }

  /** Prints a finished document as it is. */
  write(text: string, exitCode: number = EXIT.pass): void {
    this.status("");
    // A console on Windows needs the stream to show anything but ASCII.
    if (process.stdout.isTTY) process.stdout.write(text);
    else print(text);
    process.exitCode = exitCode;
  }

  /** Only a person at a terminal sees progress: an agent would pay for every line. */
  readonly progress = (chunk: string): void => {
    if (process.stderr.isTTY) process.stderr.write(chunk);
  };

  /** One line of progress, which the next replaces. */
  status(line: string): void {
    if (line === this.#status) return;
    this.#status = line;
    this.progress(`\r\x1b[K${printable(line).slice(0, (process.stderr.columns || 80) - 1)}`);
  }

  /** The options that show a run, and each step of the examination. */
  readonly watching = {
    onOutput: this.progress,
    onProgress: ({ step, subject }: GateProgress) => {
      this.status(`${STEPS[step]} ${subject}…`);
      if (step !== "examination") this.progress("\n");
    },
  };

  paint(stream: NodeJS.WriteStream): Paint {
    return painter(stream.isTTY && this.flags.color !== false && !process.env.NO_COLOR && process.env.TERM !== "dumb");
  }
}
