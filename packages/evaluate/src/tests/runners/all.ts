import type { Runner } from "../runner.ts";
import { cargo } from "./cargo.ts";
import { go } from "./go.ts";
import { jest } from "./jest.ts";
import { mocha } from "./mocha.ts";
import { nodeTest } from "./node-test.ts";
import { pytest } from "./pytest.ts";
import { vitest } from "./vitest.ts";

export const RUNNERS: readonly Runner[] = [nodeTest, vitest, jest, mocha, pytest, go, cargo];
