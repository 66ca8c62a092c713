import { createHash } from "node:crypto";
import { lstatSync, mkdirSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sandboxKind } from "../packages/examine/src/sandbox/open.ts";
import type { Sandbox } from "./sandbox.ts";

const { HOME, PATH, GRIMOIRE_KINDS } = process.env;
const best = async () => (await sandboxKind({ top: HOME ?? tmpdir(), env: { HOME, PATH } })).kind;

/** The kinds of sandbox to test: those that this machine has. `.ci/sandbox` names both, so that none is skipped. */
export const KINDS = GRIMOIRE_KINDS?.split(",") ?? [...new Set([await best(), "copy"])];

/** Gives a project that kind of sandbox, in a temporary folder of its own. */
export function useKind({ root, env }: Sandbox, kind: string) {
  env.TMPDIR = join(root, "../tmp");
  mkdirSync(env.TMPDIR, { recursive: true });
  if (kind === "copy") env.GRIMOIRE_SANDBOX = kind;
}

/** Every path below a folder, with its mode and a digest of its content. */
export function snapshot(folder: string, below = ""): Record<string, string> {
  const entries = readdirSync(join(folder, below)).flatMap((name) => {
    const [path, whole] = [join(below, name), join(folder, below, name)];
    const status = lstatSync(whole);
    const content = status.isFile() ? readFileSync(whole) : status.isSymbolicLink() ? readlinkSync(whole) : "";
    const own = [path, `${status.mode.toString(8)} ${createHash("sha1").update(content).digest("hex")}`];
    return [own, ...(status.isDirectory() ? Object.entries(snapshot(folder, path)) : [])];
  });
  return Object.fromEntries(entries);
}
