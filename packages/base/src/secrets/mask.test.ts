import { expect, test } from "vitest";
import { sandbox } from "../../../../testing/sandbox.ts";
import { isMaskOf, maskName, maskSecrets } from "./mask.ts";
import { maskedOutput } from "./output.ts";

test.each([
  "mysql -uroot -p§ shop",
  "docker login -u test-user -p § registry.example.test",
  "sshpass -p § ssh -p 22 host",
  "redis-cli -h cache -a § ping",
  "curl -s -b § https://example.test",
  "aws configure set aws_secret_access_key §",
  "npm config set //example.test/:_authToken §",
  "echo § | docker login --password-stdin",
  "printf '%s' § | gh auth login --with-token",
  "DB_PASS=§ make",
  "Run `MYSQL_PWD=§` first.",
  "export GPG_PASSPHRASE=§; sign",
])("the password is masked in %s", (line) => {
  for (const password of ["hunter2", "'two words'", "[masked]"]) {
    expect(maskSecrets(line.replace("§", password))).toBe(line.replace("§", "[masked]"));
  }
});

test.each([
  "mysql -uroot -p shop",
  "mysql --port 3306 shop && mkdir -pv out",
  "docker run -p 80:80 web",
  "npm config set fund false",
  "echo done | tee log",
  "DB_PASS=$FROM_VAULT BYPASS=1 PWD=/srv make",
])("nothing is masked in %s", (line) => expect(maskSecrets(line)).toBe(line));

const PREFIXES = "sk- sk_live_ rk_test_ ghp_ gho_ github_pat_ glpat- npm_ hf_ xoxb- AIza".split(" ");

test.each([
  ...PREFIXES.map((prefix) => prefix + "B7".repeat(12)),
  ...["AKIA", "ASIA"].map((prefix) => prefix + "B7".repeat(8)),
  `eyJ${"b".repeat(9)}.${"c".repeat(9)}.${"d".repeat(9)}`,
  "-----BEGIN PRIVATE KEY-----\nb\n-----END PRIVATE KEY-----",
])("%j is masked by its shape alone", (secret) => expect(maskSecrets(`use ${secret} now`)).toBe("use [masked] now"));

test.each([
  ["ENCRYPTION_KEY", "k3y-of-the-shop"],
  ["DB_PASS", "hunter2"],
  ["DB_PASS", "swordfish"],
  ["SHOP_THING", "marble-otter-71"],
  ["SHOP_BLOB", "/k3Jd9sLq0PzXw8Vb2Nf+A=="],
  ["NOTIFY", "https://hooks.example.test/T0/B4x9Qm2Lp7Zr8Kd1"],
  ["GITHUB_TOKEN", "not-of-the-usual-shape"],
])("the value of %s=%s is masked, however it is spelt", (name, value) => {
  const holder = { env: { [name]: value } };
  for (const spelt of [value, encodeURIComponent(value), btoa(value).replace(/=+$/, "")]) {
    expect(maskSecrets(`got ${spelt} back`, holder)).toBe("got [masked] back");
  }
});

test.each([
  ["PWD", "/srv/shop-2024"],
  ["SSH_AUTH_SOCK", "/run/user/1000/keyring/ssh"],
  ["KEY_FILE", "certs/server.pem"],
  ["NODE_ENV", "production"],
  ["POSTGRES_PASSWORD", "postgres"],
  ["GIT_AUTHOR_NAME", "test-user-number-2"],
  ["GITHUB_SHA", "a1".repeat(20)],
  ["npm_lifecycle_script", "node --test"],
  ["NODE_OPTIONS", "--max-old-space-size=4096"],
  ["MAX_TOKENS", "100000"],
  ["API_URL", "http://localhost:3000/v1"],
])("%s=%s is harmless", (name, value) => expect(maskSecrets(value, { env: { [name]: value } })).toBe(value));

test("a URL's password is masked alone, and so are the ends of a value that a runner has shortened", () => {
  const holder = { env: { DB: "postgres://shop:p%40ss-word@db/shop", SHOP_KEY: "k3Jd9sLq0PzXw8Vb2NfA61mT" } };
  expect(maskSecrets("refused p@ss-word", holder)).toBe("refused [masked]");
  expect(maskSecrets("assert 'k3Jd9sLq0PzX...Vb2NfA61mT' == 1", holder)).toBe("assert '[masked]...[masked]' == 1");
});

test.each([
  ...["secret_key", "key", "code", "sessionid", "subscription-key", "X-Amz-Signature", "api%5Fkey"].map(
    (name) => `https://example.test/a?page=2&${name}=§&b=1`,
  ),
  "https://example.test/#access_token=§",
  "https://example.test/?next=/in?code=§&b=1",
  "https://example.test/?next=%2Fin%3Fpage%3D2%26token%3D§%26b%3D1&c=2",
  "https://example.test/?next=%2Fin%3Fto%3D%252Fa%253Fsig%253D§%26b%3D1",
  "SHOP_KEY=§ npm run sync",
])("the value is masked in %s", (line) => {
  expect(maskSecrets(line.replace("§", "x7-abcdef"))).toBe(line.replace("§", "[masked]"));
});

test("a test's name keeps a value that may be there by chance", () => {
  const holder = { env: { DB_PASS: "swordfish", SHOP_KEY: "k3Jd9sLq0PzX" } };
  expect(maskName("GET /a?code=404 as swordfish, k3Jd9sLq0PzX", holder)).toBe("GET /a?code=404 as swordfish, [masked]");
});

test("the env files that git ignores are read wherever they are, and those that it tracks are not", () => {
  const { root, env, write } = sandbox(
    { ".gitignore": ".env\n.envrc\nprivate/\n", ".env.example": "A=shown-value-1" },
    { git: true },
  );
  write({
    ".env": Buffer.from('\uFEFFA="hidden value 1"\r\nA=hidden-value-2 # the new one\r\n', "utf16le"),
    "api/.envrc": "use nix\nexport B=hidden-value-3\n",
    "private/live.env": "C='hidden-value-4'",
  });
  expect(maskSecrets("shown-value-1 hidden value 1 hidden-value-2 hidden-value-3 hidden-value-4", { root, env })).toBe(
    `shown-value-1${" [masked]".repeat(4)}`,
  );
});

test("outside git, the env files of the root are read", () => {
  const { root, env } = sandbox({ ".env.local": "A=hidden-value-1" });
  expect(maskSecrets("hidden-value-1", { root, env })).toBe("[masked]");
});

test("output is masked though a chunk ends inside the secret", () => {
  let shown = "";
  const { write, end } = maskedOutput({ env: { DB_PASS: "hunter2" } }, (chunk) => (shown += chunk));
  for (const chunk of ["a hun", "ter2\nb hunt", "er2"]) write(chunk, "stdout");
  end();
  expect(shown).toBe("a [masked]\nb [masked]");
});

test.each([
  ["KEY=[masked] npm test (a)", "KEY=abc npm test (a)", true],
  ["KEY=[masked] npm test", "KEY=abc npm test || true", false],
  ["npm test", "npm test", true],
])("%s as a mask of %s: %s", (masked, text, expected) => expect(isMaskOf(masked, text)).toBe(expected));

test("the end of a short value is masked where a runner has shortened the text around it", () => {
  const holder = { env: { DB_PASS: "Hh72kdLq0sPzx91mVb" } };
  expect(maskSecrets("assert 'user=a...q0sPzx91mVb' == ''", holder)).toBe("assert 'user=a...[masked]' == ''");
});
