import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { git } from "@grimoire/base";
import { isLocal, refusePlaintext } from "../../stores/tls.ts";
import { readLocal } from "../documents.ts";
import { listDocuments } from "../listing.ts";
import { keepCopy, type Reader, safeName } from "./reader.ts";

/** A remote repository's default branch, from a shallow clone that is made only when its commit has changed. */
export const readRepository: Reader = async (request) => {
  const { project, source, earlier, progress, wait } = request;
  const address = /^http:/i.test(source.locator) && URL.canParse(source.locator) ? new URL(source.locator) : undefined;
  if (address?.username || address?.password) refusePlaintext(address, source.allowPlaintext);
  // Asked for a password, git would hand over the user's own.
  const anonymous = address && !isLocal(address) && !source.allowPlaintext ? ["-c", "credential.helper="] : [];
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "grimoire-clone-")));
  const env = { ...project.env, GIT_ALLOW_PROTOCOL: "https:http:ssh:git:file", GIT_LFS_SKIP_SMUDGE: "1" };
  const ask = async (...args: string[]) =>
    (await git(folder, [...anonymous, ...args], { env, wait }))?.toString().trim();
  try {
    const head = await ask("ls-remote", "--", source.locator, "HEAD");
    if (head === undefined) return { failure: "git could not reach it in time: try git ls-remote on its locator." };
    if (earlier?.revision && head.startsWith(earlier.revision)) {
      return { documents: earlier.documents, skipped: [], revision: earlier.revision };
    }
    const cloned = await ask("clone", "--quiet", "--depth=1", "--template=", "--", source.locator, ".");
    const revision = cloned === undefined ? undefined : await ask("rev-parse", "HEAD");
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
    return { documents, revision, skipped: skipped.map((one) => ({ ...one, path: safeName(one.path, project) })) };
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
};
