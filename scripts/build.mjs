import { pnpm } from "./pnpm.mjs";

pnpm("install", "--frozen-lockfile", "--prod=false", "--ignore-scripts", "--reporter=silent");
pnpm("--recursive", "build");
