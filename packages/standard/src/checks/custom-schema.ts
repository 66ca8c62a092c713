import { failure } from "@grimoire/base";
import { Ajv } from "ajv";
import { Ajv2020 } from "ajv/dist/2020.js";
import type { Validator } from "../files/schema.ts";

const compiled = new WeakMap<object, Validator<object>>();

/** Compiles a custom type's own JSON Schema. The only use of ajv at run time. */
export function validatorOf(type: string, schema: object): Validator<object> {
  const known = compiled.get(schema);
  if (known) return known;

  const isDraft2020 = "$schema" in schema && String(schema.$schema).includes("2020-12");
  const Compiler = isDraft2020 ? Ajv2020 : Ajv;
  try {
    // A mistyped keyword is refused, since it would check nothing.
    const ajv = new Compiler({
      allErrors: true,
      strict: false,
      strictSchema: true,
      validateFormats: false,
      logger: false,
    });
    const check = ajv.compile(schema);
    const validate: Validator<object> = (value): value is object => {
      const ok = check(value) === true;
      validate.errors = check.errors ?? null;
      return ok;
    };
    compiled.set(schema, validate);
    return validate;
  } catch (error) {
    throw failure(
      "invalid_profile_map",
      `The schema of ${type} is not valid: ${error instanceof Error ? error.message : error}.`,
      "Correct the schema that the profile map names. Drafts 07 and 2020-12 are read.",
    );
  }
}
