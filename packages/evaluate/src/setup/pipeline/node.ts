import { posix } from "node:path";
import { fieldsOf, parseJson } from "@grimoire/base";
import { type Checkout, nearest, pathIn, type Setup, type Toolchain } from "./toolchain.ts";

const USUAL_VERSION = "22";
const COREPACK = "npm install --global --force corepack && corepack enable";
/** The pnpm that writes each version of its lockfile. */
const PNPM: Record<string, number> = { 5: 7, 6: 8, 9: 10 };

/** Node itself, which every job needs, as Grimoire runs on it. */
export function nodeRuntime(checkout: Checkout): Pick<Setup, "action"> & { image: string; notices: string[] } {
  const file = nearest(checkout, ".nvmrc", ".node-version");
  const version = file && /^v?(\d+)(?:\.(\d+))?/.exec(checkout.text(file).trim());
  const [major, minor] = version ? [Number(version[1]), Number(version[2] ?? Number.POSITIVE_INFINITY)] : [];
  const isTooOld = major !== undefined && (major < 20 || (major === 20 && Number(minor) < 19));
  return {
    action: {
      name: "actions/setup-node",
      with: file && !isTooOld ? { "node-version-file": file } : { "node-version": USUAL_VERSION },
    },
    image: `node:${major === undefined || isTooOld ? USUAL_VERSION : major}-trixie`,
    notices: isTooOld ? [`Grimoire needs a later Node than ${file} names, so the job uses Node ${USUAL_VERSION}.`] : [],
  };
}

/** A manager is known by the test command, else by its lockfile. */
const LOCKFILES = {
  pnpm: ["pnpm-lock.yaml"],
  yarn: ["yarn.lock"],
  bun: ["bun.lock", "bun.lockb"],
  npm: ["package-lock.json", "npm-shrinkwrap.json"],
};
const MANAGERS = ["pnpm", "yarn", "bun", "npm"] as const;

export const NODE: Toolchain = {
  programs: [...MANAGERS, "npx", "bunx", "node"],
  files: ["package.json"],
  setup(checkout, programs) {
    const lockOf = (name: keyof typeof LOCKFILES) => nearest(checkout, ...LOCKFILES[name]);
    const manager =
      MANAGERS.find((name) => programs.includes(name) && name !== "npm") ?? MANAGERS.find(lockOf) ?? "npm";
    const lock = lockOf(manager);
    const manifest = nearest(checkout, "package.json");
    if (!manifest && manager !== "bun") return { install: [] };

    const folder = posix.dirname(lock ?? manifest ?? pathIn(checkout.folders[0], "package.json"));
    const { packageManager } = fieldsOf(parseJson(checkout.text(pathIn(folder, "package.json"))));
    const isDeclared = String(packageManager).startsWith(`${manager}@`);
    // Without a lockfile none may be written, since the gate would take it for a part of the change.
    switch (manager) {
      case "npm":
        return { folder, install: [lock ? "npm ci" : "npm install --no-package-lock"] };
      case "pnpm": {
        const format = /^lockfileVersion: '?(\d+)/.exec(lock ? checkout.text(lock) : "")?.[1];
        const itself = isDeclared ? COREPACK : `npm install --global pnpm@${PNPM[format ?? ""] ?? "latest"}`;
        return { folder, install: [itself, `pnpm install ${lock ? "--frozen-lockfile" : "--no-lockfile"}`] };
      }
      case "yarn": {
        const isModern = checkout.has(pathIn(folder, ".yarnrc.yml")) || /^yarn@(?!1\.)/.test(String(packageManager));
        const flag = isModern ? "--immutable" : lock ? "--frozen-lockfile" : "--no-lockfile";
        return { folder, install: [COREPACK, `yarn install ${flag}`] };
      }
      case "bun":
        return {
          action: { name: "oven-sh/setup-bun", with: {} },
          inImage: ["npm install --global bun"],
          folder,
          install: manifest ? [`bun install ${lock ? "--frozen-lockfile" : "--no-save"}`] : [],
        };
    }
  },
};
