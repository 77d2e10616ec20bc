import { memoised } from "../../../base/memoised.js";
import { wordSet } from "../../patterns.js";
import { type Demand, stricter } from "./judge.js";
import { identifierWords, isProgrammersWord } from "./words.js";

const PASSWORD_WORDS =
  "password passwd passwort passphrase passcode authtok passw pswd pwd pwrd senha contrasena kennwort wachtwoord".split(
    " ",
  );
/** These are a password only as a whole word, or after one of a few others. */
const SHORT_PASSWORD_WORDS = ["pass", "pw", "psw"];
const LONE_PASSWORD_WORDS = ["psk", "masterauth", "mnemonic", "passe"];
const OTHER_NOUNS = "secret token key credential cred auth salt pepper pat bearer jwt".split(" ");
/** Two words that name a credential together. */
const PAIRS: Record<string, Demand> = {
  ...Object.fromEntries(["seed", "recovery", "secret", "wallet", "pass"].map((word) => [`${word} phrase`, "phrase"])),
  "pass word": "phrase",
  "otp seed": "generated",
  "mfa seed": "generated",
  "sonar login": "generated",
  "erlang cookie": "generated",
};
const ENDS_A_PAIR = new Set(Object.keys(PAIRS).map((pair) => pair.split(" ")[1]));

/** A credential's name has a word that ends in one of these, or in one of these and "s". */
export const NAME_TRIGGERS = [
  ...[PASSWORD_WORDS, SHORT_PASSWORD_WORDS, LONE_PASSWORD_WORDS, OTHER_NOUNS].flat(),
  ...Object.keys(PAIRS).flatMap((pair) => ["", "_", "."].map((joint) => pair.replace(" ", joint))),
];

const PASSWORD = new RegExp(
  `(?:${PASSWORD_WORDS.join("|")})s?$|^(?:db|my|require|store|key|user|admin|root|bind)?(?:${SHORT_PASSWORD_WORDS.join("|")})$|^(?:${LONE_PASSWORD_WORDS.join("|")})$`,
);
const OTHER_CREDENTIAL = new RegExp(`^(.*?)(${OTHER_NOUNS.join("|")})s?$`);

/** Before "key" or "token", these make it a credential. */
const ACCESS = wordSet(`api access auth authorization authentication bearer refresh private priv secret master admin app
  application client consumer service account license licence subscription shared preshared deploy bot personal oauth
  security session server write ingest integration functions root routing management`);

/** Before "key" or "secret", these make it something that people also make up themselves. */
const SIGNING =
  wordSet(`secret jwt signing sign hmac enc encryption encrypt crypto cipher aes cookie session webhook master
  shared preshared client app api auth nextauth token access refresh admin`);

/** Before each noun, the words that make it an id, a cursor or a thing that anyone may see. */
const NO_ACCESS: Record<string, ReadonlySet<string>> = {
  pass: wordSet(`by com sur tres over under low high band sub render multi ask get last shadow compute depth lighting
    compiler optimization boarding function module loop machine analysis buy`),
  key: wordSet(`websocket socket cache partition sort range foreign row object idempotency idempotence dedup dedupe unique lookup index map
    item record entity group field column meta translation message lock project issue tag file bucket blob asset query
    state react node host gpg pgp apt repo fingerprint instrumentation search page change request task commit git etag trace
    verify verification vapid author job template image document form workflow product order cart restore recv trusted kms
    shard component variant experiment flag feature spreadsheet sheet doc subject authority peer upload thread event
    conversation correlation resource content model page block layer blur style segment metric series by
    data jwks expected board build revision hash user widget sync wrapped pool validator slot indexnow list view tab route channel room topic
    role category section step stage run test case story ticket customer tenant org team member person player match game
    dataset table schema bundle chunk module package artifact snapshot diff patch join merge reference ref parent child
    link share invite media photo video audio folder path location place country locale protein dna sbox disco`),
  token:
    wordSet(`next prev previous page pagination continuation cursor sync delta skip resume change marker forward backward sequence cancel
    cancellation idempotency csrf xsrf authenticity antiforgery request task lock lease version location device fcm apns
    badge design color contract grant action postman scroll after before paging concurrency correlation cart checkout
    progress consistency commit batch job query term item synchronizer`),
  secret: wordSet("existing pull tls"),
};

