/** Real-looking values that their name or the lines around them show to be something else. */
import { constructAt } from "../../context/constructs.js";
import type { Source } from "../../detector.js";
import { lineBefore } from "../../patterns.js";
import type { Name } from "./bindings.js";
import { type Demand, isDressedUpStock, isEvidentPassword, UUID } from "./judge.js";
import type { Literal } from "./literals.js";
import { originOf } from "./origin.js";

interface Candidate {
  source: Source;
  literal: Literal;
  demand: Demand;
  name: string;
  value: string;
  /** The line before the name, the text from the name to the value, and what follows the value. */
  before: string;
  between: string;
  after: string;
  /** The text on both sides of the value. */
  around: string;
}

/** A row fits when each of its patterns matches that part of the candidate, and `also` agrees. */
type Explanation = { is: string; also?: (candidate: Candidate) => boolean } & Partial<Record<Part, RegExp>>;
const PARTS = ["name", "value", "before", "between", "after", "around"] as const;
type Part = (typeof PARTS)[number];

const DIGEST = /^(?:[\da-f]{32}|[\da-f]{40}|[\da-f]{64}|[\da-f]{128}|[\w+/]{43}=|[\w+/]{86}==)$/i;
const PLAIN_NAME = /^(?:api_?key|token|key)$/i;
const BARE_KEY = /^(?:m?_)?keys?$/i;
const without = (pattern: RegExp) => (candidate: Candidate) => !pattern.test(candidate.around);
const isNoPassword = ({ value }: Candidate): boolean => !isEvidentPassword(value);

