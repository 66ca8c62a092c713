import { expect, test, vi } from "vitest";
import { attempt, GrimoireError, UnreadableFile } from "../index.ts";

test("an error of another library's copy of base is an instance of this one's class", async () => {
  vi.resetModules();
  const other = await import("../index.ts");
  expect(other.GrimoireError).not.toBe(GrimoireError);

  const unreadable = new other.UnreadableFile("a.yaml", 1, "it is cut short");
  const thrown = () => {
    throw unreadable;
  };
  expect(attempt(thrown)).toBe(unreadable);
  expect(other.failure("invalid_file", "No.", "Mend it.") instanceof GrimoireError).toBe(true);
  expect(other.failure("invalid_file", "No.", "Mend it.") instanceof UnreadableFile).toBe(false);
});

test("a program's own subclass has only its own instances, and a plain error is none of ours", () => {
  class Own extends GrimoireError {}
  const errors = [new Own("a", "b", "c"), new GrimoireError("a", "b", "c"), new Error("a"), undefined];
  expect(errors.map((error) => error instanceof Own)).toEqual([true, false, false, false]);
  expect(errors.map((error) => error instanceof GrimoireError)).toEqual([true, true, false, false]);
});
