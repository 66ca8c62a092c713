// The settings of the tests, where they share a file with those of the source.
import { fieldsOf, isRecord, parseJson, scriptsOf, stepsOf } from "@grimoire/base";
import { RUNNERS } from "../../runners/all.ts";
import type { SharedFile, Tested } from "../language.ts";

const REPORTING_KEYS = ["c8", "nyc", "jest-junit"];
/** Scripts on the way to the tests that make or check the source. */
const OF_SOURCE = /^(?:pre|post)|build|compile|generate|lint|format|type/;

function testSideOf(text: string, command: string) {
  const [manifest, scripts] = [fieldsOf(parseJson(text)), scriptsOf(text)];
  const keys = [...RUNNERS.flatMap(({ manifestKeys = [] }) => manifestKeys), ...REPORTING_KEYS];
  // A workspace's command does not say which script of each package it runs.
  const reached = stepsOf(`npm test; ${command}`, scripts).flatMap((step) => step.scripts);
  return {
    settings: Object.fromEntries(keys.map((key) => [key, manifest[key]])),
    scripts: Object.fromEntries(reached.flatMap((name) => (OF_SOURCE.test(name) ? [] : [[name, scripts.get(name)]]))),
  };
}

const MANIFEST: SharedFile = {
  path: /(?:^|\/)package\.json$/,
  testsIn: (text, command) => JSON.stringify(testSideOf(text, command)),
  withTestsOf(text, other, command) {
    const [manifest, { settings, scripts }] = [fieldsOf(parseJson(text)), testSideOf(other, command)];
    return JSON.stringify(
      { ...manifest, ...settings, scripts: { ...fieldsOf(manifest.scripts), ...scripts } },
      null,
      2,
    );
  },
};

const TEST_KEY = /\btest(?=\s*:)/;

/** It is a program and cannot be taken apart, so the whole file goes with the tests once it has settings for them. */
const VITE: SharedFile = {
  path: /(?:^|\/)vite\.config\.\w+$/,
  testsIn: (text) => (TEST_KEY.test(text) ? text : ""),
  withTestsOf: (text, other) => (TEST_KEY.test(other) ? other : text.replace(TEST_KEY, "_")),
};

export const sharedFiles = [MANIFEST, VITE];

const SETUP_KEY = /^(?:setupFiles\w*|global(?:Setup|Teardown)|require)$/;
const PRELOADED = /(?<=(?:--(?:import|require|file)|\s-r)[= ])\S+/g;

export async function setupFiles({ launches, paths, read, outline }: Tested): Promise<string[]> {
  const isSettings = (path: string) =>
    sharedFiles.some((kind) => kind.path.test(path)) || RUNNERS.some(({ settings }) => settings?.test(path));
  const named = launches.flatMap(({ argv, env }) => [...argv, env.NODE_OPTIONS].join(" ").match(PRELOADED) ?? []);
  for (const path of paths.filter(isSettings)) {
    named.push(...((await outline(path))?.setup ?? setupIn(parseJson(read(path)))));
  }
  return named.map((name) => name.replace(/^["'`]?(?:<rootDir>\/|\.{1,2}\/)*|["'`]$/g, "")).filter(Boolean);
}

const setupIn = (settings: unknown): string[] =>
  Object.entries(isRecord(settings) ? settings : {}).flatMap(([key, value]) => {
    if (key === "exports" || key === "imports") return [];
    return SETUP_KEY.test(key) ? [value].flat().map(String) : setupIn(value);
  });
