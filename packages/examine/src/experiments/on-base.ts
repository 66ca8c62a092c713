// Whether a test that fails now failed before the change.
import type { TestResult } from "../runners/test.ts";
import { baseTree, inTurn, placed, type Subject, withStatus } from "./subject.ts";

export async function failingOnBase(subject: Subject, failing: readonly TestResult[]): Promise<string[]> {
  const { today, tests } = subject;
  if (failing.length === 0) return [];
  // In a sandbox in which nothing passes, any test would fail.
  const [passing] = withStatus(tests.values(), "passed");
  const control = passing && (await placed(today, passing));
  const watched = await inTurn(failing, async (test) => ({ ...(await placed(today, test)), control }));
  const seen = await subject.observe(baseTree(subject), watched);
  return [...seen].flatMap(([name, { status }]) => (status === "failed" ? name : []));
}
