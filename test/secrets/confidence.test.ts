import { expect, test } from "vitest";
import { scanText } from "../../dist/index.js";
import { originOf } from "../../src/detect/secrets/contextual/origin.js";
import { ALPHANUMERIC, DIGITS, LOWER, randomText, UPPER } from "../support/random.js";
import { filled } from "./contextual-cases.js";

function verdictsOf(path, template) {
  const findings = scanText(filled(template, template).text, { path }).filter(({ kind }) => kind === "secret");
  return findings.map(({ confidence, confidenceReason }) => confidenceReason ?? confidence);
}

const MADE_UP = "a made-up value in a test, a sample or local settings";
const NO_REAL_HOST = "a password for a local or example host";

test.each([
  ["test/login.test.ts", 'await logIn({ password: "«mixed»" });', MADE_UP],
  ["spec/user_spec.rb", 'password = "0therUs3rP4ss!x"', MADE_UP],
  ["pkg/auth_test.go", 'clientSecret := "sdfkjhsdfkjh234kjhsdf"', MADE_UP],
  ["src/user.rs", '#[cfg(test)]⏎mod tests {⏎  let password = "«mixed»";', MADE_UP],
  ["docs/setup.md", "SMTP_PASSWORD=«mixed»", MADE_UP],
  ["config/settings.dev.yml", "password: «mixed»", MADE_UP],
  [".github/workflows/ci.yml", "PGPASSWORD: «mixed»", MADE_UP],
  ["src/proxy.py", 'url = "https://bot:«phrase»@proxy.acme.test"', NO_REAL_HOST],
  ["src/db.py", 'connect(host="localhost", password="OtterPass123x")', NO_REAL_HOST],
  ["tests/proxy.py", 'url = "https://bot:«a62:24»@proxy.acme.test"', NO_REAL_HOST],
  ["src/client.ts", '/**\n * new Client({ password: "«mixed»" })\n */', "a sample in a comment"],
  ["src/client.py", 'def f():\n    """\n    >>> f(token="«a62:16»")\n    """', "a sample in a comment"],
  ["docs/api.md", 'curl http://localhost:8000/me \\⏎  -H "Authorization: Bearer «a62:32»"', NO_REAL_HOST],
  ["tests/settings.py", "SECRET_KEY = '«django»'", "marked as a key for development"],
  ["src/auth.spec.ts", 'refreshToken: "hbvnsdkjfbvuwndkjfbqwuvn",', MADE_UP],
  ["http/auth_test.go", 'body := `{"password":"Xqvzt7Kw12345!"}`', MADE_UP],
  ["docs/plus.md", "TICKET_API_KEY=sample-X«a62:31»", "calls itself a sample"],
  ["README.md", "[Chat](https://chat.acme.io/cgi/qr?k=7&authKey=«a62:48»)", "part of an invitation link"],
  ["src/test/TokenTest.java", 'String expectedToken = "«hex:64»";', "a value that a test expects"],
  ["R/login.R", 'my_token <- secret_decrypt("«a62:60»", "PKG_ENV")', "handed to a function that decrypts it"],
  ["tests/store.py", 'bot_token="zqxb.zqxp-1-refreshed"', MADE_UP],
  ["spec/login_spec.rb", "pass = 'qzvx58213kwj7b'", MADE_UP],
  ["tests/a.py", '# See https://docs.acme.io/auth⏎logIn(host=self.host, password="«mixed»")', MADE_UP],
  ["docs/api.md", 'curl -H "Authorization: Bearer «a62:43»" \\⏎  -X POST \\⏎  http://localhost:3000/api', NO_REAL_HOST],
  [
    "site/post.html",
    '<iframe src="https://films.acme.io/play?token=«a62:90»">',
    "part of the address of something that a page shows",
  ],
  ["t/unit/login.py", 'password = "«mixed»"', MADE_UP],
  ["api/create.js", "/**\n *   example: httpOnlyToken=«uuid»; HttpOnly\n */", "a sample in a comment"],
  [
    "src/links.py",
    'chat = "https://chat.acme.io/widget.html?key=«a62:32»"',
    "part of the address of something that a page shows",
  ],
  ["bin/genpass", "# Example password: «a62:26»", "a sample in a comment"],
  ["src/offer.sdp", "a=ice-pwd:«a62:22»", "good for one session only"],
  ["docs/oauth.md", '{"access_token": "«a62:40»", "expires_in": 3600}', "good for one session only"],
  ["tests/reply.txt", "Set-Cookie: AB_TOKEN=«a62:32»; Domain=acme.io; Max-Age=900", "good for one session only"],
  ["tests/reply.json", `{"html":"${"word ".repeat(250)}","rolloutToken":"«a62:32»"}`, "an id in a recorded response"],
  ["src/map.json", '"https://cdn.acme.io/a.png?e=1500000000&token=«a62:40»"', "part of a link that states its expiry"],
  ["tests/aes.py", 'key = "«hex:64»"\nplaintext = b"abc"', "a cipher's test vector"],
  [
    "tests/pages/shop.html",
    '<meta property="og:title">⏎<script>init({apiKey: "«a62:32»"})',
    "served to browsers in a saved page",
  ],
])("in %s, case %# is reported and does not block", (path, template, reason) => {
  expect(verdictsOf(path, template)).toEqual([reason]);
});

