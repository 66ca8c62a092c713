import { join } from "node:path";
import type { Toolchain } from "../toolchain.ts";

export const toolchain: Toolchain = {
  variablesOfCopy: ({ env, home, warm }) => ({
    RUSTUP_HOME: env.RUSTUP_HOME ?? join(home, ".rustup"),
    CARGO_HOME: env.CARGO_HOME ?? join(home, ".cargo"),
    // In a folder shared with the checkout, the user's next run would take a trial's binary for current.
    CARGO_TARGET_DIR: join(warm, "cargo"),
    CARGO_BUILD_BUILD_DIR: join(warm, "cargo"),
  }),
};
