import { delimiter, join } from "node:path";
import type { Toolchain } from "../toolchain.ts";

export const toolchain: Toolchain = {
  settings: [".config/go/env", "Library/Application Support/go/env"],
  variablesOfCopy: ({ env, home, warm }) => ({
    GOMODCACHE: env.GOMODCACHE || join(env.GOPATH?.split(delimiter)[0] || join(home, "go"), "pkg/mod"),
    GOCACHE: join(warm, "go"),
    GOPATH: undefined,
    GOBIN: undefined,
  }),
};
