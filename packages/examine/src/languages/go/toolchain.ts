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
};
