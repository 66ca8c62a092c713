export { type Redactor, redactor } from "../secrets/redaction.ts";
