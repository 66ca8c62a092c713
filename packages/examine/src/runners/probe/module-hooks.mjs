// For the runners that take no reporter beside the project's own: a line in their module hands the probe what it needs.
let edit;

export function initialize(given) {
  edit = given;
}

function edited(url, loaded) {
  const { sign, before = "", after = "" } = edit;
  const source = edit.url.test(url) && loaded.source ? Buffer.from(loaded.source).toString() : "";
  return sign.test(source) ? { ...loaded, source: `${before}${source}\n;${after}` } : loaded;
}

export const load = async (url, context, next) => edited(url, await next(url, context));
export const loadSync = (url, context, next) => edited(url, next(url, context));
