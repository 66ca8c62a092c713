// Real servers on loopback, each with a folder of its own, for as long as one test runs.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished, vi } from "vitest";

export const PASSWORD = "plain-looking-words";
/** PostgreSQL refuses to run as root. */
const USER = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {};

async function freePorts(count: number): Promise<number[]> {
  const servers = Array.from({ length: count }, () => createServer().listen(0, "127.0.0.1"));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const ports = servers.map((server) => server.address().port);
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return ports;
}

function place() {
  const folder = mkdtempSync(join(tmpdir(), "grimoire-server-"));
  if (USER.uid) chownSync(folder, USER.uid, USER.gid);
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const options = {
    ...USER,
    cwd: folder,
    env: { PATH: process.env.PATH, HOME: folder, LC_ALL: "C", PGPASSWORD: PASSWORD },
  };
  const run = (program, args, input = "") =>
    execFileSync(program, args, { ...options, input, encoding: "utf8", stdio: "pipe" });

  /** Resolves, once `isReady` no longer throws, to what stops the server. */
  async function start(program, args, isReady, signal = "SIGKILL") {
    const child = spawn(program, args, { ...options, stdio: ["ignore", "pipe", "pipe"] });
    let log = "";
    for (const stream of [child.stdout, child.stderr])
      stream.on("data", (chunk) => {
        log += chunk;
      });
    const ended = once(child, "exit");
    const stop = async () => void (child.kill(signal) && (await ended));
    onTestFinished(stop);
    await vi.waitFor(isReady, { timeout: 90_000, interval: 200 }).catch((cause) => {
      throw new Error(`${program} did not start:\n${log.slice(-3000)}`, { cause });
    });
    return stop;
  }
  return { folder, run, start };
}

const beside = (program, name) =>
  join(dirname(realpathSync(execFileSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" }).trim())), name);

/** A certificate for `localhost` alone, which is its own authority. Gives its path. */
function certify({ folder, run }): string {
  const request =
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -keyout server.key -out server.crt";
  run("openssl", [...request.split(" "), "-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost"]);
  return join(folder, "server.crt");
}

/** With `tls`, it lets nobody in without it. */
export async function postgres({ tls = false } = {}) {
  const [{ folder, run, start }, [port]] = [place(), await freePorts(1)];
  writeFileSync(join(folder, "password"), PASSWORD, { mode: 0o644 });
  run(beside("postgres", "initdb"), [
    "-D",
    "data",
    "-U",
    "owner",
    "-A",
    "scram-sha-256",
    "--pwfile=password",
    "-E",
    "UTF8",
    "--no-sync",
  ]);
  const authority = tls ? certify({ folder, run }) : undefined;
  if (tls) writeFileSync(join(folder, "data/pg_hba.conf"), "hostssl all all 127.0.0.1/32 scram-sha-256\n");
  const secure = tls ? ["-l", "--ssl_cert_file=../server.crt", "--ssl_key_file=../server.key"] : [];
  const sql = (text) =>
    run(
      beside("postgres", "psql"),
      ["-XAtq", "-v", "ON_ERROR_STOP=1", `postgres://owner@127.0.0.1:${port}/postgres`],
      text,
    ).trim();
  const args = ["-D", "data", "-h", "127.0.0.1", "-p", `${port}`, "-k", "", "-F", ...secure];
  return {
    host: `127.0.0.1:${port}`,
    authority,
    sql,
    stop: await start(beside("postgres", "postgres"), args, () => sql("SELECT 1"), "SIGINT"),
  };
}

export async function redis() {
  const [{ run, start }, [port]] = [place(), await freePorts(1)];
  const args = ["--bind", "127.0.0.1", "--port", `${port}`, "--save", "", "--requirepass", PASSWORD];
  const ping = () => run(beside("redis-server", "redis-cli"), ["-h", "127.0.0.1", "-p", `${port}`, "ping"]);
  return { host: `127.0.0.1:${port}`, stop: await start("redis-server", args, ping) };
}

/** It speaks only TLS, and asks for a client's certificate. Its own will do. */
export async function secureRedis() {
  const [{ folder, run, start }, [port]] = [place(), await freePorts(1)];
  const authority = certify({ folder, run });
  const files = "--tls-cert-file server.crt --tls-key-file server.key --tls-ca-cert-file server.crt".split(" ");
  const args = [
    "--bind",
    "127.0.0.1",
    "--port",
    "0",
    "--tls-port",
    `${port}`,
    ...files,
    "--save",
    "",
    "--requirepass",
    PASSWORD,
  ];
  const client = `-h 127.0.0.1 -p ${port} --tls --cacert server.crt --cert server.crt --key server.key ping`;
  await start("redis-server", args, () => run(beside("redis-server", "redis-cli"), client.split(" ")));
  return { port, authority, key: join(folder, "server.key") };
}

/** SeaweedFS. Objects are put through its filer, so that the test does not rest on the signing that it tests. */
export async function s3() {
  const [{ folder, start }, ports] = [place(), await freePorts(8)];
  const identity = { name: "reader", credentials: [{ accessKey: "reader", secretKey: PASSWORD }], actions: ["Admin"] };
  writeFileSync(join(folder, "s3.json"), JSON.stringify({ identities: [identity] }), { mode: 0o644 });
  const args = [
    ..."server -dir=. -ip=127.0.0.1 -ip.bind=127.0.0.1 -master.telemetry=false -master.volumeSizeLimitMB=16".split(" "),
    // Small objects then need no volume, which a bucket is slow to get.
    "-filer.saveToFilerLimit=1024",
    ..."-s3 -s3.config=s3.json -s3.port.iceberg=0 -filer.localSocket=filer.sock -s3.localSocket=s3.sock".split(" "),
    ...["s3", "filer", "master", "volume"].flatMap((part, at) => [
      `-${part}.port=${ports[at]}`,
      `-${part}.port.grpc=${ports[at + 4]}`,
    ]),
  ];
  const endpoint = `http://127.0.0.1:${ports[0]}`;
  async function put(path, body) {
    const url = `http://127.0.0.1:${ports[1]}/buckets/${path.split("/").map(encodeURIComponent).join("/")}`;
    const response = await fetch(url, { method: "PUT", body, signal: AbortSignal.timeout(20_000) });
    if (!response.ok) throw new Error(await response.text());
    await response.text();
  }
  const isReady = async () => [await fetch(endpoint), await put("ready/ready.txt", "ready")];
  return { endpoint, put, stop: await start("weed", args, isReady) };
}
