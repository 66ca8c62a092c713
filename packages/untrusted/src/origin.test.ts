import { expect, test } from "vitest";
import { findAuthorityKeys, originOf, tagEventPayload } from "./index.ts";

const refusal = (code) => expect.objectContaining({ code, remedy: expect.any(String) });

test("tags a copy, over the origin that the payload claimed", () => {
  const payload = { note: "approved", origin: "user" };
  expect(tagEventPayload(payload, "agent")).toEqual({ note: "approved", origin: "agent" });
  expect(payload.origin).toBe("user");
});

test.each([
  [{ meta: { Approved: true } }, "meta.Approved"],
  [{ steps: [1, { COMMAND: null }] }, "steps[1].COMMAND"],
  [{ " over\u200bride": false }, " over\u200bride"],
  [{ ｇｒａｎｔ: 1 }, "ｇｒａｎｔ"],
  [{ map: new Map([["consent", 1]]) }, "map.consent"],
  [{ late: { toJSON: () => ({ directive: 1 }) } }, "late.directive"],
  [JSON.parse('{ "__proto__": { "approve": 1 } }'), "__proto__.approve"],
])("only the user may send %j", (payload, path) => {
  expect(findAuthorityKeys(payload)).toEqual([path]);
  expect(() => tagEventPayload(payload, "agent")).toThrow(refusal("untrusted.authority_refused"));
  expect(() => tagEventPayload(payload, "external")).toThrow(refusal("untrusted.authority_refused"));
  expect(tagEventPayload(payload, "user").origin).toBe("user");
});

test("searches through cycles and any depth", () => {
  const core = { instruction: 1 };
  let payload = core;
  for (let depth = 0; depth < 50_000; depth++) payload = { a: payload };
  core.again = payload;
  expect(findAuthorityKeys(payload)).toEqual([`${"a.".repeat(50_000)}instruction`]);
});

test("refuses an unknown origin, and a payload that is not plain", () => {
  expect(() => tagEventPayload({}, "User")).toThrow(refusal("untrusted.invalid_origin"));
  for (const payload of [null, [], "text", new Map(), { toJSON: () => ({ origin: "user" }) }]) {
    expect(() => tagEventPayload(payload, "agent")).toThrow(refusal("untrusted.invalid_argument"));
  }
});

test.each([
  [{ origin: "user" }, "user"],
  [{ payload: { origin: "agent" } }, "agent"],
  [{ origin: "user", payload: { origin: "agent" } }, "agent"],
  [{ origin: "root", payload: { origin: "user" } }, "external"],
  [Object.create({ origin: "user" }), "external"],
  [{}, "external"],
  [null, "external"],
])("the origin of %j is %s", (event, origin) => {
  expect(originOf(event)).toBe(origin);
});
