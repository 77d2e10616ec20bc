/** Files whose format, or whose name, says where the credential is. */
import type { Detector } from "../../detector.js";
import { matchAt } from "../../patterns.js";
import { literalOf, quotedAt, reportIfCredential } from "./literals.js";
import { demandOf } from "./names.js";
import { RULES } from "./rules.js";

const NETRC_ENTRY =
  /((?:machine\s{1,40}\S{1,200}|default)\s{1,40}(?:(?:login|account|port)\s{1,40}\S{1,200}\s{1,40}){0,3}password\s{1,40})([^\s'`]{1,400})/y;

/** Found in any file, since scripts write these entries too. */
const NETRC: Detector = {
  kind: "secret",
  triggers: { exact: ["machine ", "machine\t", "default login "] },
  inspect(source, at) {
    const [, lead, written] = matchAt(NETRC_ENTRY, source.text, at) ?? [];
    if (!lead || !written) return;
    const start = at + lead.length;
    const literal = quotedAt(source.text, start) ?? literalOf(start, written.replace(/(?:"|\\n).*/, ""));
    reportIfCredential(source, literal, /netrc$/.test(source.path) ? "any" : "chosen", RULES.passwordFile);
  },
};

/** A file with one login a line. The pattern's groups are what precedes the password, and the password. */
function loginList(path: RegExp, entry: RegExp): Detector {
  return {
    kind: "secret",
    triggers: { path },
    inspect(source) {
      for (const { 1: lead = "", 2: written = "", index } of source.text.matchAll(entry)) {
        const literal = literalOf(index + lead.length, written, written.replace(/\\([:\\])/g, "$1"));
        reportIfCredential(source, literal, "any", RULES.passwordFile);
      }
    },
  };
}

const PGPASS = loginList(
  /pgpass(?:\.\w+)?$/,
  /^([^#:\r\n][^:\r\n]{0,200}:(?:\d{1,5}|\*):[^:\r\n]{1,100}:[^:\r\n]{1,100}:)(\S{1,400})/gm,
);
const POSTFIX_RELAYS = loginList(/sasl_passwd$/, /^([^#\s]{1,200}[ \t]{1,40}[^:\s]{1,100}:)(\S{1,400})/gm);

const PGBOUNCER_USERS = loginList(/(?:^|\/)userlist\.txt$/, /^("[^"\r\n]{1,100}" {1,40}")([^"\s]{1,400})/gm);
const PPP_SECRETS = loginList(
  /(?:chap|pap)-secrets$/,
  /^([^#\s]{1,100}[ \t]{1,40}\S{1,100}[ \t]{1,40}"?)([^"\s]{1,400})/gm,
);

const RAILS_KEY_FILE = /(?:^|\/)(?:master|credentials\/[\w-]+)\.key$/;

/** A file that holds one value and nothing else, such as Rails's master.key or a Docker secret. */
const LONE_VALUE: Detector = {
  kind: "secret",
  triggers: { path: /(?:pass|secret|token|key)[^/]*$|(?:^|\/)\.?secrets\/[^/]+$/i },
  inspect(source) {
    const { path, head } = source;
    const value = head.length < 600 ? head.trim() : "";
    if (/\s|[=:][^=]/.test(value)) return;
    const name = path.slice(path.lastIndexOf("/") + 1).replace(/\.txt$/, "");
    const isRails = RAILS_KEY_FILE.test(path);
    const demand = isRails ? "key" : (demandOf(name) ?? (/secrets\/[\w-]+(?:\.txt)?$/.test(path) ? "key" : undefined));
    if (!demand || /\.(?!key$|secret$|token$|pass(?:word)?$)\w+$/.test(name.slice(1))) return;
    const literal = literalOf(head.indexOf(value), value);
    reportIfCredential(source, literal, demand, isRails ? RULES.rails : RULES.passwordFile);
  },
};

export const CREDENTIAL_FILES: Detector[] = [NETRC, PGPASS, POSTFIX_RELAYS, PGBOUNCER_USERS, PPP_SECRETS, LONE_VALUE];
