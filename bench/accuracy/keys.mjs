// Well-formed keys, derived from a seed because Node's own key generation takes none.
import { checkPrimeSync, createECDH, createPrivateKey, createPublicKey } from "node:crypto";
import { seeded } from "./random.mjs";

const fromHex = (hex) => Buffer.from(hex, "hex");
const toBytes = (number) => fromHex(number.toString(16).replace(/^.(..)*$/, "0$&"));
const uint32 = (number) => fromHex(number.toString(16).padStart(8, "0"));
const sized = (data) => Buffer.concat([uint32(data.length), Buffer.from(data)]);

function inverse(value, modulus) {
  let [remainder, next, factor, nextFactor] = [modulus, value % modulus, 0n, 1n];
  while (next) {
    const quotient = remainder / next;
    [remainder, next] = [next, remainder - quotient * next];
    [factor, nextFactor] = [nextFactor, factor - quotient * nextFactor];
  }
  return (factor + modulus) % modulus;
}

function prime(seed) {
  let candidate = BigInt(`0x${seeded(seed).bytes(128).toString("hex")}`) | (3n << 1022n) | 1n;
  while (!checkPrimeSync(candidate)) candidate += 2n;
  return candidate;
}

function fromJwk(fields, parts) {
  const encoded = Object.entries(parts).map(([name, bytes]) => [name, bytes.toString("base64url")]);
  return createPrivateKey({ format: "jwk", key: { ...fields, ...Object.fromEntries(encoded) } });
}

function rsa() {
  const [p, q, e] = [prime("p"), prime("q"), 65537n];
  const d = inverse(e, (p - 1n) * (q - 1n));
  const numbers = { n: p * q, e, d, p, q, dp: d % (p - 1n), dq: d % (q - 1n), qi: inverse(q, p) };
  return fromJwk({ kty: "RSA" }, Object.fromEntries(Object.entries(numbers).map(([name, n]) => [name, toBytes(n)])));
}

function ec() {
  const d = seeded("ec").bytes(32);
  const curve = createECDH("prime256v1");
  curve.setPrivateKey(d);
  const point = curve.getPublicKey();
  return fromJwk({ kty: "EC", crv: "P-256" }, { d, x: point.subarray(1, 33), y: point.subarray(33) });
}

const ED25519_SEED = seeded("ed25519").bytes(32);
const KEYS = {
  rsa: rsa(),
  ec: ec(),
  ed25519: createPrivateKey({
    format: "der",
    type: "pkcs8",
    key: Buffer.concat([fromHex("302e020100300506032b657004220420"), ED25519_SEED]),
  }),
};
const ED25519_POINT = Buffer.from(KEYS.ed25519.export({ format: "jwk" }).x, "base64url");
const SSH_PUBLIC = Buffer.concat([sized("ssh-ed25519"), sized(ED25519_POINT)]);

function armour(label, bytes, width, gap = "") {
  const lines = bytes.toString("base64").match(new RegExp(`.{1,${width}}`, "g"));
  return `-----BEGIN ${label}-----\n${gap}${lines.join("\n")}\n-----END ${label}-----`;
}

function openssh(random) {
  const check = random.bytes(4);
  const pair = sized(Buffer.concat([ED25519_SEED, ED25519_POINT]));
  const secret = Buffer.concat([check, check, SSH_PUBLIC, pair, sized("deploy@build1")]);
  const head = [Buffer.from("openssh-key-v1\0"), sized("none"), sized("none"), sized(""), uint32(1)];
  return armour("OPENSSH PRIVATE KEY", Buffer.concat([...head, sized(SSH_PUBLIC), sized(secret)]), 70);
}

/** An RSA key packet's header over random numbers. */
function pgp(random, side) {
  const header = fromHex(side === "PRIVATE" ? "9503980465a1b2c3010800" : "99010d0465a1b2c3010800");
  return armour(`PGP ${side} KEY BLOCK`, Buffer.concat([header, random.bytes(912)]), 64, "\n");
}

function der(tag, ...parts) {
  const body = Buffer.concat(parts);
  const length = toBytes(body.length);
  return Buffer.concat([Buffer.from(body.length < 128 ? [tag] : [tag, 128 + length.length]), length, body]);
}

/** A PKCS #12 file with one unencrypted key bag. */
function pkcs12() {
  const typed = (oid, content) => der(0x30, der(6, fromHex(oid)), der(0xa0, content));
  const data = (content) => typed("2a864886f70d010701", der(4, der(0x30, content)));
  const bag = typed("2a864886f70d010c0a0101", KEYS.rsa.export({ format: "der", type: "pkcs8" }));
  return der(0x30, fromHex("020103"), data(data(bag))).toString("base64");
}

/** The argument names a key and a layout, such as `rsa pkcs1`. */
function exported(argument, format) {
  const [name, type = "pkcs8"] = argument.split(" ");
  return (type === "spki" ? createPublicKey(KEYS[name]) : KEYS[name]).export({ format, type });
}

export const keys = {
  pem: (_, key) => exported(key, "pem").trim(),
  der: (_, key) => exported(key, "der").toString("base64"),
  jwk: (_, key) => JSON.stringify(exported(key, "jwk"), null, 2),
  sshPublic: () => SSH_PUBLIC.toString("base64"),
  sshScalar: () => sized(ED25519_SEED).toString("base64"),
  certificate: (random) => armour("CERTIFICATE", der(0x30, der(0x30, random.bytes(600)), random.bytes(270)), 64),
  openssh,
  pgp,
  pkcs12,
};
