import { decodeBuffer } from "encoding-sniffer";
import type { Body } from "./body.ts";

const HEADER_CHARSET = /;\s*charset\s*=\s*["']?([\w:.-]+)/i;
/** The standard asks a page for its declaration within 1,024 bytes, but browsers obey one that comes later. */
const PRESCAN_BYTES = { html: 16_384, other: 128 };

/** Decodes by the byte order mark, then the header, then the document's own declaration, and else as UTF-8. */
export function decodeText({ bytes, capped }: Body, contentType: string, { html }: { html: boolean }): string {
  const text = decodeBuffer(bytes, {
    transportLayerEncodingLabel: HEADER_CHARSET.exec(contentType)?.[1] ?? "",
    maxBytes: html ? PRESCAN_BYTES.html : PRESCAN_BYTES.other,
    defaultEncoding: "utf-8",
  });
  // The cap may have split the last character.
  return capped ? text.replace(/\uFFFD$/, "") : text;
}
