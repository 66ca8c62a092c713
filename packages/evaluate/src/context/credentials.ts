import { maskSecrets } from "@grimoire/standard/internal";

const VALUE = String.raw`(?:"[^"\n]+"|'[^'\n]+'|[^\s"'\`;&|<>$-][^\s"'\`;&|]*)`;
/** Further words of the same command. */
const WORDS = String.raw`[^\n;&|]{0,256}?`;

/** What comes just before a password that has no shape of its own. Each is kept, and the value after it is masked. */
const LEAD_INS = [
  String.raw`\b(?:mysql(?:dump|admin)?|mariadb(?:-dump)?)\b${WORDS} -p`,
  String.raw`\b(?:(?:docker|podman|registry|az|oc) login|mongo(?:sh|dump|restore))\b${WORDS} -p ?`,
  String.raw`\bsshpass -p ?`,
  String.raw`\bredis-cli\b${WORDS} (?:-a|--pass) `,
  String.raw`\bcurl\b${WORDS} (?:-b|--cookie) `,
  String.raw`\bconfig(?:ure)? set \S{0,128}(?:[Tt]oken|[Ss]ecret|[Pp]assword|_key|_auth) `,
  String.raw`\b(?:echo|printf)(?: -n| ['"]?%s['"]?)? (?=[^\n|]{1,256}\|${WORDS}(?:--password-stdin|--with-token|sudo -S))`,
  String.raw`\b(?:[A-Z\d_]{1,48}_(?:PASS|PWD)|[A-Z\d_]{0,48}PASSPHRASE)=`,
];
const PASSWORD = new RegExp(`(${LEAD_INS.join("|")})${VALUE}`, "g");

/** Masks secrets, and the passwords that only their place in a command line gives away. */
export const maskCredentials = (text: string, env: NodeJS.ProcessEnv): string =>
  maskSecrets(text, env).replace(PASSWORD, "$1[masked]");
