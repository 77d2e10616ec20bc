import { countrySpecs, isValidIBAN } from "ibantools";

export const ibanLength = (country: string): number | undefined => countrySpecs[country]?.chars;

/** The country's layout and the mod-97 check. Banks' own check digits are left out: a mistyped account still leaks. */
export function isIban(compact: string): boolean {
  const spec = countrySpecs[compact.slice(0, 2)];
  if (spec) spec.bban_validation_func = undefined;
  return isValidIBAN(compact);
}
