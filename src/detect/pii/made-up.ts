const COUNTING_UP = "01234567890";
const COUNTING_DOWN = "09876543210";

export const digitsOf = (text: string): string => text.replace(/\D+/g, "");

/** Whether `length` digits in a row count up or down. */
export function counts(digits: string, length: number): boolean {
  for (let at = 0; at + length <= digits.length; at++) {
    const part = digits.slice(at, at + length);
    if (COUNTING_UP.includes(part) || COUNTING_DOWN.includes(part)) return true;
  }
  return false;
}

/** Digits as people invent them: counting, one digit held down, or a short pattern over and over. */
export function looksMadeUp(digits: string): boolean {
  return counts(digits, 6) || /(\d)\1{5}|(\d\d)\2{3}|(\d{3,4})\3\3|(\d)\4\4(\d)\5+(\d)\6\6|(?:(\d)\7){5}/.test(digits);
}

/** The first and last four characters, which name a published example without spelling it out. */
export const endsOf = (compact: string): string => `${compact.slice(0, 4)}~${compact.slice(-4)}`;
