// Generators of personal data. An argument such as `###-##-####` lays the value's characters out.
import { stdnum } from "stdnum";

const FIRST = "Amara Bruno Carmen Deepak Elena Farid Greta Hiro Ingrid Jonas Keisha Lucas Marta Nadia Owen Priya";
const LAST = "Okafor Lindqvist Moreau Castillo Nair Brennan Kowalski Haddad Tanaka Ferreira Whitlock Novak Duarte";

function laidOut(value, layout) {
  const characters = [...value];
  return layout ? layout.replace(/#/g, () => characters.shift()) : value;
}

/** Fills a shape in which `d` is a digit and `L` a letter. */
const fill = (random, shape) =>
  shape.replace(/[dL]/g, (slot) => (slot === "d" ? random.digits(1) : random.pick("ABCDEFGHJKLMNPRSTVWXYZ")));

function drawValid(random, shape, isValid) {
  for (let attempt = 0; attempt < 20_000; attempt++) {
    const value = fill(random, shape);
    if (isValid(value)) return value;
  }
  throw new Error(`no valid number has the shape ${shape}`);
}

function passesLuhn(digits) {
  const weighted = [...digits].reverse().map((digit, place) => digit * (place % 2 ? 2 : 1));
  return weighted.reduce((sum, value) => sum + (value > 9 ? value - 9 : value), 0) % 10 === 0;
}

const passesNhs = (digits) => [...digits].reduce((sum, digit, place) => sum + digit * (10 - place), 0) % 11 === 0;

/** A generator whose argument is a shape and a layout, such as `5dddddddd ### ### ###`. */
const passing = (isValid) => (random, argument) => {
  const [shape, ...layout] = argument.split(" ");
  return laidOut(drawValid(random, shape, isValid), layout.join(" "));
};

const luhn = passing(passesLuhn);

/** The argument starts with a validator's name, such as `BR.cpf`. */
function nationalId(random, argument) {
  const [, country, name, rest] = /(\w+)\.(\w+) (.*)/.exec(argument);
  return passing((value) => stdnum[country][name].validate(value).isValid)(random, rest);
}

/** The argument is a country and the shape of its account number, such as `DE 50070010dddddddddd`. */
function iban(random, argument) {
  const [country, shape] = argument.split(" ");
  const account = NATIONAL_ACCOUNT[country]?.(fill(random, shape)) ?? fill(random, shape);
  const number = BigInt([...`${account}${country}00`].map((character) => Number.parseInt(character, 36)).join(""));
  return `${country}${String(98n - (number % 97n)).padStart(2, "0")}${account}`;
}

// These countries end the account number with check digits of their own.
const twoDigits = (number) => String(number).padStart(2, "0");
const NATIONAL_ACCOUNT = {
  FR: (digits) => digits + twoDigits(97n - ((BigInt(digits) * 100n) % 97n)),
  BE: (digits) => digits + twoDigits(BigInt(digits) % 97n || 97n),
};

const first = (random) => random.pick(FIRST.split(" "));
const last = (random) => random.pick(LAST.split(" "));

function mailbox(random) {
  const [given, family] = [first(random).toLowerCase(), last(random).toLowerCase()];
  const year = random.between(61, 99);
  return random.pick([`${given}.${family}`, `${given[0]}${family}${year}`, `${given}_${family}${year}`]);
}

const card = (shape) => (random, layout) => luhn(random, `${shape} ${layout}`);

export const people = {
  first,
  last,
  name: (random) => `${first(random)} ${last(random)}`,
  mailbox,
  fill,
  luhn,
  nhs: passing(passesNhs),
  id: nationalId,
  iban,
  visa: card("4539dddddddddddd"),
  mastercard: card("5312dddddddddddd"),
  amex: card("3766ddddddddddd"),
  ssn: (random, layout) =>
    laidOut(`${random.between(201, 640)}${random.between(11, 98)}${random.between(1001, 9898)}`, layout),
  nino: (random, layout) => laidOut(random.pick(["JK", "NR", "PX", "SE"]) + fill(random, "ddddddB"), layout),
};
