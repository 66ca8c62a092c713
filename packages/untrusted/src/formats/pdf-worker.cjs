// Parses a PDF with PDF.js, in a thread that pdf.ts can stop, and sends what each page draws. It decides nothing.
// Node starts this file as it is, so it is not TypeScript. unpdf stays at 1.7: its later releases need Node 22.

/** A larger picture is not decoded: one scanned page would take a second, and tens of megabytes. */
const MOST_PIXELS = 100_000;

// Node 20 lacks this, and PDF.js would end each page at its first font. Only this thread sees the change.
ArrayBuffer.prototype.transferToFixedLength ??= function (length) {
  return this.slice(0, length);
};

/**
 * @param {typeof import("unpdf/pdfjs")} pdfjs
 * @param {Uint8Array} data
 * @returns {AsyncGenerator<import("./pdf.ts").Message>}
 */
async function* messagesOf({ getDocument, OPS }, data) {
  const options = { verbosity: 0, useSystemFonts: true, isEvalSupported: false, maxImageSize: MOST_PIXELS };
  const pdf = await getDocument({ data, ...options }).promise;
  const layers = await pdf.getOptionalContentConfig();
  const names = new Map(Object.entries(OPS).map(([name, code]) => [code, name]));

  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const { fnArray, argsArray } = await page.getOperatorList();
    const objectOf = (id) =>
      new Promise((resolve) => (id.startsWith("g_") ? page.commonObjs : page.objs).get(id, resolve));
    const fontOf = async (id) => {
      const { fontMatrix, vertical, isType3Font } = (await objectOf(id)) ?? {};
      return { scale: fontMatrix?.[0] ?? 0.001, vertical: Boolean(vertical), isDrawn: Boolean(isType3Font) };
    };

    const operations = [];
    for (const [index, code] of fnArray.entries()) {
      const [name, args] = [names.get(code), argsArray[index] ?? []];
      if (name === "setFont") operations.push([name, await fontOf(args[0]), args[1]]);
      else if (name === "paintImageXObject") operations.push(["paintInlineImageXObject", await objectOf(args[0])]);
      else if (name?.startsWith("beginMarkedContent"))
        operations.push(["beginMarkedContent", args[0] !== "OC" || layers.isVisible(args[1])]);
      else if (name !== "dependency") operations.push([name, ...args]);
      const font = name === "setGState" && args[0].find(([key]) => key === "Font")?.[1];
      if (font) operations.push(["setFont", await fontOf(font[0]), font[1]]);
    }
    yield { page: { view: page.view, unit: page.userUnit, operations } };
    page.cleanup();
  }
  yield { info: (await pdf.getMetadata()).info };
}

// A reader that cannot be loaded ends the thread with its error. A document that cannot be read is an answer.
Promise.all([import("node:worker_threads"), import("unpdf/pdfjs")]).then(
  async ([{ parentPort, workerData }, pdfjs]) => {
    try {
      for await (const message of messagesOf(pdfjs, workerData)) parentPort.postMessage(message);
    } catch ({ name }) {
      parentPort.postMessage({ failure: name });
    }
  },
);
