/** What Unicode decomposition leaves apart, though a reader takes it for the key. Only the marker's letters matter. */
const LOOKALIKES = {
  "<": "‹«〈⟨《⟪❮❬❰˂ᐸ≺⧼",
  "<<": "≪⪡",
  "<<<": "⋘⫷",
  d: "ԁᴅꭰꓓđ",
  e: "еεᴇꭼꓰ",
  g: "ԍɡɢꮐꓖց",
  i: "іιıɪӏꓲǀl1|",
  m: "мμᴍꮇꓟϻ",
  n: "νɴꓠոп",
  o: "оοᴏօꓳø0",
  r: "ʀꭱꮢꓣг",
  s: "ѕꜱꮪꓢտ",
  t: "тτᴛꭲꓔ",
  u: "սυᴜꓴ",
};

const TWINS = new Map(
  Object.entries(LOOKALIKES).flatMap(([plain, twins]) => [...twins].map((twin) => [twin, plain] as const)),
);

/** Spacing, dashes, accents, invisible characters and Markdown's own marks: none stops a reader from seeing a word. */
const FILLER = /[\s\p{M}\p{Cc}\p{Default_Ignorable_Code_Point}\p{Dash}\p{Pc}*`~\\ー─━\u2800]/gu;

/** The lower-case ASCII that a character passes for; empty for filler. */
export function skeletonOf(character: string): string {
  let skeleton = "";
  for (const part of character.normalize("NFKD").toLowerCase().replace(FILLER, "")) {
    skeleton += TWINS.get(part) ?? part;
  }
  return skeleton;
}
