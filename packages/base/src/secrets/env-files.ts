import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseEnv } from "node:util";
import { statusOf } from "../files/paths.ts";
import { encodingOf } from "../files/text.ts";
import { isCounted } from "../git/fingerprint/counted.ts";
import { type Environment, gitNow, type Repository } from "../git/git.ts";
import { repositoryTop } from "../git/repository.ts";

const ENV_FILE = /(?:^|\/)(?:\.envrc|\.dev\.vars|[^/]*\.env)(?:[._-][^/]*)?$/i;
const MAX_BYTES = 1024 * 1024;
const IGNORED = ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"];

/** The variables of each env file that git ignores, anywhere in the repository. Without git, of those in the root. */
export function ignoredEnvFiles({ root, env }: Repository): Environment[] {
  const top = repositoryTop(root);
  const ignored = (top && gitNow(top, IGNORED, { env })?.split("\0").filter(Boolean)) || undefined;
  const folder = top && ignored ? top : root;
  const paths =
    ignored?.flatMap((path) => (path.endsWith("/") && isCounted(path, folder) ? entriesOf(folder, path) : path)) ??
    entriesOf(root, "");
  return paths.flatMap((path) => (ENV_FILE.test(path) ? variablesOf(join(folder, path)) : []));
}

function entriesOf(root: string, folder: string): string[] {
  try {
    return readdirSync(join(root, folder)).map((name) => folder + name);
  } catch {
    return [];
  }
}

/** What is closed to us is closed to the tests that we start, too. */
function variablesOf(file: string): Environment[] {
  const status = statusOf(file);
  if (!status?.isFile() || status.size > MAX_BYTES) return [];
  try {
    const bytes = readFileSync(file);
    const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
    // Each line by itself as well: a name may be set twice, and a line of shell makes the parser lose its place.
    return [text, ...text.split(/\r?\n/)].map((part) => parseEnv(part) as Environment);
  } catch {
    return [];
  }
}
