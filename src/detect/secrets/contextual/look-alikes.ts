/** Shapes that stand where a credential could, and are something else. */
import { anyOf } from "../../patterns.js";
import { isLineNoise } from "./words.js";

// Generated passwords hold `$`, `{` and `%` too, so only a well-formed reference counts.
const REFERENCE = anyOf([
  /[$#%]\{[A-Za-z_][\w.]*(?:[}:([|]| \W)|^[$#%]?\{.*\}$|^[$#]\{|\{\{[- ]|\{\{\$[a-z]{3}|^['"] ?[+.].*[+.] ?['"]$|\{\{\.?\w[\w.]+\}\}|\{[a-z_.]{3,}\}|\{\d?\}|^\{[{%]|<[%?][=p ]/,
  /^\$\(|\$\([A-Za-z_.]{3,}[ )]|^\(\(.*\)\)$|%\(\w+\)s|\\\([a-z]\w+\)|^%[\w.():]+%|%[A-Z_]{4,}%|(?:^|[-_:=/ ])%[sdvq@](?:$|[-_:=/@ ])/,
  /^\\?\$+(?:[A-Z][A-Z\d_]*|[a-z_][a-z_]*\d{0,3}|[A-Za-z_]+\d?|(?:[A-Za-z][a-z]{2,}(?:32|64|2)?)+|[a-z\d]+_\w+|\d)(?:$|[.:/[$-])|[-_:/]\$[A-Za-z_]{4,}$|\$[A-Z]{2,}_[A-Z]{2}/,
  /^<.*>$|^\[[^\]]*\]$|^@[A-Za-z]+[.:/(][A-Za-z]|^[:@*&!](?:[A-Za-z_-]+\d?|[A-Z\d]+_[A-Z\d_]+|[a-z]+(?:[-_][a-z]+)+[-_]\d\d?)$|^@@?[a-z-]+\/[A-Za-z]|^~\/|^--?[a-z]+(?:-[a-z]+)*(?:=|$)/,
  /\$\{[a-z][\w.]{2,}\([\w.]*\)\}|^[~$@][[{][a-z][\w.]{3,}[\]}]$|^[@=][a-z]{4,}(?:\(\))?\.[a-z]|^![a-z]+!$/,
  /^(?:env|ENV|file|vault|op|ssm|arn|urn|secrets?|secretsmanager|secretref|keyring|classpath|ref\+\w+|cmd|exec|kms|data|unix|npm|workspace)[:.]/,
  /^(?:process|os|import|var|local|module|self|this|config|settings|props|params|ctx|req|request)\.[A-Za-z_]/,
]);

const LOCATION = anyOf([
  /^[A-Za-z][\w+.-]{1,20}:\/\/|^\.{1,2}[\\/]|^[A-Za-z]:\\|^\/(?:[a-z_.-][a-z\d_.-]*|[A-Z][a-z]+)\/(?:[a-z_.-]{2,}|[A-Z][a-z]{3})/,
  /^[a-z][a-z\d_.-]*(?:\/[a-z\d_.#-]+)+\/?$|^[\w.+-]+@(?:[a-z\d-]+\.)+[a-z]{2,6}$|^v?\d+(?:\.\d+){2,3}(?:[:+-][\w.+-]+)?$|^\/v\d+\/[a-z]|@sha256:|\/aws4_request|\/secrets\/|^[a-z]+:[a-z]+[:/]/,
  /\.(?:pem|key|crt|cer|pub|p8|p12|pfx|jks|gpg|asc|enc|json|ya?ml|toml|txt|xml|env|conf|html?|[cm]?[jt]sx?|php|py|md|csv|png|jpe?g|svg|css|woff2?|pdf|zip|gz|com|org|net|io)$/,
]);

const DIGEST = anyOf([
  /(?:^|:)\$(?:2[abxy]?|[156y]|argon2\w*|scrypt|apr1|pbkdf2[\w-]*|bcrypt[\w-]*|[PHS]|sha1|md5)\$/,
  /^(?:pbkdf2\w*|PBKDF2|argon2|bcrypt\w*|scrypt|sha\d+|SHA\d+|md5|MD5|SCRAM-SHA-\d+)[$:]|^sha\d+-\S{27}|^h1:|^md5[\da-f]{32}$|^\*[\dA-Fa-f]{40}$/,
  /^\{[A-Za-z][\w-]{1,15}\}|^AQAAAA[EI]AA/,
]);

const CIPHERTEXT = anyOf([
  /^(?:ENC[[(]|!?enc(?:rypted)?[:/]|\$ANSIBLE_VAULT|AQ[IE]CAH|U2FsdGVk|AQAAANCM|gAAAAA|OBF:|-----BEGIN|Ag[A-D][\w+/]{120}|Ci[QU]A[\w+/]{60}|v1:[\w+/]{16}:)/,
  // ejson, MuleSoft, Bitwarden, and an OpenPGP message as Terraform prints it.
  /^(?:EJ\[1:|!\[[\w+/=]{20,}\]$|2\.[\w+/]{22}==\||w[cY][BF][\w+/]{200})/,
]);

const PUBLIC_BY_DESIGN = anyOf([
  /^(?:pk[_.-](?!\d+_)|mrk-|ibc\/|phc_|pub(?:key|lic)?[_-]|pub[\da-f]{32}|sb_publishable_|rzp_(?:live|test)_|FLWPUBK|NR(?:JS|BR)-|sqb_|mob-|sq0idp-|ssh-|ecdsa-|age1|AAAA[BCE]|MII|MFkw)/,
  /^(?:tok|cus|pm|pi|ch|price|plan|sub|acct|evt|card|src|txn|req|org|proj|asst|prj|team|user)_[A-Za-z\d]{14,27}$|^prod_\w{14}$/,
  /^0x[\dA-Fa-f]{40}$|^(?:AC|SK)[\da-f]{32}$|^6L[\w-]{4}[\w-]AAAAA|^[0-3]x[04][0A]{5}/,
  // Client keys of RevenueCat, Paddle and Adyen, minisign's and web push's public keys, and a molecule's InChIKey.
  /^(?:(?:appl|goog)_[A-Za-z]\w{26}|(?:live|test)_(?:[\da-f]{27}|[A-Z\d]{32})|RW[\w+/]{54}|B[\w-]{86}|[A-Z]{14}-[A-Z]{10}-[A-Z])$/,
]);

/** The rules for these formats know which of their keys are public, expired or only an id. */
const JUDGED_BY_ITS_FORMAT = /^(?:AIza[\w-]{35}|eyJ[\w-]+\.eyJ[\w-]+\.[\w-]*|A[A-Z]{2}A[A-Z\d]{16})$/;

const CODE = anyOf([
  /^[a-z_]\w*(?:\.[a-z_]\w+)+(?::[A-Za-z_]\w+$|\|[a-z]{3})/,
  /^[A-Za-z_$][\w$]*(?:(?:\.|::|->|\?\.)[A-Za-z_$][\w$]*)*(?:\((?!\d{4}\)$)(?:[\w$.,]*|["'].*)\)|\[[\w$"'.:=-]*\]|[([][a-z_]*\d*)[;,]?$/,
  /^\^.*[$+*]$|^\/.*\/[gimsu]*$(?<=[[\\^].*)|\(\?[=:!]|\[(?:a-z|A-Z|0-9)|\\[dws][+*{]|^\/\/[a-z*]+\[|<\/[a-z]+>|&[a-z]{2,6};|&#x?[\dA-F]{2,4}(?:;|$)|&(?:quot|[lr][sd]quo)\b/,
  /^0x[\dA-Fa-f]{1,16}[UuLl]{0,3}$|^(?:Ctrl|Alt|Shift|Cmd|Meta|Mod)\+\w|^_[a-z][A-Za-z-]+_[a-z\d]{5}_\d{1,3}$|^\d+[-+](?:byte|bit|char|digit)[a-z]*$|%3[AD][a-z]{4}/,
  /^[Mm] ?-?\d[\d.]*[, -][-\d., MmLlHhVvCcSsQqTtAaZz]{12,}$/,
  /^[#.][a-z]+(?:[-_]+[a-z]+)+\d?$|^#[a-z]\w*_(?:\w*[Pp]ass|\w*[Pp]wd)\w*$|^input[#.]|^#[\dA-Fa-f]{6}$|^\d{4}-\d\d-\d\d|^[~^<>=]+\d+\.\d|\\u[\dA-Fa-f]{4}|%\d\$[sd]|[Pp]assword[A-Za-z]*__[\w-]{5}$|^\d+(?:px|r?em|ms|[smhd])$/,
  /^(?:YYYY|yyyy)\W?MM|^%Y\W?%m|^(?:\\x[\dA-Fa-f]{2})*\\x0\d\\x0\d|^U\+[\dA-F]{4,5}$|^(?:GHSA|CVE)-/,
  // A duration, a week, a terminal's colour, and a CloudFormation resource with the suffix that the CDK adds.
  /^P(?=.*\d)(?:\d+[YMWD])*(?:T(?:\d+[HMS])+)?$|^\d{4}-[WQ]\d|\\(?:033|x1[bB]|e)\[\d|^(?:[A-Z][a-z]+){2,}[\dA-F]{8}$(?<=(?:Secret|Key|Password|Token).*)/,
  // References of Symfony and Grafana, a path in some vault, and Laravel's rules.
  /^%env\(.*\)%$|^\$__\w+\{|^(?:azure-?kv|aws-?sm|gcp-?sm|keyvault|akv|bw|pass):[\w-]+\/|^(?:required|nullable|sometimes|string|confirmed)\|[a-z]/,
  // A table's composite key, and the Secret that Kubernetes makes for a service account.
  /^[A-Z]{3,12}#[\da-f]{8}-|^[a-z][a-z-]*-(?:token|dockercfg)-[a-z\d]{5}$/,
  // Where to get the real value.
  /^(?:ask|see|same-as|stored-in|get-from)[-_#][a-z#\d-]+$/,
  // A mask, a validation rule, an icon, a length in words, and keys pressed in order.
  /^\*{2,}[A-Za-z]+\*{2,}$|^(?:required,)?(?:min|max|len)(?:length)?[=:]\d|^(?:fa|bi|pi|ri|icon)-[a-z]+-[a-z\d-]+$|(?:^|[-_])\d+[-_](?:bytes|bits|chars)$|^(?:a1b2c3(?:d4)?|1q2w3e(?:4r)?)$/,
  // An error's code, a size, a package with a range of versions, an object identifier, and escaped bytes of a table.
  /^(?:E|ERR|ERROR|AUTH|MSG|VAL|SEC|PWD|TKN)(?:[-_][A-Z]+){0,2}[-_]\d{3,5}$|^[a-z-]+[-_]\d+(?:px|dp)$|^\d+\.\d+\.\d+\(|^__react|[a-z][:@][~^]\d+\.\d|^[0-2](?:\.\d+){5}|^\\U0001|\\x0\d.*\\x0\d.*\\x0\d/,
]);

/** Samples from manuals and standards, and the digests of nothing and of the word "password". */
const WELL_KNOWN = anyOf([
  /^(?:JBSWY3DPEHPK3PXP|D1fficultP@ssw0rd|2YotnFZFEjr1\w{10}|tGzv3JOkF0XG\w{10}|mF_9\.B5f-4\.1JqM|3fa85f64-5717-[\w-]{22})$/,
  /^(?:Tr0ub4dor&3|correct.?horse.?battery.?staple|gX1fBat3bV|7Fjfp0ZBr1Kt\w{10}|SlAV32hkKG|8xLOxBtZp8|h480djs93hd8|kd94hf93k423kf44|pfkkdhi9sl3r4s00)$/,
  // The keys of NIST's AES test vectors.
  /^(?:2b7e151628aed2a6|8e73b0f7da0e6452|603deb1015ca71be)/i,
  /^(?:5f4dcc3b5aa765d6|5baa61e4c9b93f3f|5e884898da280471|d41d8cd98f00b204|da39a3ee5e6b4b0d|e3b0c44298fc1c14)/,
]);

/** How base64 of PNG, GIF, JPEG, WebP, WOFF, PDF and WebAssembly files begins. */
const MEDIA = /^(?:iVBORw0KGg|R0lGOD[dl]h|\/9j\/[42]|UklGR[\w+/]{6}XRUJQ|d09G[RM]g|JVBERi0|AGFzbQ)/;

const OTHER_VALUES = [MEDIA, WELL_KNOWN, DIGEST, CIPHERTEXT, PUBLIC_BY_DESIGN, JUDGED_BY_ITS_FORMAT];
const SYNTAX = [LOCATION, CODE, REFERENCE];

export function isLookAlike(value: string): boolean {
  const matches = (pattern: RegExp) => pattern.test(value);
  return OTHER_VALUES.some(matches) || (SYNTAX.some(matches) && !isLineNoise(value));
}