test("a fixture's records, each with a secret of its own, do not block", () => {
  const records = (count) => '{"secret": "«a62:32»"},⏎'.repeat(count);
  expect(new Set(verdictsOf("fixtures/realm.json", records(3)))).toEqual(
    new Set(["one of many in a fixture's records"]),
  );
  expect(verdictsOf("fixtures/realm.json", records(2))).toEqual(["high", "high"]);
  expect(verdictsOf("config/realm.json", records(3))).toEqual(["high", "high", "high"]);
});

test.each([
  ['"MachineKey": "«hex:64»",⏎', "one of many in a fixture's records"],
  ["otpauth://totp/Acme:Ann?secret=«a62:26»⏎", "one of many in a fixture's records"],
  ["- id: 1⏎  token: '«hex:64»'⏎", "high"],
  ['"api_key": "«hex:64»",⏎', "high"],
  ['"refresh_token": "«hex:64»",⏎', "high"],
])("however far apart, three records like %s are %s", (record, verdict) => {
  const text = `${record}${"filler⏎".repeat(4000)}`.repeat(3);
  expect(verdictsOf("testdata/export.json", text)).toEqual(Array(3).fill(verdict));
});

test("a value that a test supplies and then expects does not block", () => {
  const value = randomText(1, 32);
  const supplied = `stub({ token: "${value}" });`;
  expect(verdictsOf("a.test.js", supplied)).toEqual(["high"]);
  expect(verdictsOf("a.test.js", `${supplied}⏎expect(read()).toBe("${value}");`)).toEqual([
    "a value that a test expects",
  ]);
});

test.each([
  ["config/production.yml", "db:⏎  host: localhost⏎  password: OtterPass123x"],
  ["src/db.py", 'connect(host="localhost", password="«mixed»")'],
  ["docker-compose.yml", "MYSQL_ROOT_PASSWORD: «mixed»"],
  ["src/admin.ts", 'const adminPassword = "OtterPass123x";'],
  ["src/admin.ts", '// const adminPassword = "«mixed»";'],
  ["tests/smoke.py", 'connect(host="db1.acme.io", password="«mixed»")'],
  ["docs/runbook.md", "The staging password is `«mixed»`."],
  [".env.local", "SMTP_PASSWORD=«mixed»"],
  ["tests/smoke.py", 'PRODUCTION_PASSWORD = "«mixed»"'],
  ["docs/api.md", 'curl https://api.acme.io/me \\⏎  -H "Authorization: Bearer «a62:32»"'],
  ["src/db.py", 'url = "postgres://app:«a62:24»@localhost/app"'],
  ["README.md", "[Join](https://acme.io/invite?api_key=«a62:32»)"],
  ["src/check.java", 'String expectedToken = "«hex:64»";'],
  ["tests/mail.py", `smtp_password = "${randomText(3, 16, LOWER)}"`],
  ["docs/api.md", 'curl -H "Authorization: Bearer «a62:43»" \\⏎  https://api.acme.io/me⏎curl http://localhost/'],
  ["site/map.html", '<script src="https://maps.acme.io/js?api_key=«a62:32»">'],
  ["handover.md", "Password: «mixed»"],
  ["src/client.ts", '/** new Client({ apiKey: "«a62:32»" }) */'],
  ["tests/a.py", 'api_key = "«a62:32»"  # fake, for tests only'],
  ["tests/a.py", 'client_secret = "«a62:32»"⏎redirect = "http://localhost:3000"'],
  ["tests/a.py", 'url = "postgres://app:«a62:24»@db/app"'],
  ["tests/reply.json", `{"html":"${"word ".repeat(250)}","apiKey":"«a62:32»"}`],
  ["tests/reply.json", '{"token":"«a62:32»"}'],
  ["tests/cassettes/a.json", '{"refresh_token": "«a62:40»", "expires_in": 3600}'],
])("in %s, case %# blocks", (path, template) => {
  expect(verdictsOf(path, template)).toEqual(["high"]);
});

test.each(["src/a.py", "tests/a.py", "fixtures/a.yml", "examples/a.env", "README.md", ".env.local", "dist/a.min.js"])(
  "a long random value under a secret's name blocks in %s",
  (path) => {
    for (const template of [
      'api_key = "«a62:32»"',
      'password = "«symbolic»"',
      'secret = "«hex:40»"',
      'token = "«uuid»"',
    ])
      expect.soft(verdictsOf(path, template), template).toEqual(["high"]);
  },
);

test("random text is taken for a person's work less than once in 200 times", () => {
  const alphabets = [
    `${DIGITS}abcdef`,
    LOWER + DIGITS,
    UPPER + DIGITS,
    LOWER,
    ALPHANUMERIC,
    `${ALPHANUMERIC}+/`,
    `${ALPHANUMERIC}!@#$%`,
  ];
  const values = alphabets.flatMap((alphabet) =>
    Array.from({ length: 400 }, (_, seed) => randomText(seed, 16 + (seed % 25), alphabet)),
  );
  expect(values.filter((value) => originOf(value) !== "generated").length).toBeLessThan(values.length / 200);
});
