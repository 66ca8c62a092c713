export { unignored } from "../git/unignored.ts";
