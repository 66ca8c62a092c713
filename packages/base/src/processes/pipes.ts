import { execFile } from "node:child_process";
import { constants, mkdtempSync, openSync, rmSync } from "node:fs";
import { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

export interface Pipe {
  reader: Socket;
  /** The descriptor for a child. The caller closes its own copy once the child has started. */
  writer: number;
}

/**
 * Real pipes for a child's stdout and stderr. Node's own are sockets: on Linux `/dev/stdout` cannot be opened through
 * one, and where a sandbox forbids asking about sockets, a Node child takes them for unknown files and prints nothing.
 */
export async function openPipes(): Promise<[stdout: Pipe, stderr: Pipe]> {
  const folder = mkdtempSync(join(tmpdir(), "grimoire-pipes-"));
  try {
    await promisify(execFile)("/bin/sh", ["-c", "command -p mkfifo stdout stderr"], { cwd: folder });
    return [open(join(folder, "stdout")), open(join(folder, "stderr"))];
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function open(path: string): Pipe {
  const reader = new Socket({ fd: openSync(path, constants.O_RDONLY | constants.O_NONBLOCK), writable: false });
  return { reader, writer: openSync(path, constants.O_WRONLY) };
}
