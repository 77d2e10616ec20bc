/** Values that would pass for a credential, and are something else. */
import { isLineNoise } from "./words.js";

/** What it is, its shape, and an example that only this row refuses. The tests fill each «slot» with random text. */
export type LookAlike = [name: string, shape: RegExp, example: string];

/** A password drawn from the whole keyboard can take any of these shapes by chance, and is let through. */
export const SYNTAX: LookAlike[] = [
  ["a variable in braces", /[$#%]\{[A-Za-z_][\w.]*(?:[}:([|]| \W)|^[$#]\{|\{\$[a-z]\w*\}/, "Maple${n}2031"],
  ["a template's tag", /\{\{[- $.]|\{\{\w[\w.]+\}\}|^\{[{%]|<[%?][=p ]/, "Maple{{n1}}2031"],
  ["a format's field", /\{[a-z_.]{3,}\}|\{\d?\}|%\(\w+\)s|(?:^|[-_:=/ ])%[sdvq@](?:$|[-_:=/@ ])/, "Maple-%d-2031"],
  ["a value in brackets", /^[$#%~@]?(?:\{.*\}|\[[^\]]*\]|<.*>|\(\(.*\)\))$/, "((«hex:32»))"],
  ["a command's output", /^\$\(|\$\([A-Za-z_.]{3,}[ )]/, "$(pwgen32)"],
  ["a variable in percent signs", /^%[\w.():]+%|%[A-Z_]{4,}%/, "Maple7%LOGIN%"],
  [
    "a shell's variable",
    /^\\?\$+(?:[A-Z][A-Z\d_]*|[a-z_]+\d{0,3}|[A-Za-z_]+\d?|(?:[A-Za-z][a-z]{2,}\d{0,2})+|\w+_\w+|\d)(?:$|[.:/[$-])/,
    "$Active24_Login",
  ],
  ["words and a variable", /[-_:/]\$[A-Za-z_]{4,}$|\$[A-Z]{2,}_[A-Z]{2}/, "maple7-$suffix"],
  ["a name after a sigil", /^[:@*&!]+(?:[A-Za-z_.-]+\d?!?|[A-Z\d]+_[A-Z\d_]+|[a-z_-]+[-_]\d\d?)$/, "*maple_otter_01"],
  [
    "a vault's reference",
    /^(?:env|file|vault|op|ssm|arn|urn|secrets?\w*|key\w{4,5}|kms|data|npm)[:.]/i,
    "vault:«a62:24»",
  ],
  [
    "a member of an object",
    /^(?:process|os|var|local|module|self|this|config|settings|req\w*)\.[A-Za-z_]/,
    "var.pw2024",
  ],
  ["words between colons", /^[a-z]+:[a-z-]+[:/]/, "gcp:otter:db22"],
  ["a call with a call in it", /^[A-Za-z_][\w.]*\([\w.]+\([\w.,]*\)\)$/, "str(uuid.uuid4())"],
  ["a host and its port", /^[a-z][a-z\d.-]*:\d{2,5}$/, "otterfpm:9002"],
  ["a column's type", /^[A-Za-z]+2?\(\d{1,3}\)$/, "varchar(255)"],
  ["a URL", /^[A-Za-z][\w+.-]{1,20}:\/\//, "https://acme.io/«hex:32»"],
  [
    "a path from a root",
    /^(?:[.~]{1,2}[\\/]|[A-Za-z]:\\|\/(?:[a-z_.-][a-z\d_.-]*|[A-Z][a-z]+)\/[A-Z]?[a-z_.-]{3})/,
    "/srv/keys/«a62:24»",
  ],
  ["a relative path", /^@{0,2}[a-z][a-z\d_.-]*(?:\/[a-z\d_.#-]+)+\/?$|\/secrets\/|\/aws4_request/, "uploads/«hex:32»"],
  [
    "a file or a site",
    /\.(?:pem|key|crt|pub|p8|p12|pfx|jks|json|ya?ml|txt|xml|html?|[jt]sx?|png|jpe?g|svg|pdf|zip|com|org|net|io)$/,
    "«hex:32».png",
  ],
  ["an email address", /^[\w.+-]+@(?:[a-z\d-]+\.)+[a-z]{2,6}$/, "maple7@acme.de"],
  ["a version", /^[v~^<>=]*\d+(?:\.\d+){2}|^[~^<>=]+\d+\.\d|[a-z][:@][~^]\d+\.\d|@sha256:/, "4.0.10-rc.1+b77"],
  ["a name with a version", /^[a-z]+-\d+\.\d+(?:-[a-z\d]+)*$/, "otter-2.5-maple"],
  ["a large number", /^\d{1,3}(?:[,_]\d{3})+$/, "8,931,205,774,162"],
  ["a migration", /^\d{4}_[a-z]{4}[a-z\d_]*$/, "0003_tokenotter"],
  ["a molecule's InChIKey", /^[A-Z]{14}-[A-Z]{10}-[A-Z]$/, "RYYVLZVUVIJVGH-UHFFFAOYSA-N"],
  ["a piece of JSON", /^"?\w+":"/, 'otter":"$Maple_77'],
  ["a date", /^\d{4}-(?:\d\d-\d\d(?!\d)|[WQ]\d)/, "2031-W07-eu1"],
  ["a date's format", /^(?:YYYY|yyyy)\W?MM|^%Y\W?%m/, "%Y-%m-%dT%H"],
  ["a duration", /^P(?=.*\d)(?:\d+[YMWD])*(?:T(?:\d+[HMS])+)?$/, "P90DT12H"],
  ["a size", /(?:^|[-_])\d+[-_+]?(?:(?:byte|bit|char|digit)[a-z]*|px|dp|r?em|ms)$/, "padlock-24px"],
  ["a number in hexadecimal", /^0x[\dA-Fa-f]{1,16}[UuLl]{0,3}$/, "0x«hex:16»"],
  [
    "an error's or advisory's code",
    /^(?:E|ERR|ERROR|AUTH|MSG|PWD)(?:[-_][A-Z]+){0,2}[-_]\d{3,5}$|^(?:GHSA|CVE)-/,
    "AUTH-1042",
  ],
  [
    "a regular expression",
    /^\^.*[$+*]$|\(\?[ims]{0,3}[=:!]|(?:\|[\w[\]]{1,9}){4}|\[[^\]]*(?:a-z|A-Z|0-9)|\\[dws][+*{]/,
    "^Qz7x+$",
  ],
  [
    "escaped bytes",
    /\\r\\n|\\x[01]\d.*\\x[01]\d|\\u[\dA-Fa-f]{4}|\\U[\dA-F]{4}|\\x\{[\dA-Fa-f]{2}|\\N\{[A-Z]|\\(?:033|x1[bB]|e)\[\d/,
    String.raw`\033[92mOK\033[0m`,
  ],
  ["HTML's entities", /&[a-z]{2,6};|&#x?[\dA-F]{2,4}(?:;|$)|&(?:quot|[lr][sd]quo)\b/, "&laquo;Maple7&raquo;"],
  ["a selector or a route's action", /^(?:[#.][a-z]+\d?(?:[-_.]+[a-z]+)+-?\d?|[a-z_]+#[a-z_]+\d?)$/, "sessions#renew"],
  ["a generated class name", /^_[a-z][A-Za-z-]+_[a-z\d]{5}_\d{1,3}$|[a-z]{4}__[\w-]{5}$|^__react/, "_lock_x7k2p_41"],
  ["an SVG path", /^[Mm] ?-?\d[\d.]*[, -][-\d., MmLlHhVvCcSsQqTtAaZz]{12,}$/, "M12.6-10C11.8-7.6Q9.6-6Z"],
  ["a keyboard shortcut", /^(?:Ctrl|Alt|Shift|Cmd|Meta|Mod)\+\w/, "Ctrl+Alt+F12"],
  ["a setting with a number", /^[A-Za-z_]{3,}=\d{1,4}(?:$|\W)/, "repeatlast=0"],
  ["the rest of a query", /^[^&]{0,11}&[a-z_]{4,}=/, "a&state=«hex:32»"],
  ["ids joined to a key", /^(?:[A-Z]{3,12}#|[\da-f-]{36}:)[\da-f]{8}-/, "USER#«uuid»"],
  ["a database's constraint", /^(?:FK|IDX|UNIQ|PK)_[\dA-F]{8,}$/, "FK_«digits:8»AE«digits:6»"],
  ["a resource of the CDK", /^(?=.*(?:Secret|Key|Password|Token))(?:[A-Z][a-z]+){2,}[\dA-F]{8}$/, "DbSecret23C64DD5"],
  ["a service account's Secret", /^[a-z][a-z-]*-(?:token|dockercfg)-[a-z\d]{5}$/, "otter-dockercfg-x7k2p"],
  ["where to get the value", /^(?:ask|see|same-as|stored-in|get-from)[-_#][a-z#\d-]+$/, "ask-in-#otters"],
  ["text with a blank in it", /\w-{5}\w/, "RANDOM-----«a62:24»"],
  ["text cut in the middle", /\w\.{3}\w/, "«a62:24»...«a62:24»"],
];

export const OTHER_VALUES: LookAlike[] = [
  [
    "a hash in crypt's form",
    /(?:^|:)\$(?:2[abxy]?|[156y]|argon2\w*|scrypt|apr1|pbkdf2[\w-]*|[PHS])\$/,
    "$2b$10$«a62:53»",
  ],
  [
    "a digest after its method",
    /^(?:(?:pbkdf2|argon2|[bs]crypt|sha\d|md5|scram-sha|h1)[\w-]{0,9}[$:]|sha\d+-\S{27})/i,
    "SHA256:«a62:43»",
  ],
  ["a hash or ciphertext after its {method}", /^\{[A-Za-z][\w-]{1,15}\}/, "{SSHA}«b64:32»"],
  ["a hash of PostgreSQL, MySQL or ASP.NET", /^md5[\da-f]{32}$|^\*[\dA-Fa-f]{40}$|^AQAAAA[EI]AA/, "*«hex:40»"],
  [
    "ciphertext that says so",
    /^(?:ENC[[(]|!?enc(?:rypted)?[:/]|\$ANSIBLE_VAULT|OBF:|EJ\[1:|!\[[\w+/=]{20,}\]$)/,
    "ENC(«b64:44»)",
  ],
  [
    "ciphertext of KMS, OpenSSL, DPAPI, CryptoAPI or Fernet",
    /^(?:AQ[IE]CAH|Ci[QU]A[\w+/]{60}|U2FsdGVk|AQAAANCM|AQIAAA5mAAAApAAA|gAAAAA)/,
    "gAAAAA«a62:60»",
  ],
  ["ciphertext of Sealed Secrets or OpenPGP", /^(?:Ag[A-D][\w+/]{120}|w[cY][BF][\w+/]{200})/, "AgB«a62:200»"],
  ["ciphertext of Pulumi or Bitwarden", /^(?:v1:[\w+/]{16}:|2\.[\w+/]{22}==\|)/, "v1:«a62:16»:«b64:44»"],
  ["minified code", /(?:^|[:=,(])![01](?:[,;]\w|[)}][,;)}])|\)=>[({]/, "!0,image:!1})z.Qx7[Kv]=Wj(q9);"],
  ["a parser's packed table", /^(?=.{200})(?=.*[|^~])(?=.*[!#$%])(?=.*[[\]{}])/, "«symbols:240»"],
  ["a key that says it is public", /^pub(?:key|lic)?[_-]/, "public_«a62:32»"],
  ["a public key of Tailscale", /^(?:m|node|disco)key:[\da-f]{64}$/, "nodekey:«hex:64»"],
  [
    "a payment's secret that Stripe gives to browsers",
    /^(?:pi|seti)_\w{14,30}_secret_|^src_client_secret_/,
    "pi_«a62:24»_secret_«a62:25»",
  ],
  ["a client key of RevenueCat", /^(?:appl|goog)_\w{27}$/, "appl_«a62:27»"],
  ["a site key of reCAPTCHA or Turnstile", /^6L[\w-]{5}AAAAA|^[0-3]x[04][0A]{5}/, "6L«a62:5»AAAAA«a62:28»"],
  ["a public key of SSH, minisign or web push", /^(?:ssh-|ecdsa-|AAAA[BCE]|RW[\w+/]{54}$|B[\w-]{86}$)/, "RW«a62:54»"],
  ["a key in DER or PEM, which has its own rules", /^(?:MII|MFkw|-----BEGIN)/, "MIIB«a62:120»"],
  [
    "a format with its own rules",
    /^(?:AIza[\w-]{35}|eyJ[\w-]+\.eyJ[\w-]+\.[\w-]*|A[A-Z]{2}A[A-Z\d]{16})$/,
    "AIza«a62:35»",
  ],
  ["a JWT with no real signature", /^eyJ(?:hbG|0eX)[\w-]+(?:\.[\w-]*)?(?:\.[\w-]{0,20})?$/, "eyJhbG«a62:30».e30"],
  [
    "an object's id",
    /^(?:tok|cus|pm|pi|ch|price|plan|sub|acct|evt|card|src|txn|req|org|proj|asst|prj|team|user)_[A-Za-z\d]{14,27}$/,
    "tok_«a62:24»",
  ],
  ["a list of ciphers", /^!?[\w+-]+(?::![\w-]{3,}){2}/, "!aECDH:!KRB5:!3DES"],
  ["an id of Twilio or KMS", /^(?:AC|SK|mrk-)[\da-f]{32}$/, "SK«hex:32»"],
  ["an address on a blockchain", /^0x[\dA-Fa-f]{40}$|^ibc\//, "0x«hex:40»"],
  [
    "an image, a font or a document",
    /^(?:iVBORw0KGg|R0lGOD[dl]h|\/9j\/[42]|UklGR[\w+/]{6}XRUJQ|d09G[RM]g|JVBERi0|AGFzbQ)/,
    "iVBORw0KGg«a62:80»",
  ],
  [
    "a password of a manual or a comic",
    /^(?:JBSWY3DPEHPK3PXP|D1fficultP@ssw0rd|Tr0ub4dor&3|correct.?horse.?battery.?staple)$/,
    "Tr0ub4dor&3",
  ],
  [
    "a sample of the OAuth 1 standards",
    /^(?:kd94hf93k4|pfkkdhi9sl|dpf43f3p2l|hh5s93j4hd|hdhd0244k9|nnch734d00|9djdj82h48|kkk9d7dh3k|j49sk3j29d|dh893hdasi|0685bd9184|ad180jjd73|hdk48Djdsa|xyz4992k83|j49ddk933s|ll399dj47d|jd83jd92dh|ja893SD9)/,
    "kd94hf93k4«a62:6»",
  ],
  [
    "a sample of the OAuth 2 standards",
    /^(?:2YotnFZFEj|tGzv3JOkF0|mF_9\.B5f-4|gX1fBat3bV|7Fjfp0ZBr1|SlAV32hkKG|8xLOxBtZp8|h480djs93h|45ghiukldj|Kz~8mXK1Ea)/,
    "2YotnFZFEj«a62:12»",
  ],
  ["the UUID of Swagger's pages", /^3fa85f64-5717-/, "3fa85f64-5717-«hex:22»"],
  [
    "a key of NIST's test vectors",
    /^(?:2b7e151628aed2a6|8e73b0f7da0e6452|603deb1015ca71be)/i,
    "2b7e151628aed2a6«hex:16»",
  ],
  [
    'the digest of "" or "password"',
    /^(?:5f4dcc3b5a|5baa61e4c9|5e884898da|d41d8cd98f|da39a3ee5e|e3b0c44298)/,
    "5f4dcc3b5a«hex:22»",
  ],
];

export function isLookAlike(value: string): boolean {
  const fits = ([, shape]: LookAlike): boolean => shape.test(value);
  return OTHER_VALUES.some(fits) || (SYNTAX.some(fits) && !isLineNoise(value));
}
