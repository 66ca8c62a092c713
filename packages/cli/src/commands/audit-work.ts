// A door for `import()`: importing the package itself that way would put all of it in one chunk.
export { auditProfile } from "@grimoire/evaluate";
