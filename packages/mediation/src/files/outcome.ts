import type { UnreadableSource } from "../discovery.ts";

export type Failure = Pick<UnreadableSource, "reason" | "line">;

/** A value, or why there is none. It has no room for a parser's message, which can quote a token. */
export type Outcome<Value> = { value: Value } | Failure;
