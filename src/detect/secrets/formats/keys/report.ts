// A private key is doubted only where it is not shipped, and its company says that it was made for that place.
import { constructAt } from "../../../context/constructs.js";
import { isStandInHost } from "../../../context/host-names.js";
import { isShipped } from "../../../context/role.js";
import { type Hit, Rank, type Source } from "../../../detector.js";
import type { Rule } from "../../../finding.js";
import { asLabel } from "../../../labels.js";
import { anyOf, lineBefore } from "../../../patterns.js";
import { before, isShownAsSample } from "../surroundings.js";
import { AMONG_FIXTURES, FOR_THIS_MACHINE, IN_SERVICE } from "./pairs.js";
import { KEY_RULES } from "./rules.js";

/** Above any token that a key's base64 could hold by chance. */
const KEY_RANK = Rank.format + 3;

/** A cloud or a cluster issued these. */
const ISSUED = [KEY_RULES.serviceAccount, KEY_RULES.kubeconfig];
const ARMOURED_PUBLIC_HALF = /BEGIN (?:[A-Z\d]+ )?(?:PUBLIC KEY|CERTIFICATE)[A-Z ]*-{5}[^-]{60}/;
/** OpenSSH's lines, and how RSA, P-256 and Ed25519 public keys and certificates begin in base64. */
const BARE_PUBLIC_HALF =
  /(?:ssh-\w+|nistp\d+) AAAA|ANBgkqhkiG9w0BAQEFAAO|MIGfMA0G|MFkwEwYH|MCowBQYD|MII.{3}CCA.{3}AwIBAg/;
/** As in a Kubernetes Secret. */
const ENCODED_CERTIFICATE = new RegExp(Buffer.from("-----BEGIN CERTIFICAT").toString("base64"));
const PUBLIC_HALF = anyOf([ARMOURED_PUBLIC_HALF, BARE_PUBLIC_HALF, ENCODED_CERTIFICATE]);
/** Armour, a JWK, or a string that opens as PKCS #1 or #8 does. */
const KEY_OPENING = /BEGIN (?:[A-Z\d]+ )?PRIVATE KEY|\bkty\b|["'`]MII.{3}IBA[AD]/g;
const KEY_NAME = /\b[\w-]{0,40}(?:key|pem|priv|jwk|rsa)[\w-]{0,40}/i;
const LEAD_IN = /\W*(?:BEGIN [A-Z\d ]+(?:\\[rn]|\W)*)?$/;
const THROWAWAY = /(?:^|[^a-z])(?:test|dummy|fake|mock|sample|example|insecure|throwaway)/;

/** A folder that is named after the host whose keys it holds. */
const isStandInFolder = (folder: string): boolean =>
  /^localhost\b|\.tld$/.test(folder) || (/\.(?:com|org|net|invalid)$/.test(folder) && isStandInHost(folder));

const holdsPair = ({ text }: Source): boolean => PUBLIC_HALF.test(text) || (text.match(KEY_OPENING)?.length ?? 0) > 1;

function doubtAbout(source: Source, rule: Rule, start: number): Pick<Hit, "doubt" | "unsettled"> {
  const lead = before(source.text, start, 160).replace(LEAD_IN, "");
  const label = asLabel(KEY_NAME.exec(lineBefore(lead, lead.length, 60))?.[0] ?? "");
  if (ISSUED.includes(rule) || IN_SERVICE.test(`${label} ${asLabel(source.path.replace(/.*\//, ""))}`)) return {};
  const isPairInComment = source.state(holdsPair) && constructAt(source, start) === "doc comment";
  if (isPairInComment || isShownAsSample(source, start)) return { doubt: "a sample in a doc comment" };
  if (isShipped(source)) return FOR_THIS_MACHINE.test(source.path) ? { unsettled: { isLoneKey: true } } : {};
  // A keystore holds each key with its certificate.
  if (rule === KEY_RULES.keystore || source.state(holdsPair) || source.file.state(holdsPair))
    return { doubt: AMONG_FIXTURES };
  if (source.path.split("/").slice(0, -1).some(isStandInFolder)) return { doubt: "a key for a local or example host" };
  return THROWAWAY.test(label) ? { doubt: "named as a throwaway key" } : { unsettled: { isLoneKey: true } };
}

/** For a format's `doubt`. */
export const besidePublicHalf =
  (publicHalf: RegExp) =>
  (source: Source): string | undefined =>
    !isShipped(source) && publicHalf.test(source.text) ? AMONG_FIXTURES : undefined;

export function reportKey(source: Source, rule: Rule, start: number, end: number, value: string): void {
  const doubts = doubtAbout(source, rule, start);
  source.report({ rule, start, end, value, rank: KEY_RANK + Number(rule === KEY_RULES.kubeconfig), ...doubts });
  // Or the name that it is given would report it again, with no doubt.
  if (doubts.doubt) source.excuse(start, end, Rank.format);
}
