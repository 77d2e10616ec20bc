import { execFileSync } from "node:child_process";
import { createHmac, generateKeyPairSync } from "node:crypto";
import { expect, test, vi } from "vitest";
import { scanRepository, scanText } from "../../dist/index.js";
import { hasPublicHalf } from "../../src/detect/secrets/formats/keys/pairs.js";
import { token } from "../support/format-samples.js";
import { LOWER, randomText } from "../support/random.js";
import { CLEAN_ENV, scratchRepository } from "../support/sandbox.js";

const verdicts = (findings) => findings.map(({ confidenceReason }) => confidenceReason ?? "high");
const verdictsIn = (path, text) => verdicts(scanText(text, { path }));

const base64url = (value) => Buffer.from(JSON.stringify(value)).toString("base64url");
function jwt(claims, key = randomText("key", 32)) {
  const signed = `${base64url({ alg: "HS256" })}.${base64url({ sub: "u81", exp: 4e9, ...claims })}`;
  return `${signed}.${createHmac("sha256", key).update(signed).digest("base64url")}`;
}
const bearer = (value) => `headers = { Authorization: "Bearer ${value}" };\n`;

const pair = generateKeyPairSync("ec", { namedCurve: "P-256" });
const key = pair.privateKey.export({ type: "pkcs8", format: "pem" });
const half = pair.publicKey.export({ type: "spki", format: "pem" });
const bareKey = generateKeyPairSync("rsa", { modulusLength: 1024 })
  .privateKey.export({ type: "pkcs1", format: "der" })
  .toString("base64");
const jwk = JSON.stringify(pair.privateKey.export({ format: "jwk" }));

test.each(["src/a.js", "test/a.test.js", "test/fixtures/a.yaml", "examples/a.js", "README.md"])(
  "%s alone lowers nothing",
  (path) => {
    for (const text of [key, jwk, bearer(jwt({})), bearer(token("github-pat")), `/// Example: ${token("npm-token")}`])
      expect(verdictsIn(path, text)).toEqual(["high"]);
  },
);

test.each([
  ["src/a.js", bearer(jwt({ iss: "http://localhost:8080/auth" })), ["from a local or example issuer"]],
  [
    "src/a.js",
    `"https://a.io/?next=%2Fhome&token=${jwt({ iss: "id.shop.test" })}"`,
    ["from a local or example issuer"],
  ],
  ["test/a.js", bearer(jwt({ iss: "https://id.nordlicht.de", email: "a@example.com" })), ["high"]],
  ["test/a.js", bearer(jwt({ email: "a@example.com" })), ["a sample's claims"]],
  ["src/a.js", bearer(jwt({ email: "a@example.com" })), ["high"]],
  ["test/a.js", bearer(jwt({ sub: undefined, greeting: "good day" })), ["names nobody and grants nothing"]],
  ["test/a.js", `token = "${jwt({ sub: undefined, exp: undefined })}"`, ["names nobody and grants nothing"]],
  ["test/a.js", bearer(jwt({ sub: undefined, tenant: 8812 })), ["high"]],
  ["src/a.js", bearer(jwt({ sub: undefined, greeting: "good day" })), ["high"]],
  ["docs/a.md", `whsec_${btoa("this one is only for the manual!!").slice(0, 40)}`, ["typed text in base64"]],
  ["src/a.js", `whsec_${btoa("this one is only for the manual!!").slice(0, 40)}`, ["high"]],
  ["src/Keys.kt", `/**\n${(half + key).replaceAll(/^/gm, " * ")}\n */`, ["a sample in a doc comment"]],
  ["saml_test.go", `a := "${bareKey}"\nb := "${bareKey}"`, Array(2).fill("a key pair among fixtures")],
  ["saml_test.go", `a := "${bareKey}"`, ["high"]],
  ["src/a.js", bearer(jwt({ htm: "POST", htu: "https://a.io" })), ["a proof for one request"]],
  ["src/a.js", bearer(jwt({}, "secret")), ["signed with a sample key"]],
  ["src/a.rs", `/// # Examples\n/// decode("${jwt({})}");`, ["a sample in a doc comment"]],
  ["src/a.rs", `// for example\n// decode("${jwt({})}");`, ["high"]],
  ["a_test.go", bearer(jwt({})) + bearer(jwt({ sub: "u2" })), Array(2).fill("one of a test's own tokens")],
  ["test/cassette.yaml", bearer(jwt({})).repeat(2), ["high", "high"]],
  ["a_test.go", bearer(jwt({ role: "service_role" })).repeat(2), ["high", "high"]],
  ["test/keys.js", `privateKey = \`${key}\`;\npublicKey = \`${half}\`;`, ["a key pair among fixtures"]],
  ["test/keys.json", JSON.stringify({ key, half }).replaceAll("/", "\\/"), ["a key pair among fixtures"]],
  ["test/keys.js", `prodKey = \`${key}\`;\npublicKey = \`${half}\`;`, ["high"]],
  ["src/keys.js", `privateKey = \`${key}\`;\npublicKey = \`${half}\`;`, ["high"]],
  ["test/keys.js", `const DUMMY_KEY = \`${key}\`;`, ["named as a throwaway key"]],
  ["test/keys.txt", `# age1${randomText(1, 58, LOWER)}\n${token("age-secret-key")}`, ["a key pair among fixtures"]],
  [
    "testdata/tls.yaml",
    `kind: Secret\ndata:\n  tls.crt: ${btoa(half.replaceAll("PUBLIC KEY", "CERTIFICATE"))}\n  tls.key: ${btoa(key)}`,
    ["a key pair among fixtures"],
  ],
  ["testdata/tls.yaml", `kind: Secret\ndata:\n  tls.key: ${btoa(key)}`, ["high"]],
  ["test/dkim/example.com/mail.private", key, ["a key for a local or example host"]],
  ["test/dkim/acme.com/mail.private", key, ["high"]],
  ["test/keys.txt", token("age-secret-key"), ["high"]],
  [".env.ci", `APP_ENV=testing\nAPP_KEY=${token("laravel-app-key")}`, ["for the testing environment"]],
  [".env.ci", `APP_ENV=staging\nAPP_KEY=${token("laravel-app-key")}`, ["high"]],
  ["a.js", `"http://127.0.0.1:10000/a?sv=2024-11-04&sig=${randomText(1, 43)}%3D"`, ["for a local or example host"]],
  ["test/a.json", JSON.stringify({ type: "service_account", private_key: key, half }), ["high"]],
])("case %# in %s", (path, text, expected) => expect(verdictsIn(path, text)).toEqual(expected));

