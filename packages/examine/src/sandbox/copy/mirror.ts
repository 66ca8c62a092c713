import { isUtf8 } from "node:buffer";
import {
  chmodSync,
  constants,
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { dirname, sep } from "node:path";
import { encodePaths, errorCode, namesIn, statusOf } from "@grimoire/base";
import { remove } from "../folder.ts";
import type { Pace } from "../pace.ts";
import type { Paths } from "./paths.ts";
import { type Entry, stampOf } from "./survey.ts";

/** For each file of the mirror, by its path there: what it was made from, and its own stamp just afterwards. */
export type Ledger = Map<string, string>;

/** A folder that is made to hold an inventory again and again. Each time, only what differs is written. */
export interface Mirror {
  folder: string;
  ledger: Ledger;
  paths: Paths;
  pace: Pace;
}

/** An inventory by path from the mirror's folder, with the folders that lead to its roots. */
export type Plan = Map<string, { real: string; entry: Entry }>;

export function planOf(entries: Iterable<[string, Entry]>, { folder, paths }: Mirror): Plan {
  const plan: Plan = new Map();
  const add = (path: string, real: string, entry: Entry) => {
    const parent = dirname(path);
    if (parent !== sep && !plan.has(parent)) add(parent, dirname(real), { role: entry.role, kind: "folder" });
    plan.set(path, { real, entry });
  };
  for (const [real, entry] of entries) add(paths.mirrored(real).slice(folder.length), real, entry);
  return plan;
}

/** Removes all that is not as the plan has it, and gives the paths that stay. */
export async function prune(mirror: Mirror, plan: Plan): Promise<Set<string>> {
  const intact = new Set<string>();
  const visit = async (path: string, entry: Entry | undefined): Promise<void> => {
    const whole = mirror.folder + path;
    const status = statusOf(encodePaths(whole), lstatSync);
    if (!status) return;
    if (status.isDirectory()) {
      if ((status.mode & 0o700) !== 0o700) chmodSync(encodePaths(whole), 0o755);
      for (const name of namesIn(whole)) await visit(path + sep + name, plan.get(path + sep + name)?.entry);
    }
    const isIntact = status.isDirectory()
      ? entry?.kind === "folder"
      : entry && mirror.ledger.get(path) === `${sourceOf(entry, mirror)} ${stampOf(status)}`;
    if (isIntact) intact.add(path);
    else remove(whole);
    await mirror.pace();
  };
  await visit("", { role: "source", kind: "folder" });
  return intact;
}

export async function restore(mirror: Mirror, plan: Plan): Promise<void> {
  const intact = await prune(mirror, plan);
  mkdirSync(mirror.folder, { recursive: true });
  for (const [path, { real, entry }] of plan) {
    if (intact.has(path)) continue;
    const to = encodePaths(mirror.folder + path);
    if (entry.kind === "folder") mkdirSync(to);
    else if (entry.kind === "text") writeFileSync(to, entry.text);
    else if (entry.kind === "link")
      symlinkSync(targetOf(entry, mirror), to, statusOf(real)?.isFile() ? "file" : "junction");
    else {
      if (!copy(encodePaths(real), to)) continue;
      if (entry.holdsPaths) rewrite(to, mirror.paths);
      // A file that a trial had otherwise must look newer than what was built from that.
      const isBack = entry.role !== "dependency" && mirror.ledger.has(path);
      const seconds = (isBack ? Date.now() : entry.modifiedMs) / 1000;
      utimesSync(to, seconds, seconds);
    }
    if (entry.kind !== "folder") mirror.ledger.set(path, `${sourceOf(entry, mirror)} ${stampOf(lstatSync(to))}`);
    await mirror.pace();
  }
}

const targetOf = ({ target, isMirrored }: Entry & { kind: "link" }, { paths }: Mirror): string =>
  isMirrored ? paths.mirrored(target) : target;

/** All that decides what an entry's copy holds. */
function sourceOf(entry: Entry, mirror: Mirror): string {
  if (entry.kind === "file") return entry.holdsPaths ? `${entry.stamp} ${mirror.folder}` : entry.stamp;
  return entry.kind === "link" ? targetOf(entry, mirror) : entry.kind;
}

/** False for a file that has gone since the survey, or that the user cannot read. */
function copy(from: Buffer, to: Buffer): boolean {
  try {
    copyFileSync(from, to, constants.COPYFILE_FICLONE | constants.COPYFILE_EXCL);
    return true;
  } catch (error) {
    if (errorCode(error) === "EACCES" || !existsSync(from)) return false;
    throw error;
  }
}

/** Points a text file's absolute paths at the copy. */
function rewrite(file: Buffer, { inward }: Paths): void {
  const bytes = readFileSync(file);
  if (bytes.includes(0) || !isUtf8(bytes)) return;
  const text = bytes.toString();
  const moved = inward(text);
  if (moved === text) return;
  const { mode } = statSync(file);
  chmodSync(file, 0o600);
  writeFileSync(file, moved);
  chmodSync(file, mode);
}