const SERVICE_TOO = wordSet("data hash user sync test stage channel video media location customer");

/** Anywhere in a name, these say that its value is not a usable credential. */
const DISCLAIMERS = wordSet(
  `example sample dummy fake mock placeholder invalid wrong hashed encrypted sealed masked redacted weak banned
  blacklisted blocklist denylist forbidden breached incorrect`,
);

/** These mark a key or token as one for browsers. A secret or a password stays one. */
const FOR_BROWSERS = wordSet(
  `public pub pubkey publishable site website anon storefront mixpanel amplitude bugsnag docsearch segment pusher`,
);
const SEARCH_ONLY = /(?:^|algolia[-_.]?)search[-_]?(?:only[-_]?)?api/i;

/** Forms' tokens against forgery, a push subscription's public key, and lists of passwords to refuse. */
const NO_CREDENTIAL = /(?:Request|site_?|domain_?)Verification_?Token|p256dh|[cx]srf\w*token$|^common_?passwords$/i;

/** What is left of a credential after hashing or encryption. */
const DERIVED = /^(?:hash|md|sha|bcrypt|cipher) (?:password|pwd|token)$/;

/** These often name a text on screen. */
const INTERFACE_WORDS = wordSet("label error err msg hint tooltip prompt forgot toggle show hide copy");

/** After the credential's word, these leave the name that of the credential itself. */
const SAME_THING =
  wordSet(`value val string str text plain plaintext raw literal bytes hex base b encoded prod production
  staging stage dev test live qa default fallback old new current previous primary secondary backup confirm
  confirmation data v equals env config`);

/** After the credential's word, these make it the name of something about the credential. */
const ABOUT_IT = wordSet(`id ids identifier uuid guid sid name names hash digest checksum sha md fingerprint thumbprint
  signature sig salt url uri endpoint host path file filename dir arn ref reference alias type kind version prefix suffix
  field param header pattern regex regexp format chars charset characters alphabet symbols length size factory spec expiry expires
  expiration rotation lifetime interval ttl time date at algorithm alg policy title description class selector address addr mint program contract
  cipher ciphertext enc blob etag code codes map table index icon issuer audience tenant kid rev tag group flow tpl subscription project bucket namespace revision commit template hasher encoder entropy
  strength provider scope scopes region store vault ring pair user username email nonce iv js ts css json py`);

const LOOKUP_VERBS = wordSet(
  `get read fetch load find lookup resolve prompt ask require has is remove delete validate check verify generate
  patch revoke destroy describe`,
);

/** What a name demands of a value before that is reported; nothing where it does not name a credential. */
export const demandOf = (name: string): Demand | undefined => remembered(name) ?? undefined;

const remembered = memoised((name) => demandOfName(name) ?? null);

function demandOfName(name: string): Demand | undefined {
  if (NO_CREDENTIAL.test(name)) return undefined;
  const words = identifierWords(
    name
      .replace(/(SECRET|TOKEN|KEY)(?=[a-z]{3})/g, "$1_")
      .replace(/\b(?:com|org)\.example\.|\.\w+\.\w+\.core\.windows\.net$/, ""),
  );
  if (DERIVED.test(words.slice(-2).join(" "))) return undefined;
  const demand = demandOfWords(words, name);
  if (!demand || words.some((word) => DISCLAIMERS.has(word))) return undefined;
  const isForBrowsers = words.some((word) => FOR_BROWSERS.has(word)) || SEARCH_ONLY.test(name);
  if (isForBrowsers && !/secret|password|auth|admin|private|^site.?api.?token/i.test(name)) return undefined;
  return words.some((word) => INTERFACE_WORDS.has(word)) ? stricter(demand, "generated") : demand;
}

