import { ava } from "./ava/ava.ts";
import { bunTest } from "./bun-test/bun-test.ts";
import { cargoTest } from "./cargo-test/cargo-test.ts";
import { ctest } from "./ctest/ctest.ts";
import { denoTest } from "./deno-test/deno-test.ts";
import { goTest } from "./go-test/go-test.ts";
import { jest } from "./jest/jest.ts";
import { junit } from "./junit/junit.ts";
import { mocha } from "./mocha/mocha.ts";
import { nextest } from "./nextest/nextest.ts";
import { nodeTest } from "./node-test/node-test.ts";
import { playwright } from "./playwright/playwright.ts";
import { pytest } from "./pytest/pytest.ts";
import { rspec } from "./rspec/rspec.ts";
import type { Declaration, Runner } from "./runner.ts";
import { tap } from "./tap/tap.ts";
import type { TestId } from "./test.ts";
import { tox } from "./tox/tox.ts";
import { unittest } from "./unittest/unittest.ts";
import { uvu } from "./uvu/uvu.ts";
import { vitest } from "./vitest/vitest.ts";
import { wireit } from "./wireit/wireit.ts";

/** Namesakes of two runners are numbered in this order, so a new one goes at the end. */
export const RUNNERS: readonly Runner[] = [
  nodeTest,
  vitest,
  jest,
  mocha,
  playwright,
  ava,
  uvu,
  bunTest,
  denoTest,
  tap,
  pytest,
  unittest,
  goTest,
  cargoTest,
  nextest,
  ctest,
  junit,
  tox,
  wireit,
  rspec,
];

/** Undefined for a name that another release stored. */
export const runnerOf = (name: string): Runner | undefined => RUNNERS.find((runner) => runner.name === name);

/** What its folder is called, and what the names of its journals start with. */
export const folderNameOf = ({ name }: Runner): string => name.replace(/\W/g, "-");

export const declarationOf = (id: TestId): Declaration => ({
  name: id.titles.at(-1) ?? "",
  ...(id.file !== undefined && { file: id.file }),
  ...runnerOf(id.runner)?.declaration?.(id),
});
