/**
 * A PDF with one content stream for each page. A stream that is a Buffer is taken to be deflated.
 * `shared` are objects numbered from 5, and the other options are entries of the dictionary that they name.
 */
export function pdfOf(streams, title = "", { shared = [], catalog = "", info = "", resources = "", page = "" } = {}) {
  const first = 5 + shared.length;
  const kids = streams.map((_, index) => `${first + 2 * index} 0 R`).join(" ");
  const objects = [
    `<</Type/Catalog/Pages 2 0 R${catalog}>>`,
    `<</Type/Pages/Kids[${kids}]/Count ${streams.length}>>`,
    "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
    `<</Title(${title})${info}>>`,
    ...shared,
    ...streams.flatMap((stream, index) => [
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]${page}/Resources<</Font<</F 3 0 R>>${resources}>>/Contents ${first + 1 + 2 * index} 0 R>>`,
      `<</Length ${stream.length}${Buffer.isBuffer(stream) ? "/Filter/FlateDecode" : ""}>>stream\n${stream.toString("latin1")}\nendstream`,
    ]),
  ];
  let file = "%PDF-1.4\n";
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [index, object] of objects.entries()) {
    table += `${String(file.length).padStart(10, "0")} 00000 n \n`;
    file += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  const trailer = `trailer\n<</Size ${objects.length + 1}/Root 1 0 R/Info 4 0 R>>\nstartxref\n${file.length}\n%%EOF`;
  return Buffer.from(file + table + trailer, "latin1");
}

export const line = (text, height = 700, size = 12) => `BT /F ${size} Tf 50 ${height} Td (${text}) Tj ET\n`;
