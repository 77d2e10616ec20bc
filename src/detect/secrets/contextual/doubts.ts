/** Reasons to report a credential without blocking. Each needs evidence in the value or its company, never a place alone. */
import { constructAt } from "../../context/constructs.js";
import type { Source } from "../../detector.js";
import { type Company, companyOf } from "./company.js";
import { isInEmbeddedAddress, isInExpiringLink, isInInvitation } from "./links.js";
import type { Literal } from "./literals.js";
import { demandOf } from "./names.js";
import { type Origin, originOf } from "./origin.js";

interface Suspect extends Company {
  source: Source;
  literal: Literal;
  origin: Origin;
}

/** Below this, a random value in a comment is a sample. */
const LONG = 24;
/** In base64. A first argument that is no longer may be the key. */
const LONGEST_CIPHER_KEY = 44;
const RECORDED_LINE = 999;
const ECHO_REACH = 4000;

const CALLED_A_SAMPLE = /(?:^|[-_.])(?:sample|example|fake|dummy|mock)[-_.]/i;

const DOUBTS: [reason: string, applies: (suspect: Suspect) => boolean][] = [
  ["a made-up value in a test, a sample or local settings", isMadeUpForRehearsal],
  ["a password for a local or example host", isForNoRealHost],
  ["a sample in a comment", isSampleInComment],
  [
    "marked as a key for development",
    ({ literal, isRehearsal }) => isRehearsal && literal.value.startsWith("django-insecure-"),
  ],
  ["calls itself a sample", ({ literal, isRehearsal }) => isRehearsal && CALLED_A_SAMPLE.test(literal.value)],
  ["good for one session only", isForOneSession],
  ["part of a link that states its expiry", (each) => isInExpiringLink(each, each.source.text, each.literal.start)],
  ["part of an invitation link", isInInvitation],
  ["part of the address of something that a page shows", isInEmbeddedAddress],
  [
    "handed to a function that decrypts it",
    ({ before, literal }) => literal.value.length > LONGEST_CIPHER_KEY && /decrypt\w*\(\s*\W$/i.test(before),
  ],
  ["an id in a recorded response", isIdInRecording],
  ["one of many in a fixture's records", isOneOfExported],
  ["a value that a test expects", isExpectedByTest],
  ["a cipher's test vector", isTestVector],
  ["served to browsers in a saved page", isInSavedPage],
];

export function doubtAbout(source: Source, literal: Literal): string | undefined {
  // What follows in a query is not part of the value.
  const origin = originOf(literal.value.replace(/&[a-z_]{4,}=.*/, ""));
  const suspect = { source, literal, origin, ...companyOf(source, literal) };
  return DOUBTS.find(([, applies]) => applies(suspect))?.[0];
}

function isMadeUpForRehearsal({ origin, isRehearsal, isDeployed, isPersonal, host }: Suspect): boolean {
  if (!isRehearsal || isDeployed || origin === "generated") return false;
  return origin === "stock" || (host === undefined ? !isPersonal : host !== "real");
}

/** Production runs on `localhost` too, so outside a rehearsal the value must be made up as well. */
function isForNoRealHost({ origin, isRehearsal, isDeployed, host, recipient }: Suspect): boolean {
  if (isDeployed || host === undefined || host === "real") return false;
  if (origin === "generated") return isRehearsal && (recipient === "reserved" || recipient === "local");
  return origin === "stock" || recipient === "reserved";
}

/** As in OpenAPI, which doc comments carry, or in "Example password: ". */
const AS_EXAMPLE = /^\W*example(?:: | \w+: $)/i;

function isSampleInComment({ source, literal, before, origin, isDeployed, host }: Suspect): boolean {
  const isLong = origin === "generated" && literal.value.length >= LONG;
  const isIntroduced = AS_EXAMPLE.test(before);
  if (isDeployed || (isLong && !isIntroduced)) return false;
  const construct = constructAt(source, literal.start);
  return construct === "doc comment"
    ? host !== "real" || origin === "stock"
    : construct === "comment" && (origin === "stock" || isIntroduced);
}

const EXPIRES_WITHIN_A_DAY = /expires_?in\W{1,6}(?:\d{1,4}|[1-7]\d{4}|86[0-4]00)\b/i;

const COOKIE_ATTRIBUTE = /^; ?(?:domain|path|expires|max-age|httponly|secure|samesite)\b/i;

/** WebRTC's password, a recorded cookie that is no lasting login, or an access token that states a short life. */
function isForOneSession({ before, after, nearby, isRehearsal }: Suspect): boolean {
  if (before.endsWith("a=ice-pwd:")) return true;
  if (!isRehearsal) return false;
  if (COOKIE_ATTRIBUTE.test(after)) return !/expires|max-age/i.test(after) || !/(?:sess|auth|sid)\w*=$/i.test(before);
  return /access_?token\W+$/i.test(before) && EXPIRES_WITHIN_A_DAY.test(nearby);
}

const VAGUE_TOKEN = /^(?!.*(?:api|access|auth|secret|priv|refresh|session|bearer|bot|admin|id_)).+token$/i;

/** Services send many ids that they call a key or a token. People neither write lines this long nor encode them. */
function isIdInRecording({ source: { text, depth }, literal: { start, end }, before, isRehearsal }: Suspect): boolean {
  const name = isRehearsal ? (/([\w-]{3,60})\W{1,9}$/.exec(before)?.[1] ?? "") : "";
  // A plain "token" is the caller's own, unless it is as long as a page's cursor.
  const isVague =
    name === "token" ? /^[^&]{100}/.test(text.slice(start, end)) : VAGUE_TOKEN.test(name) || demandOf(name) === "key";
  if (!isVague || depth > 0) return isVague;
  const lines = text.slice(Math.max(0, start - RECORDED_LINE), end + RECORDED_LINE).split(/[\r\n]/);
  return lines.some((line) => line.length >= RECORDED_LINE + end - start && line.includes(text.slice(start, end)));
}

const MAX_SIBLINGS = 20;
const MAX_LEADS = 50;
/** The name of a field in JSON or in a query, and the signs after it. */
const LEAD = /(?:"|&quot;)([\w-]{3,40})(?:\\*"|&quot;): *(?:\\*"|&quot;)$|[?&](secret)=$/;

const valuesByLead = (): Map<string, string[]> => new Map();

/** An app makes one for each of its records, where a person has one key to paste. */
function isOneOfExported({ source, literal: { start, end }, before, isRehearsal }: Suspect): boolean {
  const [lead, field, name = field ?? ""] = (isRehearsal && LEAD.exec(before)) || [];
  if (!lead || !(/^(?:otp_?)?(?:secret|token|key)$/i.test(name) || demandOf(name) === "key")) return false;
  const known = source.state(valuesByLead);
  if (!known.has(lead) && known.size < MAX_LEADS) {
    const rests = source.text.split(lead, MAX_SIBLINGS).slice(1);
    known.set(
      lead,
      rests.map((rest) => /^[^\s\\"'&,<]{0,200}/.exec(rest)?.[0] ?? ""),
    );
  }
  const length = /^[^&]*/.exec(source.text.slice(start, end))?.[0].length;
  return new Set(known.get(lead)?.filter((value) => value.length === length)).size >= 3;
}

const ASSERTION = /\b(?:assert|expect|should|require\.Equal|XCTAssert)|\.to(?:Be|Equal| eq)/i;

/** A test that supplies a value and then looks for it has no service on the other side. */
function isExpectedByTest({ source: { text }, literal, before, isRehearsal }: Suspect): boolean {
  if (!isRehearsal) return false;
  if (/\b(?:expected|want)_?[A-Z_a-z]\w*\W{1,12}$/.test(before)) return true;
  const { start, end, value } = literal;
  const lines = text.slice(Math.max(0, start - ECHO_REACH), end + ECHO_REACH).split(/[\r\n]/);
  const uses = lines.filter((line) => line.length < 400 && line.includes(value));
  return uses.length > 1 && uses.some((line) => ASSERTION.test(line));
}

/** A key with no owner in its name, beside the other inputs of a cipher. */
function isTestVector({ before, nearby, isRehearsal }: Suspect): boolean {
  const isBareKey = /\b(?:(?:raw|aes|vector|test)_?)?key(?:_?(?:hex|bytes))?\b[^\r\n]*$/i.test(before);
  return isRehearsal && isBareKey && /plain_?text|cipher|nonce|\biv\b|vector|unhexlify/i.test(nearby);
}

const LONGEST_WRITTEN_PAGE = 200_000;

const isSavedPage = ({ path, head, text }: Source): boolean =>
  /\.html?$/i.test(path) && (head.includes('property="og:') || text.length > LONGEST_WRITTEN_PAGE);

function isInSavedPage({ source, literal: { start }, before, isRehearsal }: Suspect): boolean {
  if (!isRehearsal || !/(?<!secret_?)(?:key|token)\W+$/i.test(before) || !source.state(isSavedPage)) return false;
  const preceding = source.text.slice(Math.max(0, start - ECHO_REACH), start);
  const isInTag = preceding.lastIndexOf("<") > preceding.lastIndexOf(">");
  return isInTag || preceding.lastIndexOf("<script") >= preceding.lastIndexOf("</script");
}
