const PROSE =
  /\.(?:md|markdown|rst|adoc)$|(?:^|\/)(?:readme|licen[cs]e|copying|notice|authors|changelog|changes|news)(?:\.txt)?$/i;
const OF_TESTS = /(?:^|\/)_*(?:tests?|spec|testdata|fixtures?|snapshots?)_*\//;

/** Whether a file is written for people alone, going by its path. */
export const isProse = (path: string): boolean => PROSE.test(path) && !OF_TESTS.test(path);
