import { pdfOf } from "#testing/pdf.mjs";

const stream = (entries, data) => `<<${entries}/Length ${data.length}>>stream\n${data}\nendstream`;
const picture = (side, level) =>
  stream(
    `/Subtype/Image/Width ${side}/Height ${side}/ColorSpace/DeviceGray/BitsPerComponent 8`,
    level.repeat(side * side),
  );

/** A PDF whose pages may use these layers, pictures and states, and the `forms`, as /Form0, /Form1 and so on. */
export function drawnPdf(streams, forms = []) {
  const resources = `/Properties<</On 5 0 R/Off 6 0 R>>
    /XObject<</Dark 7 0 R/Light 8 0 R/Large 9 0 R${forms.map((_, index) => `/Form${index} ${10 + index} 0 R`).join("")}>>
    /ExtGState<</Clear<</ca 0/CA 0>>/Half<</ca 0.5/CA 0.5>>/Multiply<</BM/Multiply>>>>
    /Shading<</Shade<</ShadingType 2/ColorSpace/DeviceRGB/Coords[0 0 600 0]
      /Function<</FunctionType 2/Domain[0 1]/C0[0.6 0.2 0.2]/C1[0.2 0.6 0.6]/N 1>>>>>>`;
  const form = `/Subtype/Form/BBox[0 0 600 800]/Group<</S/Transparency>>/Resources<</Font<</F 3 0 R>>${resources}>>`;
  const shared = [
    "<</Type/OCG/Name(On)>>",
    "<</Type/OCG/Name(Off)>>",
    picture(2, "\x00"),
    picture(2, "\xff"),
    picture(400, "\x60"),
    ...forms.map((content) => stream(form, content)),
  ];
  return pdfOf(streams, "", { shared, resources, catalog: "/OCProperties<</OCGs[5 0 R 6 0 R]/D<</OFF[6 0 R]>>>>" });
}
