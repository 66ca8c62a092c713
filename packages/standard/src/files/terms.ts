export type Language = "en" | "fr";

/** Each English term and its French twins. The first twin is the one that we write. */
const FRENCH: Readonly<Record<string, readonly string[]>> = {
  // Evidence values
  passed: ["passé", "passée", "réussi"],
  failed: ["échoué", "échouée"],
  partial: ["partiel"],
  "to verify": ["à vérifier"],
  accepted: ["accepté", "acceptée"],
  rejected: ["refusé", "refusée"],
  "changes requested": ["ajustement demandé"],
  pending: ["en attente"],
  proven: ["prouvé", "prouvée"],
  hypothesis: ["hypothèse", "non vérifié"],
  contradicted: ["contredit"],
  refuted: ["réfuté"],
  use: ["utiliser"],
  verify: ["vérifier"],
  reject: ["rejeter"],
  discard: ["écarter"],
  fact: ["fait"],
  result: ["résultat"],
  "no tests": ["sans test"],
  // Headings and columns
  "acceptance criteria": ["critères d'acceptation"],
  "observed inventory": ["inventaire observé"],
  criterion: ["critère"],
  proof: ["preuve", "source ou preuve"],
  status: ["statut"],
  claim: ["affirmation"],
  confidence: ["confiance"],
  decision: ["décision"],
  validator: ["validateur"],
  comment: ["commentaire"],
  detail: ["détail"],
  summary: ["synthèse"],
  answer: ["réponse"],
  "unproven blocking claims": ["affirmations bloquantes non prouvées"],
  // Registry values
  low: ["faible"],
  medium: ["moyen", "moyenne"],
  high: ["élevée", "élevé"],
  critical: ["critique"],
  open: ["ouvert"],
  contained: ["contenu"],
  fixed: ["corrigé"],
  closed: ["fermé"],
  report: ["rapport"],
  charter: ["charte"],
  memory: ["mémoire"],
  internal: ["interne"],
  external: ["externe"],
  confidential: ["confidentiel"],
  personal: ["personnel"],
  project: ["projet"],
  "short term": ["court terme"],
  false_done: ["faux_done"],
  bad_patch: ["mauvais_patch"],
  data_leak: ["fuite_donnees"],
  external_action: ["action_externe"],
  false_memory: ["memoire_fausse"],
  tool_error: ["erreur_outil"],
  ai_defect: ["defaut_ia"],
  cost: ["coût"],
  security: ["sécurité"],
  observability: ["observabilité"],
  context: ["contexte"],
  tool: ["outil"],
  keep: ["conserver"],
  active: ["actif"],
  archived: ["archivé", "archivée", "archiver"],
  superseded: ["remplacé", "remplacée"],
  sensitive: ["sensible"],
  ephemeral: ["éphémère"],
  draft: ["brouillon"],
  deprecated: ["déprécié", "dépréciée"],
  retired: ["retiré", "retirée"],
  mitigated: ["atténué", "atténuée"],
  deindex: ["désindexer"],
  purge: ["purger"],
  fix_doc: ["corriger doc"],
  fix_runtime: ["corriger runtime"],
};

/** Text as a person compares it: no letter case, accents, emphasis or extra spaces. */
export function fold(text: string): string {
  return text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .replaceAll("’", "'")
    .replace(/\s+/g, " ")
    .replace(/^[ *_`]+|(?<![ *_`])[ *_`]+$/g, "")
    .toLowerCase();
}

const ENGLISH = new Map(
  Object.entries(FRENCH).flatMap(([english, twins]) => twins.map((twin) => [fold(twin), english] as const)),
);

/** A value or heading as its English term: `**Passé**` is `passed`. An unknown word is only folded. */
export function term(text: string): string {
  const folded = fold(text);
  return ENGLISH.get(folded) ?? folded;
}

/** The word of `vocabulary` that a cell starts with, as in `✅ passed (twice)`. */
export function leadingTerm<T extends string>(cell: string, vocabulary: readonly T[]): T | undefined {
  const words = fold(cell).match(/[a-z]+/g) ?? [];
  const readings = [2, 1].map((count) => term(words.slice(0, count).join(" ")));
  return vocabulary.find((word) => readings.includes(word));
}

export const say = (english: string, language: Language): string =>
  language === "fr" ? (FRENCH[english]?.[0] ?? english) : english;
