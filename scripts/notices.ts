import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Metafile, Plugin } from "esbuild";

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const LEGAL_FILE = /^(licen[cs]e|copying|notice|third.?party)/i;

/** Writes the licence of each package whose code ended up in the output. Writes nothing when there is none. */
export const notices: Plugin = {
  name: "notices",
  setup({ initialOptions, onEnd }) {
    initialOptions.metafile = true;
    onEnd(({ metafile, outputFiles }) => {
      const texts = new Set(metafile && bundledPackages(metafile).map(noticeOf).sort());
      if (texts.size === 0) return;
      const text = ["This build holds code of the packages below.", ...texts].join(`\n\n${"-".repeat(80)}\n\n`);
      const path = resolve(initialOptions.outdir ?? ".", "THIRD-PARTY-NOTICES.txt");
      outputFiles?.push({ path, text: `${text}\n`, contents: Buffer.from(`${text}\n`), hash: "" });
    });
  },
};

function bundledPackages({ outputs }: Metafile): string[] {
  const inputs = Object.values(outputs).flatMap((output) => Object.entries(output.inputs));
  const kept = inputs.filter(([, { bytesInOutput }]) => bytesInOutput > 0);
  return [...new Set(kept.flatMap(([path]) => PACKAGE_FOLDER.exec(path)?.[0] ?? []))];
}

function noticeOf(folder: string): string {
  const read = (file: string) => readFileSync(join(folder, file), "utf8").replaceAll("\r\n", "\n").trim();
  const { name, version, license, author } = JSON.parse(read("package.json"));
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && LEGAL_FILE.test(entry.name))
    .map((entry) => read(entry.name));
  if (texts.length === 0 && !license) throw new Error(`${name} states no licence, so it cannot be built in.`);
  const declared = `The package has no licence file. It declares ${license}, by ${author?.name ?? author ?? "its authors"}.`;
  return [`${name} ${version} (${license ?? "see below"})`, ...(texts.length > 0 ? texts : [declared])].join("\n\n");
}
