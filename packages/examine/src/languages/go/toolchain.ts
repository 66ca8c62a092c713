import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { Toolchain } from "../toolchain.ts";

export const toolchain: Toolchain = {
  settings: [".config/go/env", "Library/Application Support/go/env"],
  variablesOfCopy: ({ env, home, lasting }) => ({
    GOMODCACHE: env.GOMODCACHE || join(env.GOPATH?.split(delimiter)[0] || join(home, "go"), "pkg/mod"),
    GOCACHE: join(lasting, "go"),
    GOPATH: undefined,
    GOBIN: undefined,
  }),
  // Where Go has built nothing yet, each trial would compile the standard library again.
  variablesOfOverlay: ({ env, systemCaches, warm }) =>
    existsSync(env.GOCACHE || join(systemCaches, "go-build")) ? {} : { GOCACHE: join(warm, "go") },
};
