import { expect, test } from "vitest";
import { topOf } from "../findings/finding.ts";
import { checkDateOrRule, hasPassed } from "./dates.ts";

test.each([
  ["2030-06-14", true],
  ["2030-06-15", false],
  ["2030-06-14 at the latest", true],
  ["2030-06-15T11:00", true],
  ["2030-06-15T13:00:00+02:00", true],
  ["2030-06-15 11:00:00-02:00", false],
  ["2028-02-29", true],
  ["after the release", false],
])("at noon on 2030-06-15, %s has passed: %s", (text, expected) => {
  expect(hasPassed(text, new Date("2030-06-15T12:00:00Z"))).toBe(expected);
});

test.each([
  "2030-02-29",
  "2030-13-01",
  "2030-6-1",
  "2030-06",
  "20300615",
  "15.06.2030",
  "June 15, 2030",
  "15 juin 2030",
  "2030-06-15T25:00",
])("%s is meant as a date and is not one", (text) => {
  expect([...checkDateOrRule(text, topOf("file"))]).toMatchObject([{ id: "artifact.date_invalid" }]);
});

test.each(["2030-06-15", "90 days", "at the end of the mission", "after 10 000 events"])("%s is an expiry", (text) => {
  expect([...checkDateOrRule(text, topOf("file"))]).toEqual([]);
});
