import { type Detector, Rank } from "../../detector.js";
import { matchAt } from "../../patterns.js";
import { isPlaceholder } from "../placeholder.js";
import { hasExpired } from "./expiry.js";
import { secretRule } from "./format.js";
import { type Claims, doubtAboutJwt } from "./jwt-doubts.js";
import { startsToken } from "./surroundings.js";

const JWT = secretRule("jwt", "JSON Web Token", {
  description:
    "A signed JWT; of low confidence when its issuer, claims, key or company show a sample, or it had expired by the commit. Unsigned tokens, the samples of jwt.io and of JWT libraries, anonymous-role keys and tokens that expired before this release pass.",
  revoke: "at its issuer, or by rotating the key that signed it",
  reference: "https://datatracker.ietf.org/doc/html/rfc7519",
});
const SERVICE_ROLE = secretRule("supabase-service-role-jwt", "Supabase service role key", {
  description: "A JWT whose role is `service_role`. The `anon` key and the local demo keys pass.",
  revoke: "in the project's settings, by rotating the JWT secret",
  reference: "https://supabase.com/docs/guides/api",
});

export const JWT_RULES = [JWT, SERVICE_ROLE];

const PARTS = /[\w-]*(?:={0,2}\.([\w-]*)(?:={0,2}\.([\w-]*))?)?/y;
/** Below a vendor's format, so that a token which merely wraps a JWT keeps its own verdict. */
const RANK = Rank.format - 1;
const SHORTEST_SIGNATURE = 20;

function claimsOf(payload: string): Claims | undefined {
  const json = Buffer.from(payload, "base64url").toString().trim();
  if (!json.startsWith("{") || !json.endsWith("}")) return undefined;
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

function isHarmless({ exp, role, iss, sub, name, some, foo }: Claims, signature: string): boolean {
  return (
    signature.length < SHORTEST_SIGNATURE ||
    isPlaceholder(signature.slice(0, 256)) ||
    (typeof exp === "number" && hasExpired(exp * 1000)) ||
    role === "anon" ||
    iss === "supabase-demo" ||
    (sub === "1234567890" && name === "John Doe") ||
    some === "payload" ||
    foo === "bar"
  );
}

export const JWTS: Detector = {
  kind: "secret",
  binary: true,
  // How `{"` begins in base64, with and without white space.
  triggers: { exact: ["eyJ", "eyAi", "ewog"] },
  inspect(source, start) {
    if (!source.binary && !startsToken(source.text, start)) return undefined;
    const [value = "", payload = "", signature] = matchAt(PARTS, source.text, start) ?? [];
    const claims = signature !== undefined && claimsOf(payload);
    if (!claims) return start + value.split(".", 1).join("").length;
    const end = start + value.length;
    const rule = claims.role === "service_role" ? SERVICE_ROLE : JWT;
    const isPassed = isHarmless(claims, signature);
    const doubt = isPassed || rule === SERVICE_ROLE ? undefined : doubtAboutJwt({ source, start, value, claims });
    const unsettled = !doubt && typeof claims.exp === "number" ? { expiresAt: claims.exp } : undefined;
    if (isPassed || doubt) source.excuse(start, end, RANK);
    if (!isPassed) source.report({ rule, start, end, value, shown: "eyJ", rank: RANK, doubt, unsettled });
    return end;
  },
};
