// What the runners of JavaScript share.
import { join } from "node:path";
import type { Runner } from "./runner.ts";

export const SCRIPT = /\.[cm]?[jt]sx?$/;

/** A name that is not exported is `undefined`, so a failure that mentions that word may show no more. */
export const MISSING =
  /cannot find (?:module|package)|failed to (?:load|resolve)|not a (?:function|constructor)|is not defined|ENOENT|undefined|toBeDefined|falsy/i;

/** For a runner in a Node process, which then loads its `probe/preload.cjs`. */
export const ON_NODE = {
  files: SCRIPT,
  shims: ["node"],
  watch: ({ shared }) => ({ options: { NODE_OPTIONS: `--require ${JSON.stringify(join(shared, "preload.cjs"))}` } }),
  signs: { missing: MISSING },
  ownCheck: /falsy/i,
} satisfies Partial<Runner>;

/** Such as `jest.config.ts` and `vitest.e2e.config.mjs`. */
export const configurationOf = (name: string): RegExp =>
  new RegExp(String.raw`(?:^|/)${name}(?:\.[\w-]+)*\.(?:config|workspace)(?:\.[\w-]+)+$`);
