import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { readLocal } from "../documents.ts";
import { listDocuments } from "../listing.ts";
import { type Errand, keepCopy, type Reader, safeName } from "./reader.ts";

/** The variables of git that say how to connect. The others could point it at the project's own repository. */
const KEPT = /^(?!GIT_)|^GIT_(?:SSH|SSL_|ASKPASS|PROXY_|CONFIG_(?:GLOBAL|SYSTEM|NOSYSTEM))/i;

/** A remote repository's default branch, from a shallow clone that is made only when its commit has changed. */
export const readRepository: Reader = async (errand) => {
  const { project, source, earlier, progress } = errand;
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "grimoire-clone-")));
  const git = gitIn(folder, errand);
  try {
    const head = await git("ls-remote", "--", source.locator, "HEAD");
    if (head === undefined) return { failure: "git could not reach it in time: try git ls-remote on its locator." };
    if (earlier?.revision && head.startsWith(earlier.revision)) {
      return { documents: earlier.documents, skipped: [], revision: earlier.revision };
    }
    const cloned = await git("clone", "--quiet", "--depth=1", "--template=", "--", source.locator, ".");
    const revision = cloned === undefined ? undefined : await git("rev-parse", "HEAD");
    if (!revision) return { failure: "git could not clone it in time, or it has no commit." };

    const listing = await listDocuments({ root: folder, env: project.env }, ".");
    if ("failure" in listing) return listing;
    const { files, skipped } = listing;
    const documents = files.flatMap(({ path }, index) => {
      progress(index + 1, files.length);
      const text = readLocal(folder, path);
      if (typeof text === "string") return keepCopy(project, path, text);
      skipped.push({ path, reason: text.failure });
      return [];
    });
    return { documents, revision, skipped: skipped.map((one) => ({ ...one, path: safeName(one.path, project.env) })) };
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
};

function gitIn(cwd: string, { project, timeoutMs }: Errand) {
  const env = {
    ...Object.fromEntries(Object.entries(project.env).filter(([name]) => KEPT.test(name))),
    GIT_ALLOW_PROTOCOL: "https:http:ssh:git:file",
    GIT_TERMINAL_PROMPT: "0",
    GIT_LFS_SKIP_SMUDGE: "1",
  };
  return async (...args: string[]) => {
    const options = { cwd, env, extendEnv: false, timeout: timeoutMs, reject: false } as const;
    const { failed, stdout } = await execa("git", args, { ...options, stdin: "ignore", stderr: "ignore" });
    return failed ? undefined : stdout;
  };
}
