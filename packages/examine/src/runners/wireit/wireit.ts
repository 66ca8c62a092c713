import type { Runner } from "../runner.ts";

/** It starts other runners, or else replays their last result. Its probe sees to it that it starts them. */
export const wireit: Runner = { name: "wireit" };