test.each([
  ["server.key", "server.crt", true],
  ["key.pem", "cert.pem", true],
  ["client.key", "client.pem", true],
  ["id_rsa", "id_rsa.pub", true],
  ["rsa_private.pem", "rsa_public.pem", true],
  ["client.key", "ca.pem server.key", true],
  ["bastion.pem", "ca.pem users.json", false],
  ["a.key", "b.key c.key", false],
  ["setup.js", "ca.pem server.key", false],
])("%s beside %s is half of a pair: %s", (name, others, expected) => {
  expect(hasPublicHalf(name, others.split(" "))).toBe(expected);
});

const report = (repository, ...args) => JSON.parse(repository.forge(["secscan", "--format", "json", ...args]).stdout);

test("a key is paired with a file that the change did not touch, however it is scanned", () => {
  const repository = scratchRepository({ "test/a/public.pem": half, "tls/public.pem": half });
  repository.write({ "test/a/private.pem": key, "test/b/private.pem": key, "tls/private.pem": key }).git("add", ".");
  for (const args of [["--staged"], ["--base", "HEAD"], ["--path", "**/private.pem"]]) {
    const { findings } = report(repository, ...args);
    expect(verdicts(findings), args[0]).toEqual(["a key pair among fixtures", "high", "high"]);
    expect(JSON.stringify(findings)).not.toContain("unsettled");
  }
});

test("a token is judged by the commit's date, which a forger cannot move past today", async () => {
  const day = (date) => Date.parse(date) / 1000;
  const repository = scratchRepository({ "a.js": bearer(jwt({ exp: day("2030-01-10") })) });
  const verdictWith = async (committed, today) => {
    const env = { ...CLEAN_ENV, GIT_COMMITTER_DATE: `${day(committed)} +0000` };
    execFileSync("git", ["commit", "--quiet", "--amend", "--no-edit"], { cwd: repository.root, env });
    vi.useFakeTimers({ now: new Date(today), toFake: ["Date"] });
    const { findings } = await scanRepository(repository.root, { all: true }).finally(vi.useRealTimers);
    return verdicts(findings);
  };
  expect(await verdictWith("2030-01-11", "2030-02-01")).toEqual(["expired before the commit"]);
  expect(await verdictWith("2030-01-09", "2030-02-01")).toEqual(["high"]);
  expect(await verdictWith("2030-01-11", "2030-01-09")).toEqual(["high"]);
});
