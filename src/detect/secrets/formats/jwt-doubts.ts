// What shows that a signed JWT opens nothing that matters.
import { hmacSignature } from "../../../base/digest.lazy.js";
import { isStandInHost } from "../../context/host-names.js";
import { fileRole, isShipped } from "../../context/role.js";
import type { Source } from "../../detector.js";
import { RULES_DATE } from "./expiry.js";
import { isShownAsSample } from "./surroundings.js";

export type Claims = Record<string, unknown>;

export interface Jwt {
  source: Source;
  start: number;
  value: string;
  claims: Claims;
}

const STAND_IN =
  /^(?:(?:my|some|the)[-_ ]?)?(?:test|example|sample|dummy|fake|mock|foo|issuer\b|j(?:ohn|ane)\W?doe|1234567890$)/i;
/** The `iat` of jwt.io's sample, which stays when its other claims are edited. */
const SAMPLE_TIME = 1516239022;
/** The defaults of jwt.io and of libraries' manuals. */
const SAMPLE_KEYS = "your-256-bit-secret a-string-secret-at-least-256-bits-long secret secretkey shhhhh key test".split(
  " ",
);
const FIVE_YEARS = 5 * 365 * 24 * 60 * 60;
/** Recordings and settings hold what a real service said. */
const DATA_PATH = /\.(?:ya?ml|jsonl?|har|txt|log|xml|toml|ini|properties|http)$|(?:^|\/)\.env|\.env$/i;
const PAYLOAD_START = /\.eyJ/g;

/** Of a URL, an address or a bare domain. */
const hostOf = (claim: unknown): string | undefined =>
  /^(?:\w+:\/\/|[^@\s]+@|(?=[\w-]+\.\w|localhost))([\w.-]+)/.exec(String(claim))?.[1];

function isStandIn(claim: unknown): boolean {
  const host = hostOf(claim);
  return host ? isStandInHost(host) : STAND_IN.test(String(claim));
}

function isSignedWithSampleKey({ value }: Jwt): boolean {
  const dot = value.lastIndexOf(".");
  const signature = value.slice(dot + 1);
  return signature.length === 43 && SAMPLE_KEYS.some((key) => hmacSignature(key, value.slice(0, dot)) === signature);
}

const holdsSeveral = ({ text }: Source): boolean => (text.match(PAYLOAD_START)?.length ?? 0) > 1;

/** A test suite mints its own tokens, and makes them last so that it keeps passing. */
function isOneOfATestSet({ source, claims: { iss, aud, exp } }: Jwt): boolean {
  const lasts = typeof exp !== "number" || exp > RULES_DATE / 1000 + FIVE_YEARS;
  const isInTestCode = source.state(fileRole) === "test" && !DATA_PATH.test(source.path);
  return lasts && !hostOf(iss) && !hostOf(aud) && isInTestCode && source.state(holdsSeveral);
}

const isAboutAStandIn = ({ source, claims }: Jwt): boolean =>
  !isShipped(source) && claims.iss === undefined && Object.values(claims).some(isStandIn);

/** Whom a token is from, for or about, and what it may do. */
const GRANTING_CLAIM = /^(?:iss|sub|aud|azp|jti)$|id|user|name|mail|login|account|role|scope|scp|admin|perm|key|auth/i;

const grantsNothing = ({ source, claims }: Jwt): boolean =>
  !isShipped(source) &&
  Object.entries(claims).every(([name, value]) => !GRANTING_CLAIM.test(name) && isSmallTalk(name, value));

/** Short claims such as `u` or `p` can stand for anything, so only dates and plain words say nothing. */
const isSmallTalk = (name: string, value: unknown): boolean =>
  /^(?:iat|exp|nbf)$/.test(name) || (name.length > 2 && typeof value === "string" && /^[A-Za-z ]+$/.test(value));

const DOUBTS: Array<[reason: string, applies: (jwt: Jwt) => boolean]> = [
  ["from a local or example issuer", ({ claims }) => isStandIn(claims.iss)],
  ["a sample's claims", (jwt) => jwt.claims.iat === SAMPLE_TIME || isAboutAStandIn(jwt)],
  ["names nobody and grants nothing", grantsNothing],
  ["a proof for one request", ({ claims }) => "htm" in claims && "htu" in claims],
  ["one of a test's own tokens", isOneOfATestSet],
  ["a sample in a doc comment", ({ source, start }) => isShownAsSample(source, start)],
  ["signed with a sample key", isSignedWithSampleKey],
];

export const doubtAboutJwt = (jwt: Jwt): string | undefined => DOUBTS.find(([, applies]) => applies(jwt))?.[0];
