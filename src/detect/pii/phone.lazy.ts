import { type CountryCode, parsePhoneNumberFromString } from "libphonenumber-js/core";
import metadata from "libphonenumber-js/metadata.max.json";
import examples from "libphonenumber-js/mobile/examples";

const PERSONAL_LINES = new Set(["MOBILE", "FIXED_LINE", "FIXED_LINE_OR_MOBILE", "PERSONAL_NUMBER", "VOIP"]);

export interface Phone {
  /** In E.164 form. */
  number: string;
  /** Not toll-free, premium-rate or the library's own example. */
  personal: boolean;
}

/** The number, if it is valid. `region` says how to read one without a country code. */
export function parsePhone(written: string, region?: CountryCode): Phone | undefined {
  const phone = parsePhoneNumberFromString(written, { defaultCountry: region, extract: false }, metadata);
  const type = phone?.getType();
  if (!phone || !type) return undefined;
  const isExample = phone.country !== undefined && examples[phone.country] === phone.nationalNumber;
  return { number: phone.number, personal: PERSONAL_LINES.has(type) && !isExample };
}
