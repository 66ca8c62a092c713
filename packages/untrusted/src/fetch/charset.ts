import { isUtf8 } from "node:buffer";
import type { Body } from "./body.ts";

const BOMS = { "utf-8": "efbbbf", "utf-16le": "fffe", "utf-16be": "feff" };
const HEADER_CHARSET = /;\s*charset\s*=\s*["']?([\w:.-]+)/i;
const META_CHARSET = /<meta\s[^>]{0,256}?charset\s{0,8}=[\s"']{0,8}([\w:.-]+)/i;
const XML_ENCODING = /^<\?xml[^>]{0,64}encoding=["']([\w:.-]+)/;
/** The standard asks for the declaration within 1,024 bytes, but browsers obey one that comes later. */
const PRESCAN_BYTES = 16_384;

/** Decodes as a browser does: by the byte order mark, then the header, then the document's own declaration. */
export function decodeText(body: Body, contentType: string, { html }: { html: boolean }): string {
  const encoding =
    encodingOfBom(body.bytes) ??
    known(HEADER_CHARSET.exec(contentType)?.[1]) ??
    declaredIn(body.bytes, html) ??
    guess(body);
  const decoder = new TextDecoder(encoding);
  // Streaming holds back a character that the cap split. It also avoids a shortcut in Node 20
  // that reads windows-1252 as Latin-1, and so loses its quotes and dashes.
  const text = decoder.decode(body.bytes, { stream: true });
  return body.capped ? text : text + decoder.decode();
}

function encodingOfBom(bytes: Buffer): string | undefined {
  return Object.entries(BOMS).find(([, mark]) => bytes.toString("hex", 0, 3).startsWith(mark))?.[0];
}

function declaredIn(bytes: Buffer, html: boolean): string | undefined {
  const head = bytes.toString("latin1", 0, PRESCAN_BYTES).replace(/<!--.*?(?:-->|$)/gs, "");
  const encoding = (html ? known(META_CHARSET.exec(head)?.[1]) : undefined) ?? known(XML_ENCODING.exec(head)?.[1]);
  // A declaration that could be read as ASCII cannot be right about UTF-16.
  return encoding?.startsWith("utf-16") ? "utf-8" : encoding;
}

function guess({ bytes, capped }: Body): string {
  const tails = capped ? [0, 1, 2, 3] : [0];
  return tails.some((tail) => isUtf8(bytes.subarray(0, bytes.length - tail))) ? "utf-8" : "windows-1252";
}

function known(label: string | undefined): string | undefined {
  try {
    return label && new TextDecoder(label).encoding;
  } catch {
    return undefined;
  }
}
