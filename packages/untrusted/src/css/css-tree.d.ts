// The package's main entry loads a megabyte of grammar data that parsing does not need, and this one has no types.
declare module "@eslint/css-tree/parser" {
  export { parse as default } from "@eslint/css-tree";
}

declare module "@eslint/css-tree/utils" {
  export { ident } from "@eslint/css-tree";
}
