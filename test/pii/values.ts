// Personal data that belongs to no one: made from a seed, then searched for a valid check digit.
import { composeIBAN } from "ibantools";
import { isValidPhoneNumber } from "libphonenumber-js/max";
import { luhnChecksumDigit } from "stdnum/lib/cjs/util/checksum.js";
import { looksMadeUp } from "../../src/detect/pii/made-up.js";
import { isValidId } from "../../src/detect/pii/stdnum.lazy.js";
import { DIGITS, randomText, UPPER } from "../support/random.js";

let drawn = 0;

/** Fills `#` with digits and `^` with capitals until the result is accepted. */
export function draw(template, accept = () => true) {
  for (let tries = 0; tries < 20_000; tries++) {
    const [digits, letters] = [DIGITS, UPPER].map((alphabet) => randomText(drawn++, template.length, alphabet));
    const value = template.replace(/[#^]/g, (mark, at) => (mark === "#" ? digits : letters)[at]);
    if (accept(value) && !looksMadeUp(value.replace(/\D/g, ""))) return value;
  }
  throw new Error(`nothing fits ${template}`);
}

const compact = (value) => value.replace(/[ .()-]/g, "");
const passesLuhn = (digits) => luhnChecksumDigit(digits.slice(0, -1)) === digits.at(-1);

export const card = (template = "4###############") => draw(template, (value) => passesLuhn(compact(value)));
export const badCard = () => draw("4###############", (value) => !passesLuhn(value));
export const id = (scheme, template) =>
  draw(template, (value) => isValidId(scheme, scheme === "fi-hetu" ? value : compact(value)));
export const ssn = (template = "5##-##-####") => id("us-ssn", template);
export const phone = (template = "(312) 6##-####", region = "US") =>
  draw(template, (value) => isValidPhoneNumber(value, region));
export const iban = (country = "DE", template = "50010517##########") =>
  composeIBAN({ countryCode: country, bban: draw(template) });
export const grouped = (value) => value.replace(/(.{4})(?=.)/g, "$1 ");

const NAMES = ["maria.okafor", "tkowalski", "priya_nair", "lars.eriksen", "wei.zhang"];
export const at = (local, domain) => `${local}@${domain}`;
export const email = (domain = "gmail.com") => at(draw(`${NAMES[drawn % NAMES.length]}##`), domain);
export const workEmail = () => at("helena.brandt", "nordlicht-logistik.de");
