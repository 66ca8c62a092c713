import { expect, test } from "vitest";
import { maskSecrets } from "./mask.ts";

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
    expect(maskSecrets(line.replace("§", password), {})).toBe(line.replace("§", "[masked]"));
  }
});

test.each([
  "mysql -uroot -p shop",
  "mysql --port 3306 shop && mkdir -pv out",
  "docker run -p 80:80 web",
  "npm config set fund false",
  "echo done | tee log",
  "DB_PASS=$FROM_VAULT BYPASS=1 PWD=/srv make",
])("nothing is masked in %s", (line) => expect(maskSecrets(line, {})).toBe(line));

const PREFIXES = "sk- sk_live_ rk_test_ ghp_ gho_ github_pat_ glpat- npm_ hf_ xoxb- AIza".split(" ");

test.each([
  ...PREFIXES.map((prefix) => prefix + "B7".repeat(12)),
  ...["AKIA", "ASIA"].map((prefix) => prefix + "B7".repeat(8)),
  `eyJ${"b".repeat(9)}.${"c".repeat(9)}.${"d".repeat(9)}`,
  "-----BEGIN PRIVATE KEY-----\nb\n-----END PRIVATE KEY-----",
])("%j is masked by its shape alone", (secret) => expect(maskSecrets(`use ${secret} now`)).toBe("use [masked] now"));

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
