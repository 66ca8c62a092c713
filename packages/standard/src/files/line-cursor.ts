const BLANK = /^ *(?:#|$)/;

/** A place in a text, which passes over blank lines and comment lines. Past the last line, its column is -1. */
export class LineCursor {
  line = 0;
  column = -1;
  private text = "";

  constructor(private readonly lines: readonly string[]) {
    this.nextLine();
  }

  nextLine(): void {
    while (this.line < this.lines.length && BLANK.test(this.lines[this.line] ?? "")) this.line += 1;
    this.text = this.lines[this.line++] ?? "";
    this.column = this.text.search(/[^ ]/);
  }

  /** Passes the lines below for as long as they are blank or indented like the first. Gives them without that indent. */
  takeBlock(): { indent: number; lines: string[] } {
    const indent = (this.lines[this.line] ?? "").search(/[^ ]/);
    const margin = " ".repeat(Math.max(indent, 1));
    const start = this.line;
    const belongs = (text: string | undefined) =>
      text !== undefined && (text.startsWith(margin) || margin.startsWith(text));
    while (belongs(this.lines[this.line])) this.line += 1;
    const lines = this.lines.slice(start, this.line).map((text) => text.slice(indent));
    this.nextLine();
    return { indent, lines };
  }

  /** `pattern` must be sticky, here and in `take`. */
  sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.column;
    return pattern.test(this.text);
  }

  take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.column;
    const match = pattern.exec(this.text);
    if (match) this.column = pattern.lastIndex;
    return match;
  }

  skip(character: string): boolean {
    const found = this.text[this.column] === character;
    if (found) this.column += 1;
    return found;
  }
}
