/** What a value keeps company with: its file's purpose, its line, and the host that it is sent to. */
import { constructAt } from "../../context/constructs.js";
import { isStandInHost } from "../../context/host-names.js";
import { fileRole, roleOfPath } from "../../context/role.js";
import type { Source } from "../../detector.js";
import { lineBefore } from "../../patterns.js";
import type { Literal } from "./literals.js";

/** `reserved` names no machine at all. `unqualified` is one word, as a container or an office's server is called. */
export type HostKind = "reserved" | "local" | "unqualified" | "real";

export interface Company {
  /** The value's line, before and after it. */
  before: string;
  after: string;
  /** The few lines on both sides, without the value. */
  nearby: string;
  /** Tests, samples, documentation, and settings for a developer's machine or for CI. */
  isRehearsal: boolean;
  /** Someone's notes outside a manual, or own settings. These hold real passwords more often than samples. */
  isPersonal: boolean;
  /** The path or the line speaks of production or staging. */
  isDeployed: boolean;
  /** The host in the same URL, connection string, command or HTTP request. */
  recipient: HostKind | undefined;
  /** The recipient, or else a host in the lines nearby. Talk of production there counts as a real one. */
  host: HostKind | undefined;
}

const REACH = 240;
const FOR_DEVELOPMENT = /(?:^|[/._-])(?:dev|devel|development|devcontainer|local|sandbox|seed(?:s|ers?)?)[/._-]/i;
const CI_SETTINGS = /^\.github\/workflows\/|^\.(?:circleci\/|travis\.yml|gitlab-ci\.yml)|(?:^|\/)phpunit\.xml/;
const DEPLOYED =
  /(?<![a-z])(?:prod|production|prd|staging|stg)(?![a-z])|(?:PROD|Prod)(?:UCTION|uction)?(?![a-z]|UC)|STAGING|Staging/;

const HOST = String.raw`([A-Za-z\d][\w.-]{1,200})`;
const AFTER_LOGIN = new RegExp(String.raw`^@(?:tcp\(|//)?${HOST}`);
const IN_OWN_URL = new RegExp(String.raw`://${HOST}[^\s"'<>]*$`);
const NAMED_HOST = new RegExp(
  String.raw`(?:(?:host(?:name)?|server|data source|addr(?:ess)?)["'*]{0,3} ?[:=,]>?\** ?["'\x60]?(?:tcp:)?|\s-h |curl [^\r\n]*://)${HOST}`,
  "i",
);
/** A command goes on after a backslash. */
const REQUESTED_HOST = new RegExp(
  String.raw`(?:^Host: |(?:curl|https?|GET|POST) (?:[^\r\n]|(?<=\\\r?)[\r\n])*?://)${HOST}`,
  "m",
);
/** What comments and schemas link to, and no test logs in at. */
const FOR_READING = String.raw`docs?\.|[\w.-]*\b(?:wikipedia|w3|ietf|rfc-editor|readthedocs|stackoverflow)\.|github\.com/`;
const ANY_URL = new RegExp(String.raw`://(?!${FOR_READING})(?:[^\s/@]*@)?${HOST}`);
const MEMBER_OF_OBJECT =
  /^(?:self|this|settings|config|request)\.[a-z_]+$|\.(?:\w*_\w*|\w*host(?:name)?(?<!localhost))$/i;

export function kindOf(host: string | undefined): HostKind | undefined {
  if (host === undefined) return undefined;
  if (/^(?:localhost$|127\.|0\.0\.0\.0|host\.docker\.)/i.test(host)) return "local";
  if (!host.includes(".")) return "unqualified";
  if (MEMBER_OF_OBJECT.test(host)) return undefined;
  return isStandInHost(host) || /(?:^|\.)example\./i.test(host) ? "reserved" : "real";
}

/** Rust keeps a file's tests at its end. */
const whereTestsStart = ({ text }: Source): number =>
  text.search(/#\[cfg\(test\)\]\s{1,9}(?:#.{1,80}\s{1,9})?mod \w+ \{|$/);

export function companyOf(source: Source, { start, end }: Literal): Company {
  const { text, path } = source;
  const before = lineBefore(text, start, REACH);
  const following = text.slice(end, end + REACH);
  const after = following.replace(/[\r\n][\s\S]*/, "");
  const nearby = `${text.slice(Math.max(0, start - REACH), start)} ${following}`;
  const role = source.state(fileRole);
  const isRequest =
    /^\s*authorization:/i.test(before) || after.endsWith("\\") || /^\s*(?:-H|--header|-d) /.test(before);
  const inOwnLine = AFTER_LOGIN.exec(after) ?? IN_OWN_URL.exec(before) ?? NAMED_HOST.exec(`${before} ${after}`);
  const recipient = kindOf((inOwnLine ?? (isRequest ? REQUESTED_HOST.exec(nearby) : null))?.[1]);
  const isForDevelopers = FOR_DEVELOPMENT.test(path) || (path.endsWith(".rs") && start > source.state(whereTestsStart));
  const isNote = role === "documentation" && roleOfPath(path.replace(/\.\w+$/, "")) === "source";
  return {
    before,
    after,
    nearby,
    isRehearsal: (role !== "source" && role !== "generated") || isForDevelopers || CI_SETTINGS.test(path),
    isDeployed: DEPLOYED.test(path) || DEPLOYED.test(before),
    isPersonal: isNote
      ? before === "" || constructAt(source, start) === "prose"
      : role === "source" && /local/.test(path),
    recipient,
    host:
      recipient ?? (DEPLOYED.test(nearby) ? "real" : kindOf((NAMED_HOST.exec(nearby) ?? ANY_URL.exec(nearby))?.[1])),
  };
}
