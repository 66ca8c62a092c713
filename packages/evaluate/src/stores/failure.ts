import { errorCode, fieldsOf, type Wait } from "@grimoire/base";

/** Why a store could not be read, in our words: a server's own may hold a secret, or an instruction. */
export class StoreFailure extends Error {}

/** Something answered, but not as this kind of store does. */
export class WrongStore extends StoreFailure {}

export const refusedCredentials = (key: string): StoreFailure =>
  new StoreFailure(`The server refused the credentials: check ${key}.`);

export const timedOut = (timeoutMs: number): StoreFailure =>
  new StoreFailure(`It did not answer within ${timeoutMs / 1000} s: check it, or raise --timeout.`);

/** For the `catch` of an optional peer's import. With that `catch`, a bundler too does without the peer. */
export const notInstalled =
  (name: string) =>
  (error: unknown): never => {
    if (!errorCode(error)?.endsWith("MODULE_NOT_FOUND")) throw error;
    throw new StoreFailure(`Its client is not installed: run npm install ${name}.`);
  };

/** A failure of the connection, by its code alone. */
export function unreachable(error: unknown, ofTls = "the scheme, and NODE_EXTRA_CA_CERTS"): StoreFailure {
  if (error instanceof StoreFailure) return error;
  const code = [error, fieldsOf(error).cause].map(errorCode).find((one) => /^[A-Z\d_]{3,60}$/.test(one ?? ""));
  return /CERT|SSL|TLS|SIGNATURE|CRL|EPROTO/.test(code ?? "")
    ? new StoreFailure(`The secure connection failed (${code}): check ${ofTls}.`)
    : new StoreFailure(
        `The server cannot be reached (${code ?? "no connection"}): check its address, and that it runs.`,
      );
}

/** The caller ends whatever is still under way. */
export async function within<T>({ timeoutMs, signal }: Wait, work: Promise<T>): Promise<T> {
  let giveUp = (): void => {};
  const late = new Promise<never>((_, reject) => {
    giveUp = () => reject(timedOut(timeoutMs));
  });
  const timer = setTimeout(giveUp, signal?.aborted ? 0 : timeoutMs);
  signal?.addEventListener("abort", giveUp);
  return Promise.race([work, late]).finally(() => {
    clearTimeout(timer);
    signal?.removeEventListener("abort", giveUp);
  });
}
