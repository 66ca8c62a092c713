import { describe } from "vitest";
import { DIALECTS } from "#testing/dialects.ts";
import { testDialect } from "../../test/dialect.ts";

describe.each(DIALECTS)("$runner", testDialect);
