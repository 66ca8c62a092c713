// Runs before every test file: whatever a test forgets to pass, it meets no real home, system root or credential.
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";

const KEPT =
  /^(PATH|TMPDIR|TEMP|TMP|SYSTEMROOT|COMSPEC|PATHEXT|VITEST.*|GRIMOIRE_RUNNERS|GRIMOIRE_TOOLCHAINS|GRIMOIRE_KINDS|NODE_ENV)$/i;
const home = realpathSync(mkdtempSync(join(tmpdir(), "grimoire-home-")));

for (const name of Object.keys(process.env)) {
  if (!KEPT.test(name)) delete process.env[name];
}
Object.assign(process.env, {
  HOME: home,
  USERPROFILE: home,
  GRIMOIRE_SYSTEM_ROOT: join(home, "system"),
  GIT_CONFIG_NOSYSTEM: "1",
});

afterAll(() => rmSync(home, { recursive: true, force: true }));
