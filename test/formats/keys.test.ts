import { generateKeyPairSync } from "node:crypto";
import { describe, expect, test } from "vitest";
import { scanText } from "../../dist/index.js";
import { contentOf } from "../../src/detect/content.js";
import { fingerprintOf } from "../../src/detect/fingerprint.js";
import { createScanner } from "../../src/detect/scan.lazy.js";
import { randomText } from "../support/random.js";

const rsa = generateKeyPairSync("rsa", { modulusLength: 2048 });
const ec = generateKeyPairSync("ec", { namedCurve: "P-256" });
const ed = generateKeyPairSync("ed25519");
const pemOf = ({ privateKey }, type, options = {}) => privateKey.export({ type, format: "pem", ...options });
const linesOf = (pem) => pem.trim().split("\n");
const bodyOf = (pem) =>
  linesOf(pem)
    .filter((line) => /^[\w+/=]+$/.test(line))
    .join("");
const armour = (label, body) => `-----BEGIN ${label}-----\n${body}\n-----END ${label}-----\n`;
const noise = (seed, lines) => Array.from({ length: lines }, (_, line) => randomText(seed + line, 64)).join("\n");
const summary = (findings) => findings.map(({ rule, fingerprint }) => [rule, fingerprint]);
const expected = (rule, body, path = "") => [[rule, fingerprintOf("secret", path, body)]];
const rulesIn = (text) => scanText(text).map(({ rule }) => rule);
const scanFile = (bytes, path) => createScanner(["secret"], [])(contentOf(bytes), { path });

const EMBEDDINGS = {
  plain: (pem) => pem,
  CRLF: (pem) => pem.replaceAll("\n", "\r\n"),
  indented: (pem) => `tls:\n  key: |\n    ${linesOf(pem).join("\n    ")}\n  port: 443`,
  escaped: (pem) => JSON.stringify({ key: pem }),
  "escaped twice": (pem) => JSON.stringify(JSON.stringify({ key: pem })),
  "escaped as PHP and .NET do": (pem) => JSON.stringify(pem).replaceAll("/", "\\/").replaceAll("+", "\\u002B"),
  "joined by plus": (pem) => `String key = "${linesOf(pem).join('\\n" +\n    "')}";`,
  "joined without breaks": (pem) => `key = ('${linesOf(pem).join("'\n       '")}')`,
  appended: (pem) =>
    linesOf(pem)
      .map((line) => `text.append("${line}");`)
      .join("\n"),
  echoed: (pem) =>
    linesOf(pem)
      .map((line) => `echo "${line}" >> file`)
      .join("\n"),
  listed: (pem) => JSON.stringify(linesOf(pem), null, 2),
  commented: (pem) => pem.replace(/^/gm, "// "),
  "in a diff": (pem) => pem.replace(/^/gm, "+"),
  XML: (pem) => `<key>${pem.replaceAll("\n", "&#10;")}</key>`,
  "on one line": (pem) => `KEY=${linesOf(pem).join(" ")}`,
  "with no breaks": (pem) => linesOf(pem).join(""),
  "percent-encoded": (pem) => encodeURIComponent(pem),
  "in base64": (pem) => Buffer.from(pem).toString("base64"),
};

describe.each([
  ["PKCS #1", pemOf(rsa, "pkcs1")],
  ["PKCS #8", pemOf(rsa, "pkcs8")],
  ["SEC 1", pemOf(ec, "sec1")],
  ["Ed25519", pemOf(ed, "pkcs8")],
  ["encrypted", pemOf(ec, "sec1", { cipher: "aes-128-cbc", passphrase: randomText(1, 9) })],
])("a %s key", (kind, pem) => {
  test.each(Object.keys(EMBEDDINGS))("has one fingerprint when %s", (name) => {
    expect(summary(scanText(EMBEDDINGS[name](pem)))).toEqual(expected("pem-private-key", bodyOf(pem)));
  });

  test.skipIf(kind === "encrypted")("has the same with no armour, and as a DER file", () => {
    const body = bodyOf(pem);
    expect(summary(scanText(`data = "${body}"`))).toEqual(expected("pem-private-key", body));
    expect(summary(scanFile(Buffer.from(body, "base64"), "k"))).toEqual(expected("pem-private-key", body, "k"));
  });
});

const KEY = "PRIVATE KEY";
const pem = pemOf(rsa, "pkcs8");
const jwkOf = (key) => key.export({ format: "jwk" });

test.each([
  ["openssh-private-key", armour(`OPENSSH ${KEY}`, noise("ssh", 6))],
  ["pgp-private-key", armour(`PGP ${KEY} BLOCK`, `Version: GnuPG v2\n\n${noise("pgp", 9)}\n=k3Fz`)],
  ["putty-private-key", `Public-Lines: 2\n${noise("a", 2)}\nPrivate-Lines: 1\n${randomText(2, 48)}\nPrivate-MAC: 00`],
  ["google-service-account", JSON.stringify({ type: "service_account", private_key: pem }, null, 2)],
  ["kubeconfig-key", `user:\n  client-key-data: ${Buffer.from(pem).toString("base64")}\n`],
  ["private-jwk", JSON.stringify({ keys: [jwkOf(ec.publicKey), jwkOf(rsa.privateKey)] }, null, 2)],
  ["private-jwk", JSON.stringify(JSON.stringify(jwkOf(ed.privateKey)))],
  ["private-jwk", `{ kty: 'oct', k: '${randomText(3, 43)}' }`],
  ["xml-private-key", `<RSAKeyValue><D>${randomText(4, 342)}==</D></RSAKeyValue>`],
])("finds %s", (rule, text) => expect(rulesIn(text)).toEqual([rule]));

test.each([
  [
    "a header alone",
    `if (text.startsWith("-----BEGIN ${KEY}-----")) return parsePrivateKeyWithoutAnyPassphrase(text);`,
  ],
  ["words for a body", armour(KEY, "paste the key that you downloaded from the console between these two lines")],
  ["a masked body", armour(KEY, "X".repeat(128))],
  ["a body cut short", armour(KEY, `${linesOf(pem)[1]}\n...`)],
  ["a public key", rsa.publicKey.export({ type: "spki", format: "pem" })],
  ["a public key after a stray header", `-----BEGIN ${KEY}-----\n${armour("CERTIFICATE", noise("cert", 9))}`],
  ["a public key set", JSON.stringify({ keys: [jwkOf(rsa.publicKey), jwkOf(ec.publicKey)] })],
])("passes %s", (_, text) => expect(rulesIn(text)).toEqual([]));

test.each([
  ["a PKCS #12 store with a key", "308209000201033082 2a864886f70d010c0a0102", "store.bin", 1],
  ["a JKS store with a key", "feedfeed00000002 2b060104012a02110101", "store", 1],
  ["a trust store", "308209000201033082 2a864886f70d010c0a0103", "roots.p12", 0],
  [
    "Android's debug store",
    `feedfeed00000002${Buffer.from("androiddebugkey").toString("hex")} 2b060104012a02110101`,
    "a.jks",
    0,
  ],
])("judges %s by its entries", (_, hex, path, count) => {
  const rules = scanFile(Buffer.from(hex.replace(" ", "00ff"), "hex"), path).map(({ rule }) => rule);
  expect(rules).toEqual(Array(count).fill("pkcs12-file"));
});
