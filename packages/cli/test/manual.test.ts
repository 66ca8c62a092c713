import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { sandbox } from "#testing/sandbox.ts";
import { install } from "./run.ts";

const WORKSPACE = fileURLToPath(new URL("../../..", import.meta.url));
const textOf = (page) => readFileSync(join(WORKSPACE, page), "utf8");

const pagesIn = (folder) =>
  readdirSync(join(WORKSPACE, folder)).flatMap((name) => (name.endsWith(".md") ? `${folder}/${name}` : []));
const MANUAL = ["README.md", ...pagesIn("docs").filter((page) => page !== "docs/checks.md")];
const PAGES = [
  ...MANUAL,
  "CONTRIBUTING.md",
  ...readdirSync(join(WORKSPACE, "packages")).map((name) => `packages/${name}/README.md`),
];
const commandsOf = (page) =>
  [...textOf(page).matchAll(/```sh\n(.*?)\n```/gs)].flatMap(([, block]) => block.split("\n"));
const isNpm = (line) => line.startsWith("npm ");

/** The example, as a clone would have it. */
function committedCart() {
  const project = sandbox();
  cpSync(join(WORKSPACE, "docs/examples/cart"), project.root, { recursive: true });
  project.git("init");
  project.commit();
  project.git("clone", "--quiet", "--bare", ".", "../origin.git");
  project.git("remote", "add", "--fetch", "origin", "../origin.git");
  return project;
}

test.each(MANUAL.filter((page) => !commandsOf(page).every(isNpm)))("the commands of %s work as written", (page) => {
  const { sh } = install(committedCart());
  for (const line of commandsOf(page).filter((line) => !isNpm(line))) {
    const { status, stdout, stderr } = sh(line);
    expect(status, `${line}\n${stdout}${stderr}`).toBe(Number(/exits with (\d)/.exec(line)?.[1] ?? 0));
  }
});

test("CI runs the commands that build and install, which this test cannot", () => {
  const scripts = MANUAL.flatMap(commandsOf).filter((line) => isNpm(line) && !line.startsWith("npm install "));
  expect(textOf(".ci/run").split("\n")).toEqual(expect.arrayContaining(scripts.map((line) => line.split("  ")[0])));
  expect(textOf(".ci/install")).toContain("grep -h '^npm install ' README.md docs/*.md");
});

test("each command that a sentence names exists, with its flags", () => {
  const blocks = textOf("api/cli.txt").split("\n\n");
  const usages = blocks.map((block) => ({ name: /^[a-z -]*[a-z]/.exec(block)?.[0], flags: `${block} ${blocks[1]}` }));
  const mentions = PAGES.flatMap((page) => textOf(page).match(/(?<=`)grimoire [a-z][^`]*/g) ?? []);
  const unknown = mentions.filter((line) => {
    const { name, flags } = usages.findLast(({ name }) => `${line} `.startsWith(`${name} `));
    const isGroup = usages.some((other) => other.name?.startsWith(`${name} `));
    const isKnown = (flag) => new RegExp(`${flag}(?![\\w-])`).test(flags);
    return (isGroup && line !== name) || !(line.match(/--[a-z-]+/g) ?? []).every(isKnown);
  });
  expect(mentions.length).toBeGreaterThan(30);
  // The page on upgrading names what is gone.
  expect(unknown).toEqual(["grimoire gate --strict"]);
});

test("the manual stays short", () => {
  expect(MANUAL.map(textOf).join(" ").split(/\s+/).length).toBeLessThan(18_000);
});

test("the README shows what the terminal shows", () => {
  const project = committedCart();
  project.edit("test/cart.test.js", "400", "500");
  const [, command, shown] = /```console\n\$ (.*?)\n(.*?)```/s.exec(textOf("README.md"));
  const anyCommit = (text) => text.replace(/since \w+/, "");
  expect(anyCommit(install(project).sh(command).stdout)).toBe(anyCommit(shown));
});

/** The ids that GitHub gives a page's headings. */
const anchorsOf = (text) =>
  [...text.matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test("no link of the manual is dead", () => {
  const isAlive = (file, anchor) =>
    existsSync(join(WORKSPACE, file)) && (!anchor || !file.endsWith(".md") || anchorsOf(textOf(file)).includes(anchor));
  const dead = [...PAGES, ...pagesIn("docs/reference")].flatMap((page) =>
    [...textOf(page).matchAll(/\]\((?!https?:)([^)#\s]*)(?:#([^)]*))?/g)]
      .filter(([, target, anchor]) => !isAlive(target ? join(dirname(page), target) : page, anchor))
      .map(([link]) => `${page}: ${link}`),
  );
  expect(dead).toEqual([]);
});
