import { lines, type Paint, plural } from "./text.ts";

interface Written {
  dry_run: boolean;
  written: string[];
  skipped: string[];
}

export const renderWritten = ({ dry_run, written, skipped }: Written, paint: Paint): string =>
  lines(
    ...written.map((path) => `${paint.green(dry_run ? "would write" : "wrote")}  ${path}`),
    skipped.length > 0 && paint.dim(`kept   ${plural(skipped.length, "file")} already there`),
  );
