import { expect, test } from "vitest";
import { checkWiring } from "../index.ts";

const HEADER = "name,file,description,entrypoint\n";
const faults = (input) => checkWiring(input).map(({ reason, line }) => `${reason}:${line}`);

test("a project with none of the files has nothing to wire", () => {
  expect(checkWiring({})).toEqual([]);
});

test("each fault names its check and its input", () => {
  const found = checkWiring({ manifestCsv: "", resolverPy: "(", resolverData: null });
  expect(found.map(({ id, source }) => [id, source])).toEqual([
    ["firewall.untrusted_output_unwrapped", "manifest"],
    ["firewall.capability_resolves_unwrapped", "python_resolver"],
    ["firewall.capability_resolves_unwrapped", "resolver"],
  ]);
});

test.each([
  [`${HEADER}web,web-browser.py,"Reads, then ""wraps""",grimoire web fetch`, []],
  [`${HEADER}web-browser,,Reads,uv run grimoire web fetch --json`, []],
  [`${HEADER}lint,lint.py,A 5" ruler,`, []],
  ["\ufeffEntrypoint;Name\r\ngrimoire web fetch;web-browser\r\n", []],
  ["\ufeffEntrypoint;Name\r\ncurl;web-browser\r\n", ["unwrapped:2"]],
  ["sep=;\nname;entrypoint\nweb-browser;curl\n", ["unwrapped:3"]],
  [`${HEADER}web-browser,,Reads,curl`, ["unwrapped:2"]],
  [`${HEADER}web,tools/web-browser.py,"a,grimoire web fetch,",`, ["unwrapped:2"]],
  [`${HEADER}web-browser,,,echo grimoire web fetch`, ["unwrapped:2"]],
  [`${HEADER}web-browser,,,grimoire web fetch x || curl x`, ["unwrapped:2"]],
  [`${HEADER}other,,,python web-browser.py`, ["unwrapped:2"]],
  [`${HEADER}a,a.py,"two\r\nlines",\n\nweb-browser,,"two\nmore",\n`, ["unwrapped:5"]],
  [`${HEADER}web-browser,,,grimoire web fetch\nweb-browser,,,curl`, ["unwrapped:3"]],
  ["name,file,description\nweb,web-browser.py,grimoire web fetch", ["unwrapped:2"]],
  [`${HEADER}a,a.py,"open\nweb-browser,,,curl`, ["unreadable:2"]],
  ["name,entrypoint,entrypoint\n", ["unreadable:1"]],
  ["web-browser,web-browser.py,,curl", ["unreadable:1"]],
  [" \n", ["unreadable:1"]],
])("manifest %j", (manifestCsv, expected) => {
  expect(faults({ manifestCsv })).toEqual(expected);
});

test.each([
  ['C = {\n  "web-browsing": {"providers": [{"tool": "grimoire web fetch #1"}]},\n}', []],
  ["C = {'web-browsing': {'tool': ('grimoire web ' 'fetch')}}", []],
  ['"""Says "web-browsing": { and it\'s prose."""\nK = {"web-browsing": ["url"]}', []],
  ["C = {\n  'web-browsing': {'tool': 'web-browser.py'},\n}", ["unwrapped:2"]],
  ['C = {"web-browsing": {\n  # grimoire web fetch\n  "tool": "curl"}}', ["unwrapped:1"]],
  ['C = {"web-browsing": {"tool": "curl"}, "other": {"tool": "grimoire web fetch"}}', ["unwrapped:1"]],
  ['C = {"web-browsing": {"t": "grimoire web fetch"}}\r\nC["web-browsing"] = dict(t="curl")', ["unwrapped:2"]],
  ['"""a\nb"""\nC = {"web-browsing": {"tool": "grimoire web fetch"}', ["unreadable:3"]],
  ['A = 1\nB = "open\n', ["unreadable:2"]],
  ["A = (]", ["unreadable:1"]],
])("Python resolver %j", (resolverPy, expected) => {
  expect(faults({ resolverPy })).toEqual(expected);
});

test.each([
  [{ capabilities: { "web-browsing": { entrypoint: "grimoire web fetch" } } }, []],
  [{ capabilities: {} }, []],
  [{ capabilities: { "web-browsing": { entrypoint: "curl" } } }, ["unwrapped capabilities.web-browsing.entrypoint"]],
  [{ capabilities: { "web-browsing": null } }, ["unwrapped capabilities.web-browsing"]],
  [{ capabilities: [] }, ["unreadable capabilities"]],
  ["text", ["unreadable capabilities"]],
])("resolver %j", (resolverData, expected) => {
  expect(checkWiring({ resolverData }).map(({ reason, keys }) => `${reason} ${keys.join(".")}`)).toEqual(expected);
});
