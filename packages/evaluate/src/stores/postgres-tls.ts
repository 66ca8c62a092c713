// libpq's settings for TLS, from the address, else from its variables, else from its files in the home folder.
import { join } from "node:path";
import type { ConnectionOptions, SecureVersion } from "node:tls";
import { isFile } from "@grimoire/base";
import type { Project } from "@grimoire/standard/internal/project";
import { StoreFailure } from "./failure.ts";
import { hostOf, isLocal, pemAt } from "./tls.ts";

export type Machine = Pick<Project, "root" | "home" | "env">;

const MODES = ["disable", "allow", "prefer", "require", "no-verify", "verify-ca", "verify-full"] as const;
const VERSIONS: readonly SecureVersion[] = ["TLSv1.2", "TLSv1.3"];
const USUAL_FILES = {
  sslrootcert: "root.crt",
  sslcrl: "root.crl",
  sslcert: "postgresql.crt",
  sslkey: "postgresql.key",
};

/** The ways to connect, to be tried in turn. False is the clear: off this machine, only `disable` gives it. */
export function tlsOf(url: URL, { root, home, env }: Machine): (ConnectionOptions | false)[] {
  const setting = (name: string) => url.searchParams.get(name) || env[`PG${name.replaceAll("_", "").toUpperCase()}`];
  const usualFolder = env.APPDATA ? join(env.APPDATA, "postgresql") : join(home, ".postgresql");
  const pem = (name: keyof typeof USUAL_FILES) =>
    pemAt(
      root,
      name,
      setting(name) || (isFile(usualFolder, USUAL_FILES[name]) ? join(usualFolder, USUAL_FILES[name]) : ""),
    );

  const trustsSystem = setting("sslrootcert") === "system";
  const isDemanded = trustsSystem || url.searchParams.get("ssl") === "true" || env.PGREQUIRESSL === "1";
  const named = setting("sslmode") || (isDemanded || !isLocal(url) ? "verify-full" : "prefer");
  const mode = MODES.find((one) => one === named);
  if (!mode) throw new StoreFailure(`Its sslmode, or PGSSLMODE, must be one of ${MODES.join(", ")}.`);
  if (mode === "disable" || hostOf(url).startsWith("/")) return [false];

  const isOptional = (mode === "allow" || mode === "prefer") && isLocal(url);
  const ca = trustsSystem || isOptional ? undefined : pem("sslrootcert");
  // Our client cannot insist on channel binding. A checked name keeps out the same impostor.
  const isInsisted = url.searchParams.has("sslmode") || trustsSystem || setting("channel_binding") === "require";
  const checksName =
    mode === "verify-full" || (isInsisted && !isOptional && mode !== "verify-ca" && mode !== "no-verify");
  const tls: ConnectionOptions = {
    ca,
    crl: pem("sslcrl"),
    cert: pem("sslcert"),
    key: pem("sslkey"),
    minVersion: VERSIONS.find((one) => one === setting("ssl_min_protocol_version")),
    rejectUnauthorized: mode !== "no-verify" && (checksName || mode === "verify-ca" || ca !== undefined),
    // Anyone can have a public authority's certificate for some name.
    ...(!checksName && ca && { checkServerIdentity: () => undefined }),
  };
  return isOptional ? [tls, false] : [tls];
}
