// A sandbox that is made when the first trial asks for it. Many changes need none.
import { ignoredBuilds } from "../sandbox/builds.ts";
import { type SandboxOptions, withSandbox } from "../sandbox/open.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";

export interface Loan {
  /** With the checkout's ignored builds, from the repository's top. */
  take(): Promise<{ sandbox: Sandbox; builds: readonly string[] }>;
  /** Once it is taken. */
  kind?: Sandbox["kind"];
}

/** `ranAt` is when the tests last started in the checkout. */
export async function withLoan<T>(options: SandboxOptions & { ranAt: number }, work: (loan: Loan) => Promise<T>) {
  let giveBack = () => {};
  const isDone = new Promise<void>((resolve) => (giveBack = resolve));
  let taken: ReturnType<Loan["take"]> | undefined;
  let closed: Promise<void> | undefined;
  const loan: Loan = {
    take: () =>
      (taken ??= new Promise((resolve, reject) => {
        closed = withSandbox(options, async (sandbox) => {
          loan.kind = sandbox.kind;
          resolve({ sandbox, builds: await ignoredBuilds(options) });
          await isDone;
        });
        closed.catch(reject);
      })),
  };
  try {
    return await work(loan);
  } finally {
    giveBack();
    await closed;
  }
}
