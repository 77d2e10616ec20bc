import type { Severity } from "../detect/finding.js";
import type { Sighting } from "./inspect.js";
import type { Trust } from "./request.js";
import type { JudgedFinding, Status } from "./result.js";
import { hasExpired } from "./waivers/dates.js";
import { lastDay, type StoredWaiver, type Waivers } from "./waivers/stored.js";

export interface Standard {
  minSeverity: Severity;
  waivers: Waivers;
  trust: Trust;
  isExisting: (sighting: Sighting) => boolean;
}

/** Of several waivers for one fingerprint, the one that lasts longest. */
function byFingerprint(waivers: StoredWaiver[]): Map<string, StoredWaiver> {
  return new Map(
    waivers.toSorted((a, b) => lastDay(a).localeCompare(lastDay(b))).map((waiver) => [waiver.fingerprint, waiver]),
  );
}

const isLive = (waiver: StoredWaiver | undefined): boolean => waiver !== undefined && !hasExpired(waiver.expires);

export const reachesFloor = ({ severity }: Sighting, floor: Severity): boolean =>
  severity === "high" || floor === "medium";

/** Gives each sighting its status. */
export async function judge(
  sightings: Sighting[],
  { minSeverity, waivers, trust, isExisting }: Standard,
): Promise<JudgedFinding[]> {
  const trusted = byFingerprint(waivers.trusted);
  const proposed = byFingerprint(waivers.proposed);

  function statusOf(sighting: Sighting): Status {
    if (isLive(trusted.get(sighting.fingerprint))) return "waived";
    if (!reachesFloor(sighting, minSeverity)) return "below-threshold";
    if (isExisting(sighting)) return "existing";
    return isLive(proposed.get(sighting.fingerprint)) ? "pending" : "blocking";
  }

  const findings = sightings.map((sighting): JudgedFinding => {
    const { valueKey: _, ...finding } = sighting;
    const status = statusOf(sighting);
    const waiver =
      (status === "waived" ? undefined : proposed.get(finding.fingerprint)) ?? trusted.get(finding.fingerprint);
    if (!waiver) return { ...finding, status };
    const { file, reason, expires } = waiver;
    return { ...finding, status, waiver: { file, reason, expires, expired: hasExpired(expires) || undefined } };
  });
  return trust.in === "base" && typeof trust.confirm === "function"
    ? withConfirmations(findings, trust.confirm)
    : findings;
}

async function withConfirmations(
  findings: JudgedFinding[],
  confirm: (fingerprints: string[]) => Promise<Map<string, string>>,
): Promise<JudgedFinding[]> {
  const pending = new Set(findings.filter(({ status }) => status === "pending").map(({ fingerprint }) => fingerprint));
  if (pending.size === 0) return findings;
  const confirmations = await confirm([...pending]);
  return findings.map((finding) => {
    const confirmedBy = finding.status === "pending" ? confirmations.get(finding.fingerprint) : undefined;
    return confirmedBy && finding.waiver
      ? { ...finding, status: "waived", waiver: { ...finding.waiver, confirmedBy } }
      : finding;
  });
}
