import { fieldsOf } from "@grimoire/base";
import { headersOf } from "../../stores/credentials.ts";
import { pointsIn } from "../../stores/vectors.ts";
import type { Reader } from "./reader.ts";
import { keepRecords } from "./records.ts";

/** The text of each point of a collection is one document. No vector is read. */
export const readCollection: Reader = (request) => {
  const { project, source, wait } = request;
  const { engine = "qdrant", collection = "", text_field = "text" } = source.selection;
  const textIn = (fields: unknown) => text_field.split(".").reduce((value, key) => fieldsOf(value)[key], fields);

  async function* records() {
    const headers = headersOf(project.env, source.secrets.headers_from_env);
    const server = { address: source.locator, headers, allowPlaintext: source.allowPlaintext, wait };
    for await (const points of pointsIn(engine, server, collection))
      yield points.map(({ id, fields }) => ({ id, text: textIn(fields) }));
  }
  return keepRecords(request, records(), `None of its points has a text in the field "${text_field}": set text_field.`);
};