function demandOfWords(words: string[], name: string): Demand | undefined {
  for (let last = words.length - 1; last >= 0; last--) {
    const word = words[last] ?? "";
    const demand = demandOfWord(word, words[last - 1] ?? "", name);
    if (!demand) {
      if (ABOUT_IT.has(word) || OTHER_CREDENTIAL.exec(word)?.[1] === "") return undefined;
      continue;
    }
    if (words.slice(last + 1).every((after) => SAME_THING.has(after))) return demand;
    // As in DB_PASSWORD_REPLICA or GITHUB_TOKEN_CI, but also in passwordStrength.
    if (/^(?:o?auth|pass|creds?|pat|bearer|jwt)$/.test(word)) return undefined;
    // A member of something that is called credentials, as in credentials.CreateOptions.
    if (/\.[A-Z][a-z]\w*$/.test(name) && !name.slice(name.lastIndexOf(".")).toLowerCase().includes(word))
      return undefined;
    const ending = words.at(-1) ?? "";
    const isOwner =
      words[last + 1] === "for" ||
      ACCESS.has(ending) ||
      !isProgrammersWord(ending) ||
      /^(?:github|google)$/.test(ending);
    if (name === name.toUpperCase()) return stricter(demand, isOwner ? "chosen" : "generated");
    const isSnakeCase = name.endsWith(`${word}_${ending}`);
    return isOwner ? stricter(demand, isSnakeCase && demand === "phrase" ? "chosen" : "generated") : undefined;
  }
  return undefined;
}

function demandOfWord(word: string, before: string, name: string): Demand | undefined {
  if (word.endsWith("pass") && NO_ACCESS.pass?.has(word.slice(0, -"pass".length) || before)) return undefined;
  const ofPair = ENDS_A_PAIR.has(word) && PAIRS[`${before.replace(/^t(?=otp)|^d(?=sonar)/, "")} ${word}`];
  if (ofPair) return ofPair;
  if (PASSWORD.test(word)) return word === "pass" && before === "" ? "chosen" : "phrase";
  if (/^[a-z]{3,}(?<!by|com)pass$/.test(word)) return "chosen";
  if (word === "oauth") return "generated";
  const [, joined, noun] = OTHER_CREDENTIAL.exec(word) ?? [];
  const qualifier = joined || before;
  // In capitals such a name is more likely a setting, and the word a service's name.
  const isSetting = noun === "key" && SERVICE_TOO.has(qualifier) && name === name.toUpperCase();
  if (!isSetting && NO_ACCESS[noun ?? ""]?.has(qualifier)) return undefined;
  switch (noun) {
    case "secret":
      return SIGNING.has(qualifier) ? "phrase" : "chosen";
    case "key":
      // Camel-case secretKey is also how charts name an entry of a Secret.
      if (qualifier === "secret" && name.includes("_")) return "phrase";
      if (SIGNING.has(qualifier) || qualifier.endsWith("secret")) return "chosen";
      if (ACCESS.has(qualifier) || qualifier.endsWith("api")) return "generated";
      if (joined && (joined.length < 4 || FOR_BROWSERS.has(joined) || DISCLAIMERS.has(joined))) return undefined;
      return isVendorsKey(qualifier, name) ? "generated" : "key";
    case "token":
      return SIGNING.has(qualifier) && qualifier !== "client" ? "chosen" : "generated";
    case "salt":
      return /^[A-Z_]+_SALT$|^hash_salt$/.test(name) ? "generated" : undefined;
    case "pat":
      return joined ? undefined : before ? "generated" : "key";
    case "bearer":
    case "jwt":
      return "generated";
    default:
      return noun && !joined ? (noun === "auth" && !before ? "generated" : "chosen") : undefined;
  }
}

/** One word that is not a programmer's, nor plainly English, and then "key". */
function isVendorsKey(qualifier: string, name: string): boolean {
  const isOnlyWord =
    name
      .toLowerCase()
      .replace(/[-_.]?key$/, "")
      .endsWith(qualifier) && name.length <= qualifier.length + 4;
  return (
    isOnlyWord &&
    qualifier.length > 3 &&
    !isProgrammersWord(qualifier) &&
    !/(?:ion|ment|ing|[ae]nce|ity|ed)$/.test(qualifier)
  );
}

/** A function such as getPassword takes the name of a credential, or a prompt, and not the credential. */
export function isLookup(name: string): boolean {
  const method = name.slice(name.lastIndexOf(".") + 1);
  return LOOKUP_VERBS.has(identifierWords(method)[0] ?? "") || /getpass|^(?:secrets?|credentials|keys?)$/i.test(method);
}
