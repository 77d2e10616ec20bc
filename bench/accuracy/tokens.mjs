// Generators of tokens and passwords. Each takes the case's random stream and the slot's argument.
import { crc32 } from "node:zlib";

const DIGITS = "0123456789";
const UPPER = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const LOWER = UPPER.toLowerCase();
const BASE62 = DIGITS + UPPER + LOWER;
const ALPHABETS = {
  a62: BASE62,
  url: `${BASE62}-_`,
  b64: `${BASE62}+/`,
  hex: `${DIGITS}abcdef`,
  HEX: `${DIGITS}ABCDEF`,
  l36: DIGITS + LOWER,
  U36: DIGITS + UPPER,
  B32: `${UPPER}234567`,
  letters: UPPER + LOWER,
};
const WORDS =
  `autumn badger biscuit canyon cobalt comet dolphin ember falcon ginger glacier harbor hunter jasmine kestrel
lantern mango maple marble nebula orchid otter pepper phoenix pickle quartz raven saffron summit thunder tiger tulip
velvet walnut winter wizard zephyr`.split(/\s/);
const LEET = { a: "4", e: "3", i: "1", o: "0" };

const capital = (word) => word[0].toUpperCase() + word.slice(1);
const base64url = (text) => Buffer.from(text).toString("base64url");

function withCrc62(body) {
  const checksum = crc32(body);
  return body + [5, 4, 3, 2, 1, 0].map((place) => BASE62[Math.floor(checksum / 62 ** place) % 62]).join("");
}

/** A password such as people choose. It holds only characters that need no escape in a URL or a quoted string. */
function humanPassword({ pick, between }) {
  const [first, second] = [pick(WORDS), pick(WORDS)];
  return pick([
    `${capital(first)}${between(2015, 2026)}!`,
    `${capital(first)}${capital(second)}${between(10, 99)}`,
    `${capital(first).replace(/[aeio]/g, (letter) => LEET[letter])}_${capital(second)}!`,
    `${first}${capital(second)}*${between(10, 999)}`,
    `${capital(first)}-${capital(second)}-${between(1000, 9999)}`,
    `${first}${second}${between(70, 99)}`,
  ]);
}

export const tokens = {
  ...Object.fromEntries(
    Object.entries(ALPHABETS).map(([name, alphabet]) => [name, (random, length) => random.text(alphabet, length)]),
  ),
  digits: (random, length) => random.between(1, 9) + random.digits(length - 1),
  bytes: (random, count) => random.bytes(Number(count)).toString("base64"),
  crc62: (random, length) => withCrc62(random.text(BASE62, length)),
  crc32: (_, text) => `${text}_${crc32(text).toString(16).padStart(8, "0")}`,
  uuid: (random) =>
    "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".replace(/[xy]/g, (slot) =>
      random.pick(slot === "x" ? ALPHABETS.hex : "89ab"),
    ),
  jwt: (random, claims) =>
    [base64url('{"alg":"HS256","typ":"JWT"}'), base64url(claims), random.bytes(32).toString("base64url")].join("."),
  pw: humanPassword,
  strong: (random) => [5, 6, 5].map((length) => random.text(BASE62, length)).join(random.pick("!#%^&*")),
  phrase: (random) => `${[1, 2, 3, 4].map(() => random.pick(WORDS)).join("-")}${random.between(2, 9)}`,
  django: (random) => random.text(`${LOWER}${DIGITS}!@#$%^&*(-_=+)`, 50),
};