export const EXPLANATIONS: Explanation[] = [
  { is: "a constant that stands for its own name", name: /.{11}/, also: isItsOwnName },
  {
    is: "one of a table of digests",
    name: /[a-z]\.(?:password|token|secret)$/,
    value: /^[\da-f]{16,}$/,
    also: isOneOfMany,
  },
  { is: "one of a table of class names", value: /^_/, also: isOneOfMany },
  { is: "one of a table of ids", name: /^(?!.*(?:api|secret|token))/i, value: UUID, also: isOneOfMany },
  { is: "the name of the member that it sets", before: /\bm?_[A-Za-z]/, also: isNameOfMember },
  { is: "a record's primary key", name: /^(?:primary|foreign)_?key$/i, value: UUID },
  { is: "a style that a condition chooses", between: /^ \? ["']$/, value: /^[a-z]+(?:-[a-z]+)*-\d{1,3}$/ },
  { is: "an image's tag", between: /^.$/, before: /(?:image\w*"?:|^FROM|pull|push) ["']?[\w./:-]*$/ },
  { is: "the name of a stored secret", name: /^secret$/, before: /gcloud secrets .*--$/ },
  {
    is: "a page's cursor",
    name: /^token$/i,
    around: /(?:paging|pagination|cursor|pageInfo|continuation\w*)\\?"?: ?\{|has_?(?:more|next)/i,
  },
  { is: "a blockchain's storage slot", name: /storage_?keys?$/i, value: /^0x/ },
  {
    is: "a coin's address",
    name: /token$/i,
    value: /^[1-9A-HJ-NP-Za-km-z]{43,44}$/,
    around: /\b(?:mint|solana|spl)\b/i,
  },
  {
    is: "a key that every visitor gets",
    name: /^(?:analytics\._writeKey|gtm_auth|com\.google\.android\.backup\.api_key)$/,
  },
  {
    is: "a client key of Paddle or Adyen",
    name: /client_?(?:key|token)|^token$/i,
    value: /^(?:live|test)_(?:[\da-f]{27}|[A-Z\d]{32})$/,
  },
  { is: "part of an image's address", name: PLAIN_NAME, before: /badge|shields\.io|cf-beacon|alt=media\\?&/ },
  {
    is: "a search box's key",
    name: PLAIN_NAME,
    value: /^[\da-f]{32}$/,
    around: /docsearch|bugsnag|mixpanel|^(?=.*index_?name).*app_?id/is,
    also: without(/admin|write/i),
  },
  { is: "a key to encrypt for", name: /^key$/, value: /^.{44}$/, around: /"key_id": ?"\d+"/ },
  {
    is: "an OpenPGP key's id",
    name: /(?:^|sign\w*[-_.]?)keys?$/i,
    value: /^(?:[\dA-F]{8}|(?:0x)?[\dA-F]{16}|[\dA-F]{40})$/i,
    also: without(/api|secret|jwt|hmac/i),
  },
  { is: "the id of the key that gpg is to use", name: /key$/i, value: /^[\dA-F]{40}$/, before: /--$/, around: /\bgpg/ },
  { is: "a selector", between: /(?:\$|querySelector(?:All)?|locator)\(\W$/, value: /^[#.][A-Za-z][\w-]*$/ },
  { is: "the rest of a quoted name", before: /["']$/, between: /^:$/, after: /^["']:\s/ },
  { is: "a public key, by its company", name: BARE_KEY, value: /^[\w+/-]{43}=$/, also: isCalledPublic },
  { is: "the name of the next entry", between: /^\W+[\r\n]/, after: /^["'] ?:\s/ },
  { is: "marked as encrypted", between: /encrypted="true"/i },
  { is: "part of a SealedSecret", value: /^[\w+/]{60,}={0,2}$/, also: isUnderEncryptedData },
  { is: "a password that a test finds too short", value: /^.{0,9}$/, around: /too (?:short|weak)|wantErr: +true/ },
  { is: "a password that a test finds invalid", after: /^\W{0,3},\s{0,40}"?(?:is_?)?(?:valid|ok|strong)"?: ?false/i },
  {
    is: "stock words that pass a strength test",
    around: /\b(?:expect\(|assert|it\(|test\(|def test_|func Test)|@Test/,
    also: ({ value }) => isDressedUpStock(value),
  },
  { is: "a checksum, by its comment", after: /^["'];? +(?:#|\/\/) (?:md5|sha-?\d*|hash|digest) of /i },
  { is: "a checksum that restarts a pod", before: /checksum\/$/ },
  { is: "a checksum in a lock file", value: DIGEST, around: /^[A-Z ]*CHECKSUMS:/m },
  {
    is: 'the hash of a bundle called "auth"',
    name: /^auth$/,
    value: /^[\da-f]+$/,
    around: /\.[\da-f]{8,32}\.(?:js|css)"/,
  },
  {
    is: 'a commit with the scope "auth"',
    name: /auth$/i,
    value: /^(?:[\da-f]{40}|[\da-f]{64})$/,
    around: /[\da-f]{40}|\*\*/,
  },
  {
    is: "a stored hash",
    name: /^(?:\w\.)?passw(?:or)?d$/i,
    value: DIGEST,
    around: /\b(?:salt|iterations|md5|sha-?\d+|hashed|column|update \w+(?: \w+)? set)\b/i,
  },
  { is: "compared with a digest", value: DIGEST, around: /(?:md5|sha-?\d+)\w*\([^()]*\)\s*[=!]==?\s*["']{2}/i },
  { is: "Django's mark for no password", value: /^![A-Za-z\d]{40}$/ },
  { is: "a form's token against forgery", name: /^_token$/, around: /type="hidden"/ },
  { is: "what makes a request safe to repeat", name: /^[Cc]lientToken$/, value: UUID },
  {
    is: "a compiler's or an airline's pass",
    name: /^pass$/,
    value: /^[A-Za-z\d]+(?:[-,][A-Za-z\d]+)+$/,
    around: /^(?!.*(?:user|login|host|auth|mail|ssid|db))/is,
    also: isNoPassword,
  },
  {
    is: "the fixed start of a generated password",
    value: /^.{0,11}$/,
    after: /^["'`] ?[+.] ?[\w.]{0,30}(?:rand|uuid|guid|token_|now|faker)/i,
  },
  {
    is: "a route's handler or a file's digest",
    before: /["'][\w.:/-]*\/:?$/,
    between: /^["']\s*(?::|=>)\s*["']$/,
    also: isNoPassword,
  },
  { is: "the start of a value that is cut off", after: /^\.{3}/ },
  { is: "the id of a record or a list's item", name: BARE_KEY, also: isRecordKey },
  { is: "an operand, or a sentence's next word", between: /[^>[]$/, also: isPartOfText },
];

const REACH = 300;

export function isExplainedAway(source: Source, name: Name, literal: Literal, demand: Demand): boolean {
  const { text } = source;
  const after = text.slice(literal.end, literal.end + REACH);
  const around = text.slice(Math.max(0, name.start - REACH), literal.start) + after;
  const parts = {
    name: name.text,
    value: literal.value,
    before: lineBefore(text, name.start),
    between: text.slice(name.end, literal.start),
    after,
    around,
  };
  return EXPLANATIONS.some(
    (row) =>
      PARTS.every((part) => row[part]?.test(parts[part]) ?? true) &&
      (row.also?.({ ...parts, source, literal, demand }) ?? true),
  );
}

const plain = (text: string): string => text.toLowerCase().replace(/[-_./]/g, "");

function isItsOwnName({ name, value }: Candidate): boolean {
  return plain(value).replace(/\d{1,4}$/, "") === plain(name);
}

function isNameOfMember({ before, value }: Candidate): boolean {
  return [...before.matchAll(/\bm?_(\w+)/g)].some(([, member = ""]) => plain(member) === plain(value));
}

const ENTRY = /([\w./-]{1,80})["']? ?[:=] ?["']?([\w-]{16,128})(?![\w+/=-])/g;
const PART_OF_LOGIN = /id\b|sid|key|secret|token|pass|pwd|auth|salt|app|client|account|tenant|user/i;

/** Entries that are plainly no credential look the same. */
function isOneOfMany({ value, around }: Candidate): boolean {
  const shapeOf = (text: string) => `${text.length} ${/^[\da-f-]+$/i.test(text)}`;
  const isAlike = ([, key = "", other = ""]: string[]) => shapeOf(other) === shapeOf(value) && !PART_OF_LOGIN.test(key);
  return [...around.matchAll(ENTRY)].filter(isAlike).length >= 2;
}

function isCalledPublic({ around }: Candidate): boolean {
  return /pub(?:lic)?[-_ ]?key/i.test(around) && !/priv|secret_?key|api/i.test(around);
}

function isUnderEncryptedData({ source, literal }: Candidate): boolean {
  const preceding = source.text.slice(Math.max(0, literal.start - 4000), literal.start);
  return preceding.lastIndexOf("encryptedData:") > preceding.lastIndexOf("---");
}

function isRecordKey({ demand, value, before, between, around }: Candidate): boolean {
  if (demand !== "key" || /api|secret|auth|crypt|credential|sign|session/i.test(around)) return false;
  const isVariable = /^[^:]*=/.test(between) && !/<\w/.test(before);
  const hasSiblings = /\b_?(?:label|title|type|value|id|name|children)\\?"?:|<\w/.test(around);
  return !isVariable && (hasSiblings || /[\da-f]{32}/i.test(value));
}

/** Without quotes, only random text is a value in an expression, and only something like a password in a sentence. */
function isPartOfText({ source, literal, value }: Candidate): boolean {
  if (literal.next > literal.end || originOf(value) === "generated") return false;
  const construct = constructAt(source, literal.start);
  if (construct === "data" || construct === "string") return false;
  return construct === "expression" ? !DIGEST.test(value) : !/\d|[a-z][!@#$%&]|^\w+(?:[-_ ]\w+){3}/.test(value);
}
